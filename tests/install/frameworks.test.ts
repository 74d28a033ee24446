import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { App } from './support/app.ts';

describe("the first example on a framework's page handles a delivery", () => {
  for (const [name, versions] of Object.entries({
    fastify: ['5.0.0', '5'],
    koa: ['2.0.0', '2', '3'],
    express: ['4.16.0', '4', '5'],
  })) {
    for (const version of versions) {
      test(`${name}@${version}`, { tags: version === versions.at(-1) ? ['ci'] : [] }, async () => {
        const app = await App.create();
        await app.install(`${name} sqlite`, `${name}@${version} better-sqlite3@12`);
        app.addExample(name);
        await app.expectHandled();
      });
    }
  }
});

/** Set up as `nest new` does it: CommonJS until Nest 12, then ES modules. */
async function nestApp(version, platform, manager = 'npm') {
  const app = await App.create({ type: Number.parseInt(version, 10) < 12 ? 'commonjs' : 'module' });
  const nest = `@nestjs/{common,core,platform-${platform}}@${version} rxjs@7`;
  const reflect = `reflect-metadata@${version === '10.0.0' ? '0.1' : '0.2'}`;
  await app.install(
    'nest sqlite',
    `${nest} ${reflect} better-sqlite3@12 typescript@5 @types/node@20`,
    manager,
  );
  app.addFixture('nest');
  app.addExample('nest', 'src/app.module.ts');
  await app.sh('node_modules/.bin/tsc');
  await app.expectHandled('dist/main.js', { PLATFORM: platform });
  return app;
}

describe.each(['express', 'fastify'])(
  "the first example on Nest's page handles a delivery, on %s",
  (platform) => {
    test.each(['10.0.0', '10', '11', '12'])('nest@%s', (version) => nestApp(version, platform));
  },
);

test("pnpm's strict layout holds one copy of Nest and of core, and the types resolve", {
  tags: ['ci'],
}, async () => {
  const app = await nestApp('12', 'fastify', 'pnpm');
  const installed = readdirSync(join(app.dir, 'node_modules/.pnpm'));
  expect(installed.filter((name) => name.startsWith('@nestjs+core@'))).toHaveLength(1);
  expect(installed.filter((name) => /^@[^+]+\+sume-core@/.test(name))).toHaveLength(1);
  app.write(
    'src/types.ts',
    `import type { HandlerContext } from '@org/sume-nest';
    import type { SqliteStore } from '@org/sume-sqlite';
    declare module '@org/sume-core' {
      interface Register { meta: { orderId: number }; store: SqliteStore }
    }
    declare const ctx: HandlerContext;
    export const orderId: number | undefined = ctx.meta?.orderId;
    ctx.transaction((db) => db.prepare('SELECT 1').get());
    // @ts-expect-error: the driver's types came with the store
    ctx.transaction((db) => db.query('SELECT 1'));`,
  );
  await app.sh('node_modules/.bin/tsc');
});

test('receiver.fetch handles a delivery in Hono', async () => {
  const app = await App.create();
  await app.install('sqlite', 'hono@4 @hono/node-server@1 better-sqlite3@12');
  app.addFixture('hono');
  await app.expectHandled();
});
