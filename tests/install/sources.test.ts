import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { root } from '../docs/markdown.ts';
import { App } from './support/app.ts';
import { commands, copyCheckout, GIT_IDENTITY } from './support/checkout.ts';
import { sh } from './support/shell.ts';

// Only this file builds in the shared copy, so no two builds overlap.
const { checkout } = inject('install');

describe.each(['npm', 'pnpm'])("the manual's command installs tarballs with %s", (manager) => {
  for (const node of [20, 24]) {
    test(`on Node ${node}`, { tags: node === 20 ? ['ci'] : [] }, async () => {
      const app = await App.create({ node });
      const [command] = commands(`with-${manager}`);
      const pnpm = 'pnpm() { npx -y pnpm "$@"; }';
      // 13 needs no compiling, and another test covers 12 on Node 24.
      await app.sh(`${pnpm}; ${node === 24 ? command.replace('sqlite3@12', 'sqlite3@13') : command}`);
      app.addExample('fastify');
      await app.expectHandled();
    });
  }
});

describe("the manual's commands install from a git URL", { tags: ['ci'] }, () => {
  const [prepare, install] = commands('from-a-git-url');
  beforeAll(async () => {
    await sh(prepare, checkout, GIT_IDENTITY);
  });

  test.each([
    ['npm', install],
    ['pnpm', install.replace('npm install', 'npx -y pnpm add --allow-build=better-sqlite3')],
  ])('with %s', async (_manager, command) => {
    const app = await App.empty();
    await app.sh(`npm init -y; ${command}`, { REPO: pathToFileURL(checkout).href });
    app.addExample('fastify');
    await app.expectHandled();
  });
});

describe("an example, copied out by its README's command, passes its test and starts", () => {
  for (const name of readdirSync(join(root, 'examples'))) {
    test(name, { tags: name === 'nest' ? ['ci'] : [] }, async () => {
      const app = await App.empty();
      const [copy, run] = commands('copy-it-out', `examples/${name}/README.md`);
      await sh(copy.replace('../my-app', '"$TARGET"'), checkout, { TARGET: app.dir });
      expect(await app.sh(run.replace('npm start', ''), { SUME_WEBHOOK_SECRET: undefined })).toMatch(
        /pass [1-9]/,
      );
      await app.start('dist/main.js', { SUME_WEBHOOK_SECRET: undefined });

      const headers = { 'content-type': 'application/json' };
      const submitted = await fetch(`${app.url}/generations`, {
        method: 'POST',
        headers,
        body: '{"prompt":"a kite"}',
      });
      const { id } = await submitted.json();
      const generation = async () => (await fetch(`${app.url}/generations/${id}`)).json();
      await expect.poll(generation).toMatchObject({ status: 'completed', source: 'webhook' });
    });
  }
});

test("after the manual's commands to change the scope, the packages work under it alone", async () => {
  const app = await App.empty();
  const renamed = join(app.dir, '../checkout');
  const [scope] = JSON.parse(readFileSync(join(root, 'packages/core/package.json'), 'utf8')).name.split('/');
  await copyCheckout(renamed);
  await sh([...commands('change-the-scope'), ...commands('pack-the-tarballs')].join('\n'), renamed, app.env);
  expect(await sh(`git grep -l '${scope}/' || true`, renamed)).toBe('');

  await app.sh(`npm init -y; ${commands('with-npm')[0]}`);
  app.addExample('fastify');
  app.write('app.mjs', readFileSync(join(app.dir, 'app.mjs'), 'utf8').replaceAll(`${scope}/`, '@acme/'));
  await app.expectHandled();
});

test('a build removes the outputs of a deleted source', { tags: ['ci'] }, async () => {
  const stale = ['core/dist/esm/gone.js', 'core/dist/cjs/gone.d.ts', 'cli/dist/gone.js'].map((file) =>
    join(checkout, 'packages', file),
  );
  for (const file of stale) writeFileSync(file, '');
  await sh('npx -y pnpm build', checkout);
  expect(stale.filter(existsSync)).toEqual([]);
});
