import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startFakeSume } from '@org/sume-testing';
import { expect, inject, onTestFinished, test } from 'vitest';
import { readPage } from '../docs/markdown.ts';
import { freePort } from '../support/server-process.ts';
import { sql } from '../support/servers.ts';
import { App } from './support/app.ts';
import { commands } from './support/checkout.ts';
import { userEnv } from './support/shell.ts';

const { blocks } = readPage('docs/getting-started.md');
const blocksOf = (section) => blocks.filter((block) => block.section === section).map(({ code }) => code);

/** Runs a command as in a terminal of its own, until `isUp`. Gives a function that ends it. */
async function terminal(app, command, isUp) {
  const env = { ...userEnv, ...app.env };
  const child = spawn('bash', ['-ec', command], { cwd: app.dir, env, detached: true });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
  const stop = async () => {
    if (!hasEnded()) process.kill(-child.pid, 'SIGINT');
    await closed;
  };
  onTestFinished(stop);
  await expect.poll(() => hasEnded() || isUp()).toBeTruthy();
  expect(hasEnded(), output).toBe(false);
  return stop;
}

test('Getting started reaches a saved result from the fake, with only an API key, and by webhook on PostgreSQL', {
  tags: ['ci'],
}, async () => {
  const app = await App.empty();
  const sume = await startFakeSume({ realTime: true, finishAfterMs: 200 });
  onTestFinished(() => sume.close());
  const database = new URL(`/started_${randomUUID().slice(0, 8)}`, inject('shared').postgres);
  await sql(inject('shared').postgres, `CREATE DATABASE ${database.pathname.slice(1)}`);

  /** Fills in what the reader would, and keeps every address on loopback. */
  function filled(text) {
    const result = text
      .replaceAll('https://api.open.sume.com', sume.url)
      .replaceAll('https://<your host>', app.url)
      .replaceAll('localhost:3000', app.url)
      .replace('0.0.0.0', '127.0.0.1')
      .replace('<your API key>', sume.apiKey)
      .replace('<your signing secret>', sume.secret)
      .replace('<your PostgreSQL URL>', database.href);
    expect(result).not.toMatch(/https:|<your/);
    return result;
  }
  // The page's settings come from `.env` alone, whatever this shell has.
  const names = ['API_KEY', 'API_BASE_URL', 'WEBHOOK_URL', 'WEBHOOK_SECRET'].map((name) => `SUME_${name}`);
  const unset = Object.fromEntries([...names, 'DATABASE_URL', 'HOST'].map((name) => [name, undefined]));
  Object.assign(app.env, unset);
  const run = (command) => app.sh(filled(command), unset);
  const saved = () => readdirSync(join(app.dir, 'files'));

  // The global setup has run this command.
  const [pack, install] = blocksOf('install');
  expect(pack).toBe(commands('pack-the-tarballs')[0]);
  cpSync(inject('install').vendor, join(app.dir, 'vendor'), { recursive: true });
  await run(install);
  const [tsconfig, main] = blocksOf('write-the-app');
  app.write('tsconfig.json', tsconfig);
  app.write('main.ts', main);

  const [fake, start, firstOrder, polled] = blocksOf('against-the-fake');
  const startApp = () => terminal(app, start, () => fetch(app.url).catch(() => false));
  const envFile = join(app.dir, '.env');
  const hasSettings = () => existsSync(envFile) && readFileSync(envFile, 'utf8').includes('SUME_API_KEY');
  await terminal(app, fake.replace(' >', ` --port ${await freePort()} >`), hasSettings);
  let stopApp = await startApp();
  expect(await run(firstOrder)).toBe(polled);
  expect(await run(firstOrder)).toBe(polled);
  expect(saved()).toEqual(['1-0.png']);

  const [laptop, secondOrder] = blocksOf('against-sume');
  await stopApp();
  app.write('.env', filled(laptop));
  stopApp = await startApp();
  expect(await run(secondOrder)).toBe(polled);
  expect(await run(secondOrder)).toBe(polled);
  expect([sume.billed(), sume.attempts.length]).toEqual([1, 0]);

  const [production, thirdOrder, delivered] = blocksOf('in-production');
  await stopApp();
  app.write('.env', filled(`${laptop}\n${production}`));
  await startApp();
  expect(await run(thirdOrder)).toBe(delivered);
  expect(saved()).toEqual(['1-0.png', '2-0.png', '3-0.png']);
  expect(sume.billed()).toBe(2);
  const tables = "SELECT 1 FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')";
  expect(await sql(database.href, tables)).not.toEqual([]);
});
