import { setTimeout as sleep } from 'node:timers/promises';
import { reconcileOnce } from '@org/sume-core';
import { describe, expect, test } from 'vitest';
import { listen, refusal, setUp } from './support/rig.ts';

const page = (status) => () => new Response('<h1>Bad gateway</h1>', { status });
const data = (value) => () => Response.json({ data: value });

test('a wrong key is not tried on every expectation', async () => {
  const { sume, receiver, expected } = await setUp('memory', { reconcile: { apiKey: 'wrong' } });
  for (let count = 0; count < 30; count++) await expected('job');
  await receiver.drain();
  expect(sume.requests).toHaveLength(8);
});

test.each([
  ['job', 'an HTML error page', '', page(502)],
  ['job', 'an HTML page with a 200', '', page(200)],
  ['job', 'an empty reply', '', () => new Response('')],
  ['job', 'a 404', '', () => refusal(404)],
  ['job', 'another job', '', data({ job: { id: 'job_other', status: 'failed' } })],
  ['job', 'an unknown status', '', (id) => data({ job: { id, status: 'archiving' } })()],
  [
    'job',
    'a result that lags its status',
    '',
    (id) => data({ job: { id, status: 'completed', result: null } })(),
  ],
  ['run', 'an HTML error page', '', page(502)],
  ['run', 'an unknown status', '', data({ status: 'archiving' })],
  ['run', "a proxy's health reply", '', () => Response.json({ status: 'ok' })],
  ['run', 'an empty receipt', '/result', data({})],
  ['run', 'a receipt that lags its status', '/result', data({ status: 'processing' })],
  ['run', 'a receipt that is not there yet', '/result', () => refusal(404)],
])('polling a %s, %s harms nothing', async (family, _what, ending, answer) => {
  const { sume, receiver, expected, handled } = await setUp();
  const { key, request_id } = await expected(family, 'completed');
  sume.intercept(({ path }) => (path.endsWith(ending) ? answer(request_id) : undefined));
  await receiver.drain();
  expect(await receiver.inbox.get(key)).toMatchObject({ state: 'expected', lastError: expect.any(String) });

  sume.intercept();
  await receiver.inbox.retry(key);
  await receiver.drain();
  expect(handled).toMatchObject([{ key, status: 'completed' }]);
});

test('a canceled run that has no receipt is handled from its status', async () => {
  const { sume, receiver, expected, handled } = await setUp();
  await expected('run', 'canceled');
  sume.intercept(({ path }) => (path.endsWith('/result') ? refusal(409) : undefined));
  await receiver.drain();
  expect(handled).toMatchObject([{ type: 'run.canceled' }]);
});

test('a run that ends with a word that nobody knows reaches the handler as run.unknown', async () => {
  const { sume, receiver, expected, handled } = await setUp();
  await expected('run');
  sume.intercept(data({ terminal: true, status: 'expired' }));
  await receiver.drain();
  expect(handled).toMatchObject([{ type: 'run.unknown', body: { status: 'expired' } }]);
});

test('after a 429 nothing is polled until retry-after has passed, and then all is', async () => {
  const { sume, receiver, expected, handled, dead } = await setUp('memory', {
    worker: {},
    reconcile: { giveUpMs: 1 },
  });
  const times = [];
  sume.intercept(() =>
    times.push(performance.now()) <= 8 ? refusal(429, { 'retry-after': '2' }) : undefined,
  );
  for (let count = 0; count < 20; count++) await expected('job', 'completed');
  await receiver.start();
  await expect.poll(() => handled.length).toBe(20);
  expect(times[8] - times[0]).toBeGreaterThan(1_900);
  expect(dead).toEqual([]);
});

test('a sweep that the rate limit cuts short says so', async () => {
  const { sume, store, name, account, logger, expected } = await setUp();
  for (let count = 0; count < 9; count++) await expected('run');
  const headers = { 'ratelimit-limit': '4800', 'ratelimit-remaining': '3', 'ratelimit-reset': '40' };
  sume.intercept(() => Response.json({ data: { status: 'queued' } }, { headers }));
  const report = await reconcileOnce({ store, name, logger, reconcile: account });
  expect(report).toMatchObject({ polled: 8, error: expect.stringContaining('rate limit') });
});

