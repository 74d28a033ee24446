import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { artifact, jobCompleted, signedRequest } from '@org/sume-testing';
import Database from 'better-sqlite3';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { fakeSume } from '../../packages/core/test/support/rig.ts';
import { EXAMPLES, ExampleApp, jobOf } from '../../scripts/demo/example-app.ts';
import { sql } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';

const folderOf = (name) => join(import.meta.dirname, '../../examples', name);

async function create(name) {
  const app = await ExampleApp.create(name);
  onTestFinished(() => app.remove());
  return app;
}

function query(app, text) {
  const db = new Database(join(app.dir, 'data/app.db'));
  const rows = db.prepare(text).all();
  db.close();
  return rows;
}

async function started(name) {
  const [app, sume] = [await create(name), await fakeSume()];
  await app.start(sume);
  return { app, sume };
}

/** Ends a generation with these artifacts, and gives it. */
async function complete(app, sume, artifacts) {
  const job = await app.submit('a kite');
  const body = jobCompleted({ id: await jobOf(sume, job), artifacts });
  await fetch(app.webhookUrl, signedRequest(body, { secret: sume.secret }));
  return app.result(job);
}

const served = (sume, name, fields) =>
  artifact({ url: `${sume.url}/fake/files/${name}`, size_bytes: null, checksum_sha256: null, ...fields });

describe.each(EXAMPLES)('%s', (name) => {
  test('passes its own test', async () => {
    const args = ['--test', '--test-reporter=tap', 'dist/app.test.js'];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: folderOf(name) });
    expect(stdout).toMatch(/^# pass [1-9]/m);
  });

  test('with its .env.example as saved on Windows, does the whole job against the fake and exits cleanly', async () => {
    const app = await create(name);
    const template = readFileSync(join(folderOf(name), '.env.example'), 'utf8');
    writeFileSync(join(app.dir, '.env'), `\uFEFF${template}DATA_DIR=kept\n`.replaceAll('\n', '\r\n'));
    await app.start(undefined);
    const { files } = await app.result(await app.submit('<b>a kite</b>'));
    expect((await fetch(app.url + files[0])).headers.get('content-type')).toBe('image/png');
    expect(existsSync(join(app.dir, 'kept', 'app.db'))).toBe(true);
    await expect(app.submit('')).rejects.toThrow('400');
    await expect(app.generation('unknown')).rejects.toThrow('404');
    expect((await fetch(`${app.url}/generations`, { method: 'POST' })).status).toBe(400);
    expect(await app.stop()).toBe(true);
  });

  test('with only an API key, polls for its result, and pays once for each Idempotency-Key', async () => {
    const [app, sume] = [await create(name), await fakeSume()];
    await app.start(sume, { SUME_WEBHOOK_SECRET: '', SUME_WEBHOOK_URL: '' });
    const jobs = await Promise.all(['one', 'one', 'two'].map((key) => app.submit('a kite', key)));
    expect(jobs[1].id).toBe(jobs[0].id);
    const waiting = app.generation(`${jobs[0].id}?wait`);
    await sume.finish(await jobOf(sume, jobs[0]));
    expect(await waiting).toMatchObject({ status: 'completed', source: 'poll', refunded_credits: null });
    await jobOf(sume, jobs[2]);
    expect(sume.billed()).toBe(2);
    expect((await fetch(app.webhookUrl, { method: 'POST' })).status).toBe(404);
  });

  test('submits a row that a crash left unsent, and answers a waiting request when it stops', async () => {
    const [app, sume] = [await create(name), await fakeSume()];
    await app.start(sume);
    await app.stop();
    query(app, "INSERT INTO generations (id, prompt) VALUES ('left', 'a kite') RETURNING id");
    await app.start(sume);
    const waiting = app.generation('left?wait');
    await jobOf(sume, { id: 'left' });
    await app.runs();
    expect(await app.stop()).toBe(true);
    expect(await waiting).toMatchObject({ status: 'submitted' });
  });

  test('is not ready while its store cannot be written', async () => {
    const { app } = await started(name);
    rmSync(join(app.dir, 'data/app.db-wal'));
    await expect.poll(async () => (await fetch(`${app.url}/ready`)).status).toBe(503);
  });

  test('with a webhook URL and no secret, does not start', async () => {
    const app = await create(name);
    await expect(app.start(await fakeSume(), { SUME_WEBHOOK_SECRET: '' })).rejects.toThrow(
      'SUME_WEBHOOK_SECRET',
    );
  });
});

