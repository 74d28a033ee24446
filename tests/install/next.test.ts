import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, inject, test } from 'vitest';
import { App } from './support/app.ts';
import { commands, firstExample } from './support/checkout.ts';
import { sh } from './support/shell.ts';

const NO_SECRET = { SUME_WEBHOOK_SECRET: undefined };
const LOOPBACK = { HOSTNAME: '127.0.0.1' };

/** Leaves only the standalone output, as an image for production would. */
const keepStandalone = (app) => app.sh('mv .next/standalone ../out; rm -rf .next ./*; cp -a ../out/. .');

test.each(['npm', 'pnpm'])(
  'the example, installed with %s, builds with no secrets and handles a result in its standalone output',
  async (manager) => {
    const app = await App.empty();
    const [copy, run] = commands('copy-it-out', 'examples/next/README.md');
    await sh(copy.replace('../my-app', '"$TARGET"'), inject('install').checkout, { TARGET: app.dir });
    app.use(manager === 'npm' ? 'npm@11' : manager);
    app.write('pnpm-workspace.yaml', 'allowBuilds: { better-sqlite3: true, sharp: false }');
    await app.sh(run.replace(/.* npm start/, '').replaceAll('npm', manager), NO_SECRET);
    await keepStandalone(app);

    const env = { ...LOOPBACK, DATA_DIR: join(app.dir, 'data'), CRON_SECRET: 'for cron' };
    const id = await app.deliver(await app.start('server.js', env));
    await expect.poll(async () => (await fetch(app.url)).text()).toContain(`${id}.json`);
    const drain = (token) => fetch(`${app.url}/drain`, { headers: { authorization: `Bearer ${token}` } });
    expect((await drain('another')).status).toBe(401);
    expect(await (await drain('for cron')).json()).toMatchObject({ timedOut: false });
  },
);

test("the manual's route runs only its newest code under next dev, and builds with no secrets", async () => {
  const ROUTE = 'app/webhooks/sume/route.ts';
  const env = { ...LOOPBACK, DATABASE_URL: inject('shared').postgres };
  const app = await App.create({ type: 'module' });
  await app.install('postgres', 'pg next@16 react react-dom typescript@5 @types/{node@20,react}');
  app.write('next.config.js', "export default { output: 'standalone' };");
  const recipe = firstExample('serverless');
  app.write(ROUTE, recipe);

  app.runtime = ['node_modules/.bin/next', 'dev', '--hostname', '127.0.0.1'];
  const output = await app.start('.', env);
  async function versionThatHandles() {
    const line = new RegExp(`version (\\d) ${await app.deliver(output)}`);
    for (let waits = 0; waits < 100 && !line.test(output()); waits++) await sleep(50);
    return output().match(line)?.[1];
  }
  for (const version of ['1', '2', '3']) {
    app.write(ROUTE, recipe.replace('console.log(', `console.log('version ${version}', `));
    await expect.poll(versionThatHandles).toBe(version);
    const versions = await Promise.all(Array.from({ length: 16 }, versionThatHandles));
    expect(versions).toEqual(Array(16).fill(version));
  }
  await app.stop();

  app.write(ROUTE, recipe);
  await app.sh('npx next build', NO_SECRET);
  await keepStandalone(app);
  app.runtime = ['node'];
  await app.expectHandled('server.js', env);
});
