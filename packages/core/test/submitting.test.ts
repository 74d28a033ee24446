import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { IMAGES, isSend, setUpOrders } from './support/ordering.ts';
import { refusal } from './support/rig.ts';

const MINUTE = 60_000;
const SLOW_RETRY = { retry: { attempts: 2, baseMs: MINUTE } };
const answer = (status, error, headers?) => Response.json({ error }, { status, headers });

test.each([
  ['https://other.example.com/v1/generate', {}, 'endpoint'],
  ['//other.example.com/v1/generate', {}, 'endpoint'],
  ['/v1/../admin', {}, 'endpoint'],
  ['/v1/image-router/generate?x=1', {}, 'endpoint'],
  ['/v1/jobs/job_1/cancel', {}, 'endpoint'],
  ['/v1/format-runs', {}, 'expectRun'],
  ['/v1/formats/mine/runs', {}, 'expectRun'],
  [IMAGES, { idempotencyKey: undefined }, 'idempotencyKey'],
  [IMAGES, { idempotencyKey: 'é' }, 'idempotencyKey'],
  [IMAGES, { idempotencyKey: 'a ' }, 'idempotencyKey'],
  [IMAGES, { idempotencyKey: 'x'.repeat(256) }, 'idempotencyKey'],
  [IMAGES, { input: 'a kite' }, 'input'],
  [IMAGES, { input: Promise.resolve({}) }, 'plain object'],
  [IMAGES, { input: { seed: 1n } }, 'BigInt'],
  [IMAGES, { input: { prompt: 'x'.repeat(1024 * 1024) } }, '1 MiB'],
  [IMAGES, { meta: 'x'.repeat(70_000) }, '`meta`'],
  [IMAGES, { key: 'a' }, '"key"'],
])('bad request %# to %s is refused before it is stored', async (endpoint, options, named) => {
  const { receiver } = await setUpOrders();
  await expect(receiver.submitJob(endpoint, { input: {}, idempotencyKey: 'a', ...options })).rejects.toThrow(
    named,
  );
  expect((await receiver.inbox.list()).items).toEqual([]);
});

test('it needs the API key', async () => {
  const { order } = await setUpOrders('memory', { reconcile: false, webhookUrl: undefined });
  await expect(order('a')).rejects.toThrow('reconcile');
});