test('the examples share one handler, so what the next tests prove of one holds for all', () => {
  const sources = EXAMPLES.map((name) => readFileSync(join(folderOf(name), 'src/generations.ts'), 'utf8'));
  expect(new Set(sources).size).toBe(1);
});

test("no text from an event reaches a file's name", async () => {
  const { app, sume } = await started('express');
  const page = served(sume, 'page.html', { id: '../escaped', content_type: 'text/html' });
  const { id } = await complete(app, sume, [page]);
  expect(readdirSync(join(app.dir, 'data/public'), { recursive: true })).toEqual([
    'files',
    `files/${id}-0.bin`,
  ]);
});

test('a video and its poster are both kept', async () => {
  const { app, sume } = await started('koa');
  const { files } = await complete(app, sume, [
    served(sume, 'a.mp4', { type: 'video', content_type: 'video/mp4' }),
    served(sume, 'a.jpg', { content_type: 'image/jpeg' }),
  ]);
  const [video, poster] = files.map((file) => readFileSync(join(app.dir, 'data/public', file), 'latin1'));
  expect(video).toContain('ftyp');
  expect(poster).toMatch(/^\xff\xd8/);
});

test("a webhook that beats Sume's reply reaches its generation", async () => {
  const { app, sume } = await started('koa');
  sume.intercept(async ({ method }, next) => {
    if (method === 'POST') await sume.finish((await (await next()).json()).data.request_id);
  });
  const result = await app.result(await app.submit('a kite'));
  expect(result).toMatchObject({ status: 'completed', source: 'webhook' });
});

test('a job that fails, is refused or dies is refunded', async () => {
  const { app, sume } = await started('nest');
  const failing = await app.submit('fails');
  await sume.finish(await jobOf(sume, failing), 'failed');
  expect(await app.result(failing)).toMatchObject({ status: 'failed', refunded_credits: 1 });
  for (const [status, code, ending] of [
    [402, 'insufficient_funds', 'failed'],
    [409, 'idempotency_conflict', 'dead'],
  ]) {
    sume.refuseNext({ status, code });
    expect(await app.result(await app.submit(code))).toMatchObject({ status: ending, refunded_credits: 1 });
  }
});

test('a refund that was written before a crash is not written again', async () => {
  const { app, sume } = await started('express');
  const job = await app.submit('a kite');
  query(app, `INSERT INTO refunds VALUES ('${job.id}', 1) RETURNING id`);
  await sume.finish(await jobOf(sume, job), 'canceled');
  expect(await app.result(job)).toMatchObject({ status: 'canceled' });
  expect(query(app, 'SELECT * FROM refunds')).toEqual([{ id: job.id, refunded_credits: 1 }]);
});

test.runIf(STORES.includes('postgres'))('DATABASE_URL moves the Fastify example to PostgreSQL', async () => {
  const [app, sume] = [await create('fastify'), await fakeSume()];
  const url = new URL(`/example_${randomUUID().slice(0, 8)}`, inject('shared').postgres);
  await sql(inject('shared').postgres, `CREATE DATABASE ${url.pathname.slice(1)}`);
  await app.start(sume, { DATABASE_URL: url.href });
  const job = await app.submit('a kite');
  await sume.finish(await jobOf(sume, job));
  await app.result(job);
  expect(await app.stop()).toBe(true);
  expect(await sql(url.href, 'SELECT status FROM generations')).toEqual([{ status: 'completed' }]);
  expect(existsSync(join(app.dir, 'data/app.db'))).toBe(false);
});
