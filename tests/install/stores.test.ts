import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { readManifest } from '../../scripts/workspace.mjs';
import { root } from '../docs/markdown.ts';
import { App } from './support/app.ts';
import { commands } from './support/checkout.ts';
import { findNode } from './support/node.ts';

const STORES = ['sqlite', 'postgres', 'redis'];

function storeEnv(store) {
  const location = store === 'sqlite' ? 'data/sume.db' : inject('shared')[store];
  if (!location) throw new Error(`This test needs the ${store} server's programs.`);
  return { STORE: store, LOCATION: location, NAME: randomUUID() };
}

async function storesApp(drivers, node?) {
  const app = await App.create({ node });
  await app.install(`${STORES.join(' ')} dashboard testing`, drivers);
  app.addFixture('stores');
  return app;
}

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
      const report = await app.sh('node --test-reporter=tap conformance.mjs', storeEnv(store));
      expect(report).toMatch(/^# pass [1-9]/m);
      await app.expectHandled('app.mjs', storeEnv(store));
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

  test('12 works on Node 24', async () => {
    const app = await App.create({ node: 24 });
    // An npm that is set to compile against local headers would use those of another Node.
    const prefix = join(findNode(24), '../..');
    if (existsSync(join(prefix, 'include/node/node.h'))) app.env.npm_config_nodedir = prefix;
    await app.install('fastify sqlite', 'better-sqlite3@12');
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

describe.each([
  ['cjs', 0],
  ['mjs', 1],
])('an app bundled by esbuild into one .%s file', (extension, block) => {
  for (const store of STORES) {
    test(`handles a delivery on ${store} and serves the dashboard`, { tags: ['ci'] }, async () => {
      const app = await storesApp('esbuild better-sqlite3@12');
      await app.sh(commands('bundling')[block]);
      const kept = store === 'sqlite' ? 'better-sqlite3|bindings|file-uri-to-path' : '';
      await app.sh(`ls node_modules | grep -vxE '${kept}' | (cd node_modules && xargs rm -r)`);
      const id = await app.expectHandled(`out/app.${extension}`, storeEnv(store));

      const page = await (await fetch(app.url)).text();
      const assets = Array.from(page.matchAll(/(?:src|href)="(\?[^"]+)"/g), ([, query]) => query);
      expect(assets).toHaveLength(3);
      for (const query of assets) expect((await fetch(`${app.url}/${query}`)).status).toBe(200);
      expect(await (await fetch(`${app.url}/?api=list`)).text()).toContain(id);
    });
  }
});