test("with no webhookUrl and no secret, the job is polled at Sume's pace", async () => {
  const { sume, receiver, order, accepted } = await setUpOrders('memory', {
    webhookUrl: undefined,
    secret: false,
  });
  sume.intercept(
    async (_request, next) =>
      new Response((await (await next()).text()).replace(/(next_poll_after_seconds"):2/, '$1:0.1')),
  );
  const key = await order('a');
  const id = await accepted(key);
  await expect.poll(() => sume.requests.length).toBeGreaterThan(4);
  await sume.finish(id);
  expect(await receiver.waitFor(key)).toMatchObject({ state: 'done', source: 'poll', meta: { order: 'a' } });
  expect(sume.attempts).toEqual([]);
}, 5_000);

test.each([
  [{ status: 400, code: 'invalid_request' }],
  [{ status: 402, code: 'insufficient_funds' }],
  [{ status: 404, code: 'not_found' }],
  [{ status: 403, code: 'api_key_spend_limit_exceeded' }],
  [{ status: 403, code: 'open_key_route_not_allowed' }],
  [{ status: 502, code: 'provider_submission_failed', retryable: false, job: 'failed', webhook: 'before' }],
  [{ status: 502, code: 'provider_submission_failed', retryable: false, job: 'failed', webhook: 'after' }],
])('%j is final: one job.failed, with the error and the meta', async (staged) => {
  const { sume, receiver, order, handled, sends } = await setUpOrders();
  sume.refuseNext(staged);
  const key = await order('x'.repeat(255));
  expect(await receiver.waitFor(key)).toMatchObject({ state: 'done' });
  await sume.advance(MINUTE);
  await receiver.drain();
  const id = staged.job ? expect.stringMatching(/^job_/) : key;
  expect(handled).toMatchObject([
    { id, type: 'job.failed', artifacts: [], error: { code: staged.code }, meta: { order: 'x'.repeat(255) } },
  ]);
  if (staged.webhook !== 'before')
    expect(handled[0]).toMatchObject({ source: 'submit', body: { id, status: 'failed' } });
  expect([sends(), (await receiver.health()).problems]).toEqual([1, []]);
});

describe('a failed job that a retryable refusal made reaches no handler', () => {
  const staged = {
    status: 502,
    code: 'provider_submission_failed',
    retryable: true,
    retryAfterSeconds: 0,
    job: 'failed',
  };

  test.each([
    ['before', false],
    ['after', false],
    ['before', true],
    ['after', true],
  ])('if its webhook comes %s the reply (lost: %s)', async (webhook, isLost) => {
    const { sume, receiver, order, accepted, handled, loseReply } = await setUpOrders();
    sume.refuseNext({ ...staged, webhook });
    if (isLost) loseReply();
    const id = await accepted(await order('a'));
    await sume.advance(MINUTE);
    await sume.finish(id);
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 1, discarded: 1 });
    expect([handled.map((event) => event.id), sume.attempts.length, sume.billed()]).toEqual([[id], 2, 1]);
  });
});

test.each([
  [401, 'api_unauthorized'],
  [403, 'api_forbidden'],
])('a %i waits at no cost, is a problem, and is tried on one submission', async (status, code) => {
  const { sume, receiver, order, sends } = await setUpOrders('memory', { worker: false });
  sume.intercept(() => refusal(status, { 'retry-after': '1' }));
  const keys = [await order('a'), await order('b')];
  await receiver.drain();
  for (const key of keys)
    expect(await receiver.inbox.get(key)).toMatchObject({
      state: 'pending',
      attempts: 0,
      mayBeBilled: false,
    });
  expect([sends(), await receiver.health()]).toMatchObject([
    1,
    { ok: false, ready: true, problems: [{ code }] },
  ]);
  sume.intercept();
  await expect.poll(() => receiver.drain().then(() => sume.billed())).toBe(2);
  expect(await receiver.health()).toMatchObject({ ok: true });
});

test('a rate limit holds the whole queue for as long as it asks', async () => {
  const { sume, order } = await setUpOrders();
  const times = [];
  sume.intercept(() =>
    times.push(performance.now()) === 1
      ? answer(429, { code: 'rate_limited' }, { 'retry-after': '1' })
      : undefined,
  );
  await Promise.all(['a', 'b', 'c'].map((key) => order(key)));
  await expect.poll(() => sume.billed()).toBe(3);
  expect(times[1] - times[0]).toBeGreaterThan(950);
});

test("a key that Sume has with another request is dead, and that request's job does not get its meta", async () => {
  const { sume, receiver, order, reaches, dead, handled, webhookUrl, loseReply, skew } = await setUpOrders(
    'memory',
    SLOW_RETRY,
  );
  const headers = { authorization: `Bearer ${sume.apiKey}`, 'idempotency-key': 'a' };
  const other = await fetch(sume.url + IMAGES, {
    method: 'POST',
    headers,
    body: JSON.stringify({ webhook_url: webhookUrl }),
  });
  await reaches(await order('a'), {
    state: 'dead',
    attempts: 1,
    lastError: expect.stringContaining('idempotency_conflict'),
  });
  await expect
    .poll(() => dead)
    .toMatchObject([{ key: 'submit:a', kind: 'submission', meta: { order: 'a' } }]);
  loseReply();
  await reaches(await order('b'), { attempts: 1, state: 'pending' });
  await sume.finish((await other.json()).data.request_id);
  skew.ms = 3_000;
  await expect
    .poll(() => receiver.drain({ timeoutMs: 200 }).then(() => handled))
    .toMatchObject([{ meta: undefined }]);
});

describe('after a send with no answer', () => {
  async function setUpUnanswered(later?) {
    const rig = await setUpOrders('memory', { ...SLOW_RETRY, worker: false });
    const lost = rig.loseReply(later);
    const key = await rig.order('a');
    await rig.receiver.drain();
    for (let count = 0; count < 150; count++) rig.sume.submitJob();
    rig.sume.forgetKeys();
    const after = (ms) => {
      rig.skew.ms += ms;
      return rig.receiver.drain().then(() => rig.receiver.inbox.get(key));
    };
    return { ...rig, lost, key, after };
  }

  test('ten minutes on, the job is found in the list and is not sent again', async () => {
    const { after, lost, sends } = await setUpUnanswered();
    expect(await after(10 * MINUTE)).toMatchObject({ state: 'done', linkedKey: `job:${lost.id}` });
    expect(sends()).toBe(1);
  });

  test.each([
    ['fails', () => refusal(500)],
    [
      'ends early',
      ({ path }) => (path.includes('starting_after') ? Response.json({ data: { jobs: [] } }) : undefined),
    ],
  ])('a search that %s sends nothing, ends dead, and a retry pays once', async (_how, list) => {
    const { sume, receiver, key, after, sends, handled } = await setUpUnanswered(list);
    expect(await after(10 * MINUTE)).toMatchObject({
      state: 'dead',
      lastError: expect.stringContaining('may have been billed'),
    });
    sume.intercept();
    await receiver.inbox.retry(key);
    expect(await after(0)).toMatchObject({ state: 'done' });
    expect([sends(), sume.billed('a'), handled]).toEqual([1, 1, []]);
  });

  test('a final refusal is no job.failed if the list has the job', async () => {
    const { after, lost, handled } = await setUpUnanswered((request) =>
      isSend(request) ? refusal(402) : undefined,
    );
    expect(await after(MINUTE)).toMatchObject({ state: 'done', linkedKey: `job:${lost.id}` });
    expect(handled).toEqual([]);
  });

  test('a final refusal is no job.failed if the list cannot be read', async () => {
    const { after, handled } = await setUpUnanswered((request) => refusal(isSend(request) ? 402 : 500));
    expect(await after(MINUTE)).toMatchObject({ state: 'dead', mayBeBilled: true });
    expect(handled).toEqual([]);
  });

  test('a job that discovery finds first still gets its meta', async () => {
    const { sume, replica, connect, lost, handled } = await setUpUnanswered();
    connect(undefined);
    await sume.finish(lost.id);
    const discover = { backfill: true, match: () => true };
    await replica({ worker: false, reconcile: { discover } }).drain();
    expect(handled).toMatchObject([{ id: lost.id, meta: { order: 'a' } }]);
  });

  test('a worker that cannot ask Sume holds the event at no cost, and a long hold is a problem', async () => {
    const { sume, receiver, replica, lost, skew, handled } = await setUpUnanswered();
    await sume.finish(lost.id);
    skew.ms += 2 * MINUTE;
    const keyless = replica({ worker: false, reconcile: false, webhookUrl: undefined });
    await keyless.drain();
    expect((await keyless.health()).problems.map(({ code }) => code)).toContain('events_held');
    expect([handled, await keyless.inbox.get(`job:${lost.id}`)]).toMatchObject([[], { attempts: 0 }]);
    await receiver.inbox.discard('submit:a');
    skew.ms += MINUTE;
    await receiver.drain();
    expect(handled).toMatchObject([{ meta: { order: 'a' } }]);
  });
});

test('a submission that could not connect is not in doubt, so discarding cancels it', async () => {
  const { sume, receiver, order, reaches } = await setUpOrders('memory', SLOW_RETRY);
  await sume.close();
  const key = await order('a');
  await reaches(key, { state: 'pending', attempts: 1, mayBeBilled: false });
  expect(await receiver.inbox.discard(key)).toBe(true);
});

test('a stop in the middle of a send leaves it recorded, at no cost', async () => {
  const { sume, receiver, order } = await setUpOrders();
  sume.intercept((_request, next) => next().then(() => sleep(MINUTE, undefined, { ref: false })));
  const key = await order('a');
  await expect.poll(() => sume.billed()).toBe(1);
  await receiver.stop({ graceMs: 0 });
  expect(await receiver.inbox.get(key)).toMatchObject({ state: 'pending', attempts: 0, mayBeBilled: true });
});

test('with no webhook, the job of a discarded submission is found and handled with its meta', async () => {
  const options = { ...SLOW_RETRY, webhookUrl: undefined };
  const { sume, receiver, order, reaches, loseReply, sends, handled } = await setUpOrders('memory', options);
  const lost = loseReply();
  const key = await order('a');
  await reaches(key, { state: 'pending', attempts: 1 });
  await receiver.inbox.discard(key);
  // The job ends after the search, so only a poll can find its result.
  await reaches(key, { state: 'done' });
  await sume.finish(lost.id);
  await expect.poll(() => handled).toMatchObject([{ id: lost.id, meta: { order: 'a' } }]);
  expect([sends(), (await receiver.inbox.stats()).expected]).toEqual([1, 0]);
});

test("a submission that dies in a process with no job handler reaches another's onDead", async () => {
  const { sume, replica, order, dead } = await setUpOrders('memory', {
    handlers: { run: () => {} },
    onDead: undefined,
  });
  await replica({ reconcile: false, webhookUrl: undefined }).start();
  sume.intercept(() => answer(409, { code: 'idempotency_conflict' }));
  await order('a');
  await expect.poll(() => dead).toMatchObject([{ key: 'submit:a' }]);
});

test("a submission's key retries its job", async () => {
  const job = vi.fn().mockRejectedValueOnce(new Error('no'));
  const { sume, receiver, order, accepted } = await setUpOrders('memory', {
    handlers: { job },
    retry: { attempts: 1 },
  });
  const key = await order('a');
  await sume.finish(await accepted(key));
  expect(await receiver.waitFor(key)).toMatchObject({ state: 'dead' });
  expect(await receiver.inbox.retry(key)).toBe(true);
  expect(await receiver.waitFor(key)).toMatchObject({ state: 'done' });
});
