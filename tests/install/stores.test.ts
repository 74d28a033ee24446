import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readManifest } from '../../scripts/workspace.mjs';
import { root } from '../docs/markdown.ts';
import { App } from './support/app.ts';
import { expectConforms, storeEnv, storesApp } from './support/stores.ts';

/** The lowest version of each alternative in a peer range, and the newest. */
function ends(id, peer) {
  const ranges = readManifest(join(root, 'packages', id)).peerDependencies[peer].split(' || ');
  return ranges.flatMap((range) => [range.slice(1), range]).map((version) => `${peer}@${version}`);
}

describe('a store passes the conformance suite and handles a delivery', () => {
  for (const [store, drivers] of Object.entries({
    sqlite: ends('sqlite', 'better-sqlite3'),
    postgres: [...ends('postgres', 'pg'), ...ends('core', '@opentelemetry/api')],
    redis: ends('redis', 'ioredis'),
  })) {
    test.each(drivers)(`${store} with %s`, async (driver) => {
      const app = await storesApp(driver, /^better-sqlite3@\^?13/.test(driver) ? 24 : undefined);
      await expectConforms(app, storeEnv(store));
    });
  }
});

describe('better-sqlite3', () => {
  test('left for npm to choose and build, works on Node 20', async () => {
    const app = await App.create({ node: 20 });
    app.env.npm_config_better_sqlite3_local_prebuilds = app.dir;
    await app.install('fastify sqlite', '');
    app.addExample('fastify');
    await app.expectHandled();
  });

  test('13 on Node 20 gives an error with the fix, and no crash', { tags: ['ci'] }, async () => {
    const app = await App.create({ node: 20 });
    await app.install('fastify sqlite', 'better-sqlite3@13');
    app.addExample('fastify');
    await expect(app.start('app.mjs')).rejects.toThrow(
      /ended: 1,.*crashes on Node 20.*npm install better-sqlite3@12/s,
    );
  });
});
