import { describe, expect, test } from 'vitest';
import { App } from './support/app.ts';
import { commands } from './support/checkout.ts';
import { STORES, storeEnv, storesApp } from './support/stores.ts';

const [toCommonJs, toModule] = commands('bundling');
const WEBPACK = `npx webpack ./app.mjs --target node --mode production -o out --fail-on-warnings \
  --externals better-sqlite3 --externals pg-native --externals supports-color --externals-type commonjs`;

describe('with only the SQLite driver beside it, a bundle handles a delivery on each store and serves the dashboard', () => {
  for (const [name, tools, command, bundle] of [
    ['esbuild to CommonJS', 'esbuild', toCommonJs, 'out/app.cjs'],
    ['esbuild to an ES module', 'esbuild', toModule, 'out/app.mjs'],
    ['webpack', 'webpack@5 webpack-cli', WEBPACK, 'out/main.js'],
    ['ncc', '@vercel/ncc', 'npx ncc build app.mjs -o out --external better-sqlite3', 'out/index.mjs'],
    [
      'ncc, with the driver not named as external',
      '@vercel/ncc',
      'npx ncc build app.mjs -o out',
      'out/index.mjs',
    ],
  ]) {
    test(name, { tags: tools === 'esbuild' ? ['ci'] : [] }, async () => {
      const app = await storesApp(`${tools} better-sqlite3@12`);
      await app.sh(command);
      await app.sh(
        `cd node_modules; ls | grep -vxE 'better-sqlite3|bindings|file-uri-to-path' | xargs rm -r`,
      );
      for (const store of STORES) {
        const id = await app.expectHandled(bundle, storeEnv(store));
        const page = await (await fetch(app.url)).text();
        const assets = Array.from(page.matchAll(/(?:src|href)="(\?[^"]+)"/g), ([, query]) => query);
        expect(assets).toHaveLength(3);
        for (const query of assets) expect((await fetch(`${app.url}/${query}`)).status).toBe(200);
        expect(await (await fetch(`${app.url}/?api=list`)).text()).toContain(id);
        // Only the SQLite store needs it.
        await app.sh('rm -rf node_modules');
      }
    });
  }
});

test("the first example on Nest's page handles a delivery when Nest builds it with webpack, and with SWC", async () => {
  const app = await App.create();
  const nest = '@nestjs/{cli,common,core,platform-express}@11 reflect-metadata rxjs@7';
  const builders = 'ts-loader @swc/cli@0.7 @swc/core typescript@5 @types/node@20';
  await app.install('nest sqlite', `${nest} ${builders} better-sqlite3@12`);
  app.addFixture('nest');
  app.addExample('nest', 'src/app.module.ts');
  app.write(
    'src/main.ts',
    `import { NestFactory } from '@nestjs/core';
    import { AppModule } from './app.module';
    NestFactory.create(AppModule).then((app) => app.listen(${app.port}, '127.0.0.1'));`,
  );
  for (const builder of ['--webpack', '--builder swc']) {
    await app.sh(`rm -rf dist; npx nest build ${builder}`);
    await app.expectHandled(await app.sh('find dist -name main.js'));
  }
});
