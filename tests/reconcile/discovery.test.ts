import { describe, expect, test, vi } from 'vitest';
import { STORES } from '../support/stores.ts';
import { refusal, setUp } from './rig.ts';

const HOUR = 3_600_000;
const all = { since: 0, match: () => true };
const discovering = (discover = {}) => ({ reconcile: { discover: { ...all, ...discover } } });
const keysOf = (items) => items.map(({ key }) => key).sort();
const lists = (sume) => sume.requests.filter(({ path }) => path.startsWith('/v1/jobs?'));

/** Starts the fake's clock a day back, so that hours can pass on it and still be in the store's past. */
async function setUpYesterday(kind, options) {
  const now = vi.spyOn(Date, 'now').mockReturnValueOnce(Date.now() - 24 * HOUR);
  const rig = await setUp(kind, options).finally(() => now.mockRestore());
  expect(Date.now() - rig.sume.now()).toBeGreaterThan(23 * HOUR);
  return rig;
}

/** Old jobs that had no webhook: they fill pages, and are never taken. */
const pad = (sume, count) => Array.from({ length: count }, () => sume.submitJob({ webhook_url: null }));

describe.each(STORES)('%s', (kind) => {
  test("takes only this app's webhook jobs since the date that never reported", async () => {
    const { sume, receiver, replica, connect, submit, handled } = await setUpYesterday(kind, {});
    await submit('job', 'completed', { app: 'mine' });
    await sume.advance(HOUR);
    const missed = await submit('job', 'failed', { app: 'mine' });
    await submit('job', 'completed', { app: 'theirs' });
    await submit('job', 'completed', { app: 'mine', webhook_url: null });
    connect(receiver);
    const reported = await submit('job', 'completed', { app: 'mine' });

    await replica(discovering({ since: sume.now(), match: async (job) => job.input.app === 'mine' })).drain();
    expect(keysOf(handled)).toEqual(keysOf([missed, reported]));
    expect(sume.requests.filter(({ path }) => path.includes('job_'))).toMatchObject([
      { path: `/v1/jobs/${missed.request_id}` },
    ]);
  });

  test('remembers how far it got, without skipping a job that was still running', async () => {
    const { sume, receiver, replica, submit, handled } = await setUpYesterday(kind, discovering());
    const slow = await submit('job');
    pad(sume, 250);
    await sume.advance(HOUR);
    pad(sume, 1);
    await receiver.drain();
    expect(lists(sume)).toHaveLength(3);

    await sume.finish(slow.request_id);
    const fresh = await submit('job', 'completed');
    const restarted = replica(discovering());
    await expect
      .poll(() => restarted.drain().then(() => keysOf(handled)), { interval: 300 })
      .toEqual(keysOf([slow, fresh]));
    expect(
      lists(sume)
        .slice(3)
        .filter(({ path }) => path.includes('starting_after')),
    ).toEqual([]);
  });

  test('a sweep that fails part-way resumes at its page', async () => {
    const { sume, receiver, replica, submit, handled } = await setUpYesterday(kind, discovering());
    const oldest = await submit('job', 'completed');
    pad(sume, 250);
    sume.intercept(() => (lists(sume).length === 3 ? refusal(500) : undefined));
    await receiver.drain();
    expect(handled).toEqual([]);
    await replica(discovering()).drain();
    expect(lists(sume).slice(3)).toEqual([lists(sume)[2]]);
    expect(keysOf(handled)).toEqual([oldest.key]);
  });

  test('replicas take turns to sweep', async () => {
    const { sume, replica, submit, handled } = await setUp(kind);
    await submit('job', 'completed');
    const options = { worker: {}, reconcile: { firstPollMs: 60_000, discover: all } };
    await Promise.all([1, 2, 3].map(() => replica(options).start()));
    await expect.poll(() => handled.length).toBe(1);
    expect(lists(sume)).toHaveLength(1);
  });

  test("runs come from the app's own list, and one that cannot be polled is skipped and logged", async () => {
    const { replica, submit, handled, logs } = await setUp(kind);
    const run = await submit('run', 'canceled');
    const runs = vi.fn(async () => [{ request_id: 'run_without_urls' }, run, run]);
    const receiver = replica(discovering({ runs }));
    await receiver.drain();
    await receiver.drain();
    expect(handled).toMatchObject([{ key: run.key, type: 'run.canceled' }]);
    expect(logs.filter(({ code }) => code === 'run_skipped')).toHaveLength(1);
    const [first, second] = runs.mock.calls.map(([query]) => query.since.getTime());
    expect(first).toBe(0);
    expect(second).toBeGreaterThan(Date.now() - HOUR);
  });
});

test.each([
  ['an empty page', () => Response.json({ data: { jobs: [] } })],
  ['a cursor that goes round', () => Response.json({ data: { jobs: [], next_cursor: 'again' } })],
  ['an HTML page', () => new Response('<h1>Sign in</h1>')],
  ['a refused cursor', () => refusal(400)],
])('%s in the middle of the list skips nothing', async (_what, answer) => {
  const { sume, receiver, submit, handled } = await setUpYesterday('memory', discovering());
  const oldest = await submit('job', 'completed');
  await sume.advance(HOUR);
  pad(sume, 100);
  sume.intercept(({ path }) => (path.includes('starting_after') ? answer() : undefined));
  await receiver.drain();
  expect(handled).toEqual([]);
  sume.intercept();
  await receiver.drain();
  expect(keysOf(handled)).toEqual([oldest.key]);
});

test('a job dated in the future, and entries that are not jobs, hide nothing', async () => {
  const { sume, receiver, submit, handled } = await setUp('memory', discovering());
  const jobs = [null, { id: 'job_undated' }, { id: 'job_future', created_at: '2999-01-01T00:00:00Z' }];
  sume.intercept(() => Response.json({ data: { jobs } }));
  await receiver.drain();
  sume.intercept();
  const job = await submit('job', 'completed');
  await receiver.drain();
  expect(keysOf(handled)).toEqual([job.key]);
});

test('a match that throws is logged, and its job is asked about again', async () => {
  const match = vi.fn(() => true).mockRejectedValueOnce(new Error('database down'));
  const { receiver, submit, handled, logs } = await setUp('memory', discovering({ match }));
  await submit('job', 'completed');
  await receiver.drain();
  expect(logs).toMatchObject([{ code: 'discovery_failed' }]);
  await receiver.drain();
  expect(handled).toHaveLength(1);
});

test('moving since back finds older work', async () => {
  const { sume, replica, submit, handled } = await setUpYesterday('memory', {});
  await submit('job', 'completed');
  await sume.advance(HOUR);
  pad(sume, 1);
  await replica(discovering({ since: sume.now() })).drain();
  expect(handled).toEqual([]);
  await replica(discovering()).drain();
  expect(handled).toHaveLength(1);
});

test('a list that hangs does not keep drain from work that is expected', async () => {
  const { sume, receiver, expected, handled } = await setUp('memory', discovering());
  await expected('job', 'completed');
  sume.intercept(({ path }) => (path.includes('?') ? new Promise(() => {}) : undefined));
  await receiver.drain({ timeoutMs: 4_000 });
  expect(handled).toHaveLength(1);
});

test('discovery is off unless asked for, and needs both since and match', async () => {
  const { sume, receiver, replica } = await setUp();
  await receiver.drain();
  expect(sume.requests).toEqual([]);
  expect(() => replica({ reconcile: { discover: { since: 0 } } })).toThrow('discover.match');
  expect(() => replica({ reconcile: { discover: { match: all.match } } })).toThrow('discover.since');
});
