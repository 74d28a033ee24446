import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SumeError } from '@org/sume-core';
import { memoryStore } from '@org/sume-testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { gate, intercepted, testReceiver } from '../support/receiver.ts';
import { freshStore, STORES } from '../support/stores.ts';

afterEach(() => vi.useRealTimers());

describe.each(STORES)('%s', (kind) => {
  const setUp = (options) => testReceiver({ ...freshStore(kind), ...options });

  test('stop waits for handlers, and intake closes last', async () => {
    const { open, opened } = gate();
    const job = vi.fn(() => opened);
    const { receiver, deliver, reaches } = setUp({ handlers: { job } });
    await deliver('a');
    await expect.poll(() => job.mock.calls.length).toBe(1);
    const stopped = receiver.stop();
    expect(await deliver('b')).toMatchObject({ result: 'stored' });
    open();
    await stopped;
    expect(await deliver('c')).toMatchObject({
      status: 503,
      error: 'stopping',
      headers: { 'retry-after': '30' },
    });
    await reaches('job:a', { state: 'done' });
    await reaches('job:b', { state: 'pending', attempts: 0 });
    await receiver.start();
    await reaches('job:b', { state: 'done' });
    expect(await deliver('c')).toMatchObject({ result: 'stored' });
  });

  test('a handler that is cut off by a stop, or fails during one, pays no attempt', async () => {
    const { open, opened } = gate();
    const signals = {};
    const job = async ({ id }, { signal }) => {
      signals[id] = signal;
      await (id === 'fails'
        ? opened.then(() => Promise.reject(new Error('pool closed')))
        : once(signal, 'abort'));
    };
    const { receiver, deliver, reaches } = setUp({ handlers: { job }, retry: { attempts: 1 } });
    await Promise.all([deliver('fails'), deliver('slow')]);
    await expect.poll(() => Object.keys(signals).length).toBe(2);
    const stopped = receiver.stop({ graceMs: 100 });
    open();
    await stopped;
    expect(signals.slow.reason.code).toBe('receiver_stopping');
    for (const key of ['job:fails', 'job:slow']) await reaches(key, { state: 'pending', attempts: 0 });
  });

  test('with `worker: false`, nothing runs until a drain', async () => {
    const job = vi.fn();
    const { receiver, deliver } = setUp({ handlers: { job }, worker: false });
    await Promise.all(Array.from({ length: 35 }, (_, index) => deliver(`${index}`)));
    await sleep(50);
    expect(job).not.toHaveBeenCalled();
    const reports = await Promise.all([receiver.drain(), receiver.drain()]);
    expect([reports[0].timedOut, job.mock.calls.length]).toEqual([false, 35]);
    expect(await receiver.inbox.stats()).toMatchObject({ done: 35, pending: 0, running: 0 });
  });

  test('a drain that runs out of time aborts its handler and leaves nothing leased', async () => {
    const { receiver, deliver } = setUp({
      handlers: { job: (_event, ctx) => once(ctx.signal, 'abort') },
      worker: false,
    });
    await deliver('a');
    expect(await receiver.drain({ timeoutMs: 1000 })).toMatchObject({ timedOut: true });
    expect(await receiver.inbox.get('job:a')).toMatchObject({
      state: 'pending',
      attempts: 1,
      lastError: expect.stringContaining('drain()'),
    });
  });
});

test('a receiver with no handlers claims nothing', async () => {
  const { receiver, deliver } = testReceiver();
  await deliver('a');
  await receiver.drain();
  expect(await receiver.inbox.get('job:a')).toMatchObject({ state: 'pending', attempts: 0 });
});

test('an unhandled event that is over an hour old waits for a retry by hand', async () => {
  let aheadMs = 0;
  const store = memoryStore({ now: () => Date.now() + aheadMs });
  const old = testReceiver({ store, handlers: { run: () => {} } });
  await old.deliver('a');
  await old.reaches('job:a', { state: 'unhandled' });
  await old.receiver.stop();
  aheadMs = 3_601_000;
  const { receiver } = testReceiver({ store, handlers: { job: () => {} } });
  expect(await receiver.drain()).toMatchObject({ processed: 0 });
  await receiver.inbox.retry('job:a');
  expect(await receiver.drain()).toMatchObject({ processed: 1 });
});

test('an event that is handled hours after it came still runs', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { receiver, deliver } = testReceiver({ handlers: { job: () => {} }, worker: false });
  await deliver('a');
  vi.setSystemTime(Date.now() + 5 * 3_600_000);
  expect(await receiver.health()).toMatchObject({ ok: false, store: 'up', overdue: true });
  expect(await receiver.drain()).toMatchObject({ processed: 1 });
  expect(await receiver.health()).toEqual({ ok: true, store: 'up', overdue: false, waitingMs: 0 });
});

test('a misconfigured store rejects start, and deliveries get a 503', async () => {
  const store = { open: () => Promise.reject(new SumeError('schema_too_new', 'Upgrade.')) };
  const { receiver, deliver } = testReceiver({ store });
  await expect(receiver.start()).rejects.toMatchObject({ code: 'schema_too_new' });
  expect(await deliver('a')).toMatchObject({ status: 503, error: 'store_unavailable' });
});

test('a store that is down at boot is logged, and the receiver recovers unaided', async () => {
  let isUp = false;
  const memory = memoryStore();
  const store = { open: (options) => (isUp ? memory.open(options) : Promise.reject(new Error('refused'))) };
  const { receiver, deliver, reaches, logs } = testReceiver({ store, handlers: { job: () => {} } });
  await receiver.start();
  expect(logs).toMatchObject([{ level: 'error', code: 'store_failing', error: 'refused' }]);
  expect(await deliver('a')).toMatchObject({ status: 503 });
  expect(await receiver.health()).toMatchObject({ ok: false, store: 'down', error: 'refused' });
  isUp = true;
  expect(await deliver('a')).toMatchObject({ result: 'stored' });
  await reaches('job:a', { state: 'done' });
});

test('an idle receiver makes at most 12 store calls a minute, with the reconciler on', async () => {
  vi.useFakeTimers();
  const calls = [];
  const store = intercepted(memoryStore(), (method, call) => calls.push(method) && call());
  const reconcile = { apiKey: 'key', baseUrl: 'http://127.0.0.1:1' };
  const { receiver } = testReceiver({ store, reconcile, handlers: { job: () => {} } });
  await receiver.start();
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  expect(calls.length).toBeGreaterThan(10);
  expect(calls.length).toBeLessThanOrEqual(120);
});

test('old bodies are pruned in the background', async () => {
  const { deliver, reaches } = testReceiver({ handlers: { job: () => {} }, retentionMs: 1 });
  await deliver('a');
  await reaches('job:a', { state: 'done', event: undefined });
});