describe('where the key may go', () => {
  test('a URL on any other origin throws at expect, and nothing is sent there', async () => {
    const { sume, receiver, submit } = await setUp();
    const strays = [];
    const other = await listen((request, response) => response.end(`${strays.push(request.url)}`));
    const { host } = new URL(other);
    const own = new URL(sume.url).host;
    const [job, run] = [await submit('job'), await submit('run')];
    for (const url of [
      other,
      `//${host}/a`,
      `\\\\${host}/a`,
      `http://${own}@${host}/`,
      `http://a:b@${own}/`,
      `https://${own}/`,
    ]) {
      const refused = { code: 'url_not_allowed' };
      await expect(receiver.expectJob({ ...job, status_url: url })).rejects.toMatchObject(refused);
      await expect(receiver.expectRun({ ...run, status_url: url })).rejects.toMatchObject(refused);
      await expect(receiver.expectRun({ ...run, result_url: url })).rejects.toMatchObject(refused);
    }
    await receiver.drain();
    expect([strays, sume.requests]).toEqual([[], []]);
  });

  test('a stored URL is checked again when baseUrl has changed, and its expectation is kept', async () => {
    const { sume, replica, expected } = await setUp();
    const { key } = await expected('run', 'completed');
    const baseUrl = await listen((_request, response) => response.end());
    const moved = replica({ reconcile: { baseUrl } });
    await moved.drain();
    expect(sume.requests).toEqual([]);
    expect(await moved.inbox.get(key)).toMatchObject({
      state: 'expected',
      lastError: expect.stringContaining('baseUrl'),
    });
  });
});

test('an onDead that never returns does not stop the polling', async () => {
  const options = { reconcile: { giveUpMs: 1 }, onDead: () => new Promise(() => {}) };
  const { receiver, expected, handled } = await setUp('memory', options);
  for (let count = 0; count < 9; count++) await expected('job', count === 8 ? 'completed' : undefined);
  await sleep(5);
  await receiver.drain({ timeoutMs: 1_000 });
  expect(handled).toHaveLength(1);
});

test.each([
  ['an error reply', { error: { code: 'invalid_request', request_id: 'req_1' } }],
  ['an unread Response', new Response('{}')],
  ['nothing', undefined],
])('expecting %s throws, and says what to pass', async (_what, submitted) => {
  const { receiver } = await setUp();
  await expect(receiver.expectJob(submitted)).rejects.toMatchObject({ code: 'submission_invalid' });
});

test('a run with no result_url, or meta that is not small JSON, throws at expect', async () => {
  const { receiver, submit } = await setUp();
  await expect(receiver.expectRun({ request_id: 'run_1' })).rejects.toThrow('result_url');
  for (const meta of [1n, 'x'.repeat(70_000)]) {
    await expect(receiver.expectJob(await submit('job'), { meta })).rejects.toThrow('`meta`');
  }
  expect(await receiver.inbox.stats()).toMatchObject({ expected: 0 });
});

test('a poll that hangs holds up no other', async () => {
  const { sume, receiver, expected, handled } = await setUp('memory', { worker: {} });
  const hanging = [];
  for (let count = 0; count < 40; count++) hanging.push((await expected('job', 'completed')).request_id);
  sume.intercept(({ path }) =>
    hanging.indexOf(path.slice(9)) % 10 === 0 ? new Promise(() => {}) : undefined,
  );
  await receiver.start();
  // A call times out after ten seconds.
  await expect.poll(() => handled.length, { timeout: 8_000 }).toBe(36);
});

test('in a drain, a Sume that hangs takes no time from stored events', async () => {
  const reconcile = { discover: { match: () => true } };
  const handlers = { job: () => sleep(1_200) };
  const { sume, receiver, connect, expected } = await setUp('memory', { reconcile, handlers });
  await expected('run');
  connect(receiver);
  const { key } = await expected('job', 'completed', 1);
  sume.intercept(() => new Promise(() => {}));
  expect(await receiver.drain({ timeoutMs: 2_000 })).toMatchObject({ processed: 1, timedOut: true });
  expect(await receiver.inbox.get(key)).toMatchObject({ state: 'done', attempts: 1 });
});

test('a key of the kind that may not use a route is not told to add a scope', async () => {
  const { sume, receiver, expected } = await setUp();
  await expected('run');
  sume.intercept(() => Response.json({ error: { code: 'open_key_route_not_allowed' } }, { status: 403 }));
  await receiver.drain();
  const [{ message }] = (await receiver.health()).problems;
  expect(message).toMatch(/^(?!.*scope).*kind of API key/);
});
