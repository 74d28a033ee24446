import { startFakeSume } from '@org/sume-testing';
import { expect, onTestFinished, test } from 'vitest';
import { app, cli, cliJson, daemon, freshSqlite, SECRET } from './support.ts';

async function withSume() {
  const sume = await startFakeSume({ secret: SECRET });
  onTestFinished(() => sume.close());
  const reconcile = { apiKey: sume.apiKey, baseUrl: sume.url, firstPollMs: 0 };
  const { env, ...rest } = await app({ on: freshSqlite(), reconcile });
  return { sume, ...rest, env: { ...env, SUME_API_KEY: sume.apiKey, SUME_API_BASE_URL: sume.url } };
}

test('reconcile stores a result that no webhook brought, and leaves unfinished work expected', async () => {
  const { sume, receiver, flags, env } = await withSume();
  const ended = sume.submitJob();
  const key = await receiver.expectJob(ended);
  await receiver.expectJob(sume.submitJob());
  await sume.finish(ended.data.request_id);
  expect(await cliJson(['reconcile', ...flags], env)).toMatchObject({
    exit: 0,
    polled: 2,
    recovered: 1,
    lost: 0,
  });
  expect(await receiver.inbox.get(key)).toMatchObject({ state: 'pending', source: 'poll' });
});

test('reconcile exits with 1 when it gives up on work', async () => {
  const { sume, receiver, flags, env } = await withSume();
  await receiver.expectJob(sume.submitJob());
  expect(await cliJson(['reconcile', '--give-up', '0s', ...flags], env)).toMatchObject({ exit: 1, lost: 1 });
});

test('reconcile exits with 1 when the key is refused, and does not print it', async () => {
  const { sume, receiver, flags, env } = await withSume();
  await receiver.expectJob(sume.submitJob());
  const { code, stdout, stderr } = await cli(['reconcile', ...flags], { ...env, SUME_API_KEY: 'hunter2' });
  expect([code, stdout]).toEqual([1, expect.stringContaining('401')]);
  expect(stdout + stderr).not.toContain('hunter2');
});

test('redeliver brings a missed job and run, waits out a rate limit, and reports an unknown id', async () => {
  const { sume, receiver, url, env } = await withSume();
  sume.deliverTo(url);
  const [job, run] = [sume.submitJob(), sume.submitRun()].map(({ data }) => data.request_id);
  receiver.maintenance();
  await Promise.all([sume.finish(job), sume.finish(run)]);
  receiver.maintenance(false);
  const limited = [new Response('{}', { status: 429, headers: { 'retry-after': '1' } })];
  sume.intercept(() => limited.pop());
  expect(await cliJson(['redeliver', job, `run:${run}`, 'job_unknown'], env)).toMatchObject({
    exit: 1,
    requests: [{ error: null }, { error: null }, { error: expect.stringContaining('404') }],
  });
  await expect.poll(() => receiver.inbox.stats()).toMatchObject({ pending: 2 });
});

test('fake takes a submission and delivers its webhook, and prints no secret that it was given', async () => {
  const { receiver, url } = await app();
  const { printed, stop } = await daemon([
    'fake',
    '--port',
    '0',
    '--webhook-url',
    url,
    '--finish-after',
    '0s',
  ]);
  expect(Object.keys(printed)).toEqual(['SUME_API_BASE_URL', 'SUME_API_KEY']);
  const response = await fetch(`${printed.SUME_API_BASE_URL}/v1/image-router/generate`, {
    method: 'POST',
    headers: { authorization: `Bearer ${printed.SUME_API_KEY}` },
    body: '{}',
  });
  const { data } = await response.json();
  await expect
    .poll(() => receiver.inbox.get(`job:${data.request_id}`))
    .toMatchObject({ type: 'job.completed' });
  expect(await stop()).toBe(0);
});
