import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { PermanentError, RetryAfterError } from '@org/sume-core';
import { jobFailed, runCompleted } from '@org/sume-testing';
import { describe, expect, test, vi } from 'vitest';
import { freshStore, STORES } from '#stores';
import { gate, intercepted, testReceiver } from '../../../../tests/support/receiver.ts';
import { setUp } from '../support/rig.ts';

const ids = (count) => Array.from({ length: count }, (_, index) => `${index}`);

describe.each(STORES)('%s', (kind) => {
  test.each([
    ['a lazy start', {}],
    ['a drain', false],
  ])("after %s, no handler, onDead, match or log line has a request's context", async (_how, worker) => {
    const tenant = new AsyncLocalStorage();
    const seen = new Map();
    const note = (where) => seen.set(where, [...(seen.get(where) ?? []), tenant.getStore()]);
    const log = () => note('log');
    const job = () => {
      note('handler');
      tenant.enterWith('another handler');
      throw new PermanentError('no');
    };
    const match = () => note('match') && false;
    const options = {
      worker,
      handlers: { job },
      onDead: () => note('onDead'),
      logger: { info: log, warn: log, error: log },
    };
    const { replica, submit } = await setUp(kind);
    await submit('job');
    const receiver = tenant.run('first', () =>
      replica({ ...options, reconcile: { discover: { backfill: true, match } } }),
    );
    const works = [await submit('job', 'completed'), await submit('job', 'completed')];
    await tenant.run('second', async () => {
      await receiver.receive({ headers: {}, body: '{}' });
      await Promise.all(works.map((work) => receiver.expectJob(work)));
      if (!worker) await receiver.drain();
    });
    await expect.poll(() => [seen.get('onDead')?.length, seen.has('match')]).toEqual([2, true]);
    expect([...seen.keys()].sort()).toEqual(['handler', 'log', 'match', 'onDead']);
    expect(new Set([...seen.values()].flat())).toEqual(new Set([undefined]));
  });

  test('a worker that has the handler promptly takes what another left unhandled', async () => {
    const shared = freshStore(kind);
    const [runs, jobs] = ['run', 'job'].map((key) =>
      testReceiver({ ...shared, handlers: { [key]: () => {} } }),
    );
    await Promise.all([runs, jobs].map(({ receiver }) => receiver.start()));
    for (const id of ids(5)) await Promise.all([runs.deliver(id), jobs.deliver(runCompleted({ id }))]);
    // The idle poll is ten seconds away.
    await expect.poll(() => runs.receiver.inbox.stats(), { timeout: 6_000 }).toMatchObject({ done: 10 });
    expect((await runs.receiver.inbox.list()).items.map(({ attempts }) => attempts)).toEqual(
      Array(10).fill(1),
    );
  });

  test('in a backlog, no more events are claimed than have started', async () => {
    const shared = freshStore(kind);
    await Promise.all(ids(400).map(testReceiver(shared).deliver));
    let started = 0;
    const job = () => ++started > 300 && gate().opened;
    const { receiver } = testReceiver({ ...shared, handlers: { job } });
    await receiver.start();
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 300, running: 10, pending: 90 });
    expect(started).toBe(310);
  });

  test('a process whose store was away for over a lease never runs an event twice at once', async () => {
    const { store, name } = freshStore(kind);
    let isAway = false;
    const failing = intercepted(store, (_method, call) =>
      isAway ? Promise.reject(new Error('away')) : call(),
    );
    const { open, opened } = gate();
    const job = vi.fn(() => opened);
    const { deliver, reaches } = testReceiver({
      store: failing,
      name,
      handlers: { job },
      worker: { leaseMs: 300 },
    });
    await deliver('a');
    await expect.poll(() => job.mock.calls.length).toBe(1);
    isAway = true;
    await expect.poll(() => job.mock.calls[0][1].signal.reason?.code).toBe('lease_lost');
    // Another process claims it and dies, so that the first cannot simply renew.
    const other = await store.open({ name, create: true });
    const request = { queue: 'events', limit: 1, maxBytes: 1, types: [], token: 1, leaseMs: 1 };
    await expect.poll(async () => (await other.commit([], [request])).claimed[0].claims.length).toBe(1);
    await other.close();
    isAway = false;
    await reaches('job:a', { state: 'running', attempts: 3 });
    await sleep(100);
    open();
    await reaches('job:a', { state: 'done' });
    expect(job).toHaveBeenCalledOnce();
  });

  test('asking to wait brings no death before the span of the schedule, and spends no attempt', async () => {
    const job = ({ id }, { attempt }) => {
      if (id === 'forever' || attempt <= 6) throw new RetryAfterError(5);
      if (attempt === 7) throw new Error('one real failure');
    };
    const retry = { attempts: 3, baseMs: 700, capMs: 700 };
    const { receiver, deliver, reaches } = testReceiver({ ...freshStore(kind), handlers: { job }, retry });
    await Promise.all([deliver('throttled'), deliver('forever')]);
    await reaches('job:throttled', { state: 'done', attempts: 8 });
    await reaches('job:forever', { state: 'dead' });
    const { receivedAt, endedAt, failures } = await receiver.inbox.get('job:forever');
    expect(endedAt - receivedAt).toBeGreaterThanOrEqual(1_400);
    expect(failures.length).toBeLessThanOrEqual(20);
  });

  test('an onDead that hangs holds up neither events nor a later drain', async () => {
    const handlers = { 'job.failed': () => Promise.reject(new PermanentError('no')), job: () => {} };
    const options = { handlers, onDead: () => gate().opened, worker: false };
    const { receiver, deliver } = testReceiver({ ...freshStore(kind), ...options });
    await deliver(jobFailed());
    expect(await receiver.drain({ timeoutMs: 1_500 })).toMatchObject({ processed: 1, timedOut: true });
    await deliver('b');
    expect(await receiver.drain({ timeoutMs: 1_500 })).toMatchObject({ processed: 1, timedOut: false });
  });

  test('an entry keeps its last 20 failures, and when it was handled', async () => {
    const job = (_event, { attempt }) => attempt <= 22 && Promise.reject(new Error(`boom ${attempt}`));
    const { receiver, deliver, reaches } = testReceiver({
      ...freshStore(kind),
      handlers: { job },
      retry: { attempts: 30, capMs: 0 },
    });
    await deliver('a');
    await reaches('job:a', { state: 'done', handledAt: expect.any(Date) });
    const { failures } = await receiver.inbox.get('job:a');
    expect(failures.map(({ attempt }) => attempt)).toEqual(ids(20).map((id) => Number(id) + 3));
    expect(failures[0]).toEqual({
      attempt: 3,
      at: expect.any(Date),
      durationMs: expect.any(Number),
      handler: null,
      error: 'boom 3',
    });
  });

  test('pruning leaves no error, step or meta, even a meta that comes later', async () => {
    const job = async (_event, ctx) => {
      await ctx.step('private', () => 'private');
      if (ctx.attempt === 1) throw new Error('private');
    };
    const options = { handlers: { job }, retry: { baseMs: 0 }, retentionMs: 0, worker: false };
    const { receiver, deliver } = testReceiver({ ...freshStore(kind), ...options });
    await deliver('a');
    expect(await receiver.drain()).toMatchObject({ processed: 2, pruned: 1 });
    await receiver.expectJob({ request_id: 'a' }, { meta: 'private' });
    const entry = await receiver.inbox.get('job:a');
    expect([entry.state, JSON.stringify(entry).includes('private')]).toEqual(['done', false]);
  });
});
