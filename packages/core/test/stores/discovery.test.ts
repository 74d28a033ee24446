import { describe, expect, test, vi } from 'vitest';
import { STORES } from '#stores';
import { all, discovering, HOUR, keysOf, lists, pad, setUpYesterday } from '../support/discovering.ts';
import { refusal, setUp } from '../support/rig.ts';

describe.each(STORES)('%s', (kind) => {
  test.each([
    [{ since: 0 }, 1, ['backfill_unset']],
    [{ since: 0, backfill: false }, 1, []],
    [{}, 1, []],
    [{ backfill: true }, 2, []],
  ])('on a new store, %j takes %i of an older and a newer job', async (discover, taken, warnings) => {
    const options = { reconcile: { discover: { match: all.match, ...discover } } };
    const { sume, receiver, submit, handled, logs } = await setUpYesterday(kind, options);
    await submit('job', 'completed');
    await receiver.start();
    await sume.advance(Date.now() + 10 - sume.now());
    const newer = await submit('job', 'completed');
    await receiver.drain();
    expect(handled).toHaveLength(taken);
    expect(keysOf(handled)).toContain(newer.key);
    expect(logs.map(({ code }) => code)).toEqual(warnings);
  });

  test("takes only this app's webhook jobs since the date that never reported", async () => {
    const { sume, receiver, replica, connect, submit, handled } = await setUpYesterday(kind, {});
    await submit('job', 'completed', { app: 'mine' });
    await sume.advance(HOUR);
    const missed = await submit('job', 'failed', { app: 'mine' });
    await submit('job', 'completed', { app: 'theirs' });
    await submit('job', 'completed', { app: 'mine', webhook_url: null });
    connect(receiver);
    const reported = await submit('job', 'completed', { app: 'mine' });
    await receiver.expectJob(reported);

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
    const { sume, receiver, replica, submit, handled, sweepIsDue } = await setUpYesterday(
      kind,
      discovering(),
    );
    const oldest = await submit('job', 'completed');
    pad(sume, 250);
    sume.intercept(() => (lists(sume).length === 3 ? refusal(500) : undefined));
    await receiver.drain();
    expect(handled).toEqual([]);
    await sweepIsDue();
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
    const { replica, submit, handled, logs, sweepIsDue } = await setUp(kind);
    const run = await submit('run', 'canceled');
    const runs = vi.fn(async () => [{ request_id: 'run_without_urls' }, run, run]);
    const receiver = replica(discovering({ runs }));
    await receiver.drain();
    await sweepIsDue();
    await receiver.drain();
    expect(handled).toMatchObject([{ key: run.key, type: 'run.canceled' }]);
    expect(logs.filter(({ code }) => code === 'run_skipped')).toHaveLength(1);
    const [first, second] = runs.mock.calls.map(([query]) => query.since.getTime());
    expect(first).toBe(0);
    expect(second).toBeGreaterThan(Date.now() - HOUR);
  });
});
