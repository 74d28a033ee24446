import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { artifact, jobCompleted, signedRequest } from '@org/sume-testing';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { EXAMPLES, ExampleApp } from '../../scripts/demo/example-app.ts';
import { fakeSume } from '../reconcile/rig.ts';
import { sql } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';

const folderOf = (name) => join(import.meta.dirname, '../../examples', name);

async function create(name) {
  const app = await ExampleApp.create(name);
  onTestFinished(() => app.remove());
  return app;
}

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

  test('with a key and no secret, does not start', async () => {
    const app = await create(name);
    await expect(app.start(await fakeSume(), { SUME_WEBHOOK_SECRET: '' })).rejects.toThrow(
      'SUME_WEBHOOK_SECRET',
    );
  });
});

test('the examples share one handler, so what the next tests prove of one holds for all', () => {
  const sources = EXAMPLES.map((name) =>
    readFileSync(join(folderOf(name), 'src/generations.ts'), 'utf8').replace(`@org/sume-${name}`, ''),
  );
  expect(new Set(sources).size).toBe(1);
});

test("no text from an event reaches a file's name", async () => {
  const [app, sume] = [await create('express'), await fakeSume()];
  await app.start(sume);
  const job = await app.submit('a kite');
  const artifacts = [
    artifact({ id: '../escaped', content_type: 'text/html', url: `${sume.url}/fake/files/page.html` }),
  ];
  await fetch(
    app.webhookUrl,
    signedRequest(jobCompleted({ id: job.job_id, artifacts }), { secret: sume.secret }),
  );
  await app.result(job);
  expect(readdirSync(join(app.dir, 'data/public'), { recursive: true })).toEqual([
    'files',
    `files/${job.id}-0.bin`,
  ]);
});

test("a webhook that beats the app's own row is retried until the row is there", async () => {
  const [app, sume] = [await create('koa'), await fakeSume()];
  await app.start(sume);
  const submitted = sume.submitJob({ webhook_url: app.webhookUrl });
  await sume.finish(submitted.data.request_id);
  await expect.poll(() => app.output).toContain('No generation has this job yet');
  sume.intercept(({ method }) => (method === 'POST' ? Response.json(submitted) : undefined));
  expect(await app.result(await app.submit('a kite'))).toMatchObject({
    status: 'completed',
    source: 'webhook',
  });
});

test.runIf(STORES.includes('postgres'))('DATABASE_URL moves the Fastify example to PostgreSQL', async () => {
  const [app, sume] = [await create('fastify'), await fakeSume()];
  const url = new URL(`/example_${randomUUID().slice(0, 8)}`, inject('shared').postgres);
  await sql(inject('shared').postgres, `CREATE DATABASE ${url.pathname.slice(1)}`);
  await app.start(sume, { DATABASE_URL: url.href });
  const job = await app.submit('a kite');
  await sume.finish(job.job_id);
  await app.result(job);
  expect(await app.stop()).toBe(true);
  expect(await sql(url.href, 'SELECT status FROM generations')).toEqual([{ status: 'completed' }]);
  expect(existsSync(join(app.dir, 'data/app.db'))).toBe(false);
});
