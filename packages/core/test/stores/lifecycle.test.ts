import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { freshStore, STORES } from '#stores';
import { gate, testReceiver } from '../../../../tests/support/receiver.ts';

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
