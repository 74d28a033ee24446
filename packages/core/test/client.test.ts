import { createClient } from '@org/sume-core';
import { expect, test } from 'vitest';
import { fakeSume, listen, refusal, setUp } from './support/rig.ts';

const clientOf = (sume, options = {}) => createClient({ apiKey: sume.apiKey, baseUrl: sume.url, ...options });
const clientAt = async (listener, options = {}) =>
  clientOf({ apiKey: 'key', url: await listen(listener) }, options);

test('it reads a job, pages of jobs and a receipt', async () => {
  const { sume, submit } = await setUp();
  const [older, newer, run] = [
    await submit('job', 'failed'),
    await submit('job'),
    await submit('run', 'skipped'),
  ];
  const client = clientOf(sume);
  expect(await client.getJob(older.request_id)).toMatchObject({ status: 'failed' });
  const { jobs, nextCursor } = await client.listJobs({ limit: 1 });
  expect(jobs).toMatchObject([{ id: newer.request_id }]);
  expect(await client.listJobs({ startingAfter: nextCursor })).toMatchObject({
    jobs: [{ id: older.request_id }],
    nextCursor: undefined,
  });
  expect(await client.getRun(run.result_url)).toMatchObject({ status: 'skipped' });
});

test('redelivering brings back a job and a Format run that Sume gave up on', async () => {
  const { sume, receiver, connect, submit, handled } = await setUp();
  const [job, run] = [await submit('job', 'completed'), await submit('run', 'failed')];
  await sume.advance(4 * 3_600_000);
  connect(receiver);
  await clientOf(sume).redeliverJob(job.request_id);
  await clientOf(sume).redeliverRun(run.request_id);
  await receiver.drain();
  expect(handled.map(({ type }) => type).sort()).toEqual(['job.completed', 'run.failed']);
});

test.each(['agent', 'action'])('redelivering an %s run makes no call, and says to poll', async (kind) => {
  const sume = await fakeSume();
  await expect(clientOf(sume).redeliverRun('run_1', { kind })).rejects.toThrow('poll');
  expect(sume.requests).toEqual([]);
});

test('a key with a newline, and a base URL that ends in /v1/, work as clean ones do', async () => {
  const sume = await fakeSume();
  const client = createClient({ apiKey: `\uFEFF${sume.apiKey}\r\n`, baseUrl: `${sume.url}/v1/\r\n` });
  expect((await client.listJobs()).jobs).toEqual([]);
});

test.each([
  [{ apiKey: undefined }, 'apiKey'],
  [{ apiKey: 'two words' }, 'apiKey'],
  [{ baseUrl: '127.0.0.1:1' }, 'baseUrl'],
  [{ timeoutMs: 0 }, 'timeoutMs'],
  [{ timeout: 5 }, 'timeout'],
])('the bad option in %o throws and names itself', async (options, name) => {
  const sume = await fakeSume();
  expect(() => clientOf(sume, options)).toThrow(name);
});

test('an id stays one path segment', async () => {
  const sume = await fakeSume();
  await expect(clientOf(sume).getJob('..')).rejects.toMatchObject({ code: 'option_invalid' });
  await expect(clientOf(sume).getJob('../a?b#c')).rejects.toMatchObject({ code: 'api_not_found' });
  expect(sume.requests).toEqual([{ method: 'GET', path: '/v1/jobs/..%2Fa%3Fb%23c' }]);
});

test.each([301, 302, 307, 308])('the key never follows a %i, or a URL on another origin', async (status) => {
  const [sume, other] = [await fakeSume(), await fakeSume()];
  sume.intercept(() => Response.redirect(`${other.url}/v1/jobs`, status));
  await expect(clientOf(sume).listJobs()).rejects.toThrow('Redirects are never followed');
  await expect(clientOf(sume).getRun(other.url)).rejects.toMatchObject({ code: 'url_not_allowed' });
  expect(other.requests).toEqual([]);
});

test.each([
  ['a 429', () => refusal(429, { 'retry-after': '90' })],
  ['a 503', () => refusal(503, { 'retry-after': '90' })],
  ['a 429 with a date', () => refusal(429, { 'retry-after': new Date(Date.now() + 90_000).toUTCString() })],
  [
    'a 429 with the wait in its body',
    () => Response.json({ error: { retry_after_seconds: 90 } }, { status: 429 }),
  ],
  [
    'a nearly spent allowance',
    () => refusal(404, { 'ratelimit-limit': '4800', 'ratelimit-remaining': '9', 'ratelimit-reset': '90' }),
  ],
])('after %s it makes no call for the time that Sume asked', async (_what, answer) => {
  const sume = await fakeSume();
  const client = clientOf(sume);
  sume.intercept(answer);
  await expect(client.listJobs()).rejects.toThrow('answered');
  const { code, retryAfterMs } = await client.listJobs().catch((error) => error);
  expect([code, Math.ceil(retryAfterMs / 30_000), sume.requests.length]).toEqual(['api_rate_limited', 3, 1]);
});

test('with no word from Sume it makes at most 60 writes a minute, and can still read', async () => {
  const sume = await fakeSume();
  const client = clientOf(sume);
  sume.intercept(({ method }) => (method === 'POST' ? new Response(null, { status: 204 }) : undefined));
  const results = await Promise.allSettled(Array.from({ length: 70 }, () => client.redeliverJob('job_1')));
  expect(sume.requests).toHaveLength(60);
  expect(results.at(-1).reason).toMatchObject({ code: 'api_rate_limited' });
  expect((await client.listJobs()).jobs).toEqual([]);
});

test.each([
  ['never starts', () => {}],
  ['stalls in its body', (_request, response) => response.write('{')],
])('a reply that %s times out', async (_what, listener) => {
  const client = await clientAt(listener, { timeoutMs: 100 });
  await expect(client.listJobs()).rejects.toMatchObject({
    code: 'api_unavailable',
    message: expect.stringContaining('100 ms'),
  });
});

test("the caller's abort rejects with the caller's reason", async () => {
  const controller = new AbortController();
  const reason = new Error('enough');
  const client = await clientAt(() => controller.abort(reason));
  await expect(client.listJobs({ signal: controller.signal })).rejects.toBe(reason);
});

test('a reply over 16 MiB is refused before it ends', async () => {
  const client = await clientAt((_request, response) => response.write(Buffer.alloc(17 * 1024 * 1024)));
  await expect(client.listJobs()).rejects.toThrow('over 16 MiB');
});
