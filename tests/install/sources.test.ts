import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { root } from '../docs/markdown.ts';
import { freePort } from '../support/server-process.ts';
import { App } from './support/app.ts';
import { commands, copyCheckout, GIT_IDENTITY } from './support/checkout.ts';
import { sh } from './support/shell.ts';

// Only this file builds in the shared copy, so no two builds overlap.
const { checkout } = inject('install');

const SETUPS = [
  ['npm@11', 20],
  ['npm@11', 24],
  // npm 12 does not run on Node 20.
  ['npm@12', 24],
  ...['pnpm', 'yarn', 'bun'].flatMap((manager) => [20, 24].map((node) => [manager, node])),
];

/** Runs `script` in a new project, and then the first example on Fastify's page. */
async function expectInstalls(manager, node, script, REPO = pathToFileURL(checkout).href) {
  const app = await App.create({ node });
  app.write('package.json', { name: 'my-app' });
  app.use(manager);
  await app.sh(script, { REPO });
  app.addExample('fastify');
  await app.expectHandled();
}

/** Serves the copy on loopback until the test ends, and gives its URL. */
async function serveCheckout() {
  const port = await freePort();
  const daemon = join(await sh('git --exec-path', checkout), 'git-daemon');
  const args = [
    '--listen=127.0.0.1',
    `--port=${port}`,
    '--export-all',
    `--base-path=${dirname(checkout)}`,
    checkout,
  ];
  const child = spawn(daemon, args, { stdio: 'ignore' });
  onTestFinished(() => void child.kill());
  const url = `git://127.0.0.1:${port}/checkout`;
  await expect.poll(() => sh(`git ls-remote ${url}`, checkout)).toContain('HEAD');
  return url;
}

const fromTarballs = (manager) => commands(`with-${manager.split('@')[0]}`)[0];

describe("the manual's commands install tarballs", () => {
  for (const [manager, node] of SETUPS) {
    const tags = node === 20 && /npm/.test(manager) ? ['ci'] : [];
    test(`with ${manager} on Node ${node}`, { tags }, () =>
      expectInstalls(manager, node, fromTarballs(manager)),
    );
  }
});

describe("the manual's commands install from a git URL", () => {
  const [fromPaths, makeBranches, allowGit] = commands('from-a-git-url');

  test.each([20, 24])('with pnpm on Node %i, from a clone where nothing was run', (node) =>
    expectInstalls('pnpm', node, fromPaths),
  );

  describe('from the packed branches', () => {
    beforeAll(async () => {
      await sh(makeBranches, checkout, GIT_IDENTITY);
    });

    for (const [manager, node] of SETUPS) {
      test(`with ${manager} on Node ${node}`, {
        tags: manager === 'npm@11' && node === 20 ? ['ci'] : [],
      }, async () => {
        const allow = allowGit.split('\n').filter((line) => line.startsWith(manager.replace('@12', '')));
        const urls = ['core', 'fastify', 'sqlite'].map(
          (id) => `"${manager === 'yarn' ? `@org/sume-${id}@` : ''}git+$REPO#packed/${id}"`,
        );
        const install = fromTarballs(manager).replace(/\S+\.tgz/, urls.join(' '));
        const repo = manager === 'yarn' ? await serveCheckout() : undefined;
        await expectInstalls(manager, node, [...allow, install].join('\n'), repo);
      });
    }
  });
});

describe("an example, copied out by its README's command, passes its test and starts", () => {
  const others = readdirSync(join(root, 'examples')).filter((name) => !['nest', 'next'].includes(name));
  for (const [name, npm] of [['nest', 11], ...['nest', ...others].map((name) => [name, 12])]) {
    test(`${name} with npm ${npm}`, { tags: npm === 11 ? ['ci'] : [] }, async () => {
      const app = await App.empty(npm === 12 ? 24 : undefined);
      app.use(`npm@${npm}`);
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

test('after the commands to change the scope, the packages work under it alone', async () => {
  const app = await App.empty();
  const renamed = join(app.dir, '../checkout');
  const [scope] = JSON.parse(readFileSync(join(root, 'packages/core/package.json'), 'utf8')).name.split('/');
  await copyCheckout(renamed);
  await sh(
    [...commands('change-the-scope', 'CONTRIBUTING.md'), ...commands('pack-the-tarballs')].join('\n'),
    renamed,
    app.env,
  );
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
