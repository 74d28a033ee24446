import { setTimeout as sleep } from 'node:timers/promises';
import { SumeError } from '@org/sume-core';
import { memoryStore } from '@org/sume-testing';
import { afterEach, expect, test, vi } from 'vitest';
import { gate, intercepted, testReceiver } from '../../../tests/support/receiver.ts';

afterEach(() => vi.useRealTimers());

test('a receiver with no handlers claims nothing', async () => {
  const { receiver, deliver } = testReceiver();
  await deliver('a');
  await receiver.drain();
  expect(await receiver.inbox.get('job:a')).toMatchObject({ state: 'pending', attempts: 0 });
});

test('an unhandled event is taken up at any age, at no cost', async () => {
  let aheadMs = 0;
  const store = memoryStore({ now: () => Date.now() + aheadMs });
  const old = testReceiver({ store, handlers: { run: () => {} } });
  await old.deliver('a');
  await old.reaches('job:a', { state: 'unhandled' });
  await old.receiver.stop();
  aheadMs = 400 * 24 * 3_600_000;
  const { receiver } = testReceiver({ store, handlers: { job: () => {} } });
  expect(await receiver.drain()).toMatchObject({ processed: 1 });
  expect(await receiver.inbox.get('job:a')).toMatchObject({ state: 'done', attempts: 1 });
});

test('an event that is handled hours after it came still runs', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { receiver, deliver } = testReceiver({ handlers: { job: () => {} }, worker: false });
  await deliver('a');
  vi.setSystemTime(Date.now() + 5 * 3_600_000);
  expect(await receiver.health()).toMatchObject({ ok: false, store: 'up', overdue: true });
  expect(await receiver.drain()).toMatchObject({ processed: 1 });
  expect(await receiver.health()).toEqual({
    ok: true,
    ready: true,
    problems: [],
    refusals: [],
    store: 'up',
    overdue: false,
    waitingMs: 0,
  });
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

test('stop, start and stop during a delivery all settle, and the delivery is answered', async () => {
  const { open, opened } = gate();
  const store = intercepted(memoryStore(), (method, call) =>
    method === 'insert' ? opened.then(call) : call(),
  );
  const { receiver, deliver } = testReceiver({ store, handlers: { job: () => {} } });
  await receiver.start();
  const answer = deliver('a');
  const calls = [receiver.stop(), receiver.start(), receiver.stop(), receiver.start(), receiver.stop()];
  await sleep(20);
  open();
  await Promise.all(calls);
  expect(await answer).toMatchObject({ result: 'stored' });
  expect(await deliver('b')).toMatchObject({ error: 'stopping' });
  expect(await receiver.inbox.get('job:a')).toMatchObject({ state: 'pending', attempts: 0 });
});

test.each([{}, { run: () => {} }])(
  'a handler added after start() gets what is waiting: %j',
  async (handlers) => {
    const { receiver, deliver, reaches } = testReceiver({ handlers });
    await deliver('a');
    await reaches('job:a', { state: handlers.run ? 'unhandled' : 'pending' });
    receiver.addHandler('job', () => {});
    await expect.poll(() => receiver.inbox.get('job:a'), { timeout: 3_000 }).toMatchObject({ state: 'done' });
  },
);

test('stop() waits for worker.graceMs by default', async () => {
  const job = vi.fn(() => gate().opened);
  const { receiver, deliver, reaches } = testReceiver({ handlers: { job }, worker: { graceMs: 10 } });
  await deliver('a');
  await expect.poll(() => job.mock.calls.length).toBe(1);
  await receiver.stop();
  await reaches('job:a', { state: 'pending', attempts: 0 });
}, 5_000);

test('a delivery and a drain finish under fake timers', async () => {
  vi.useFakeTimers();
  const job = vi.fn();
  const { receiver, deliver } = testReceiver({ handlers: { job: { a: job, b: job } }, worker: false });
  await deliver('a');
  await receiver.drain();
  await receiver.stop();
  expect(job).toHaveBeenCalledTimes(2);
}, 5_000);

test('with `secret: false` it answers 404, and still works on the store', async () => {
  const store = memoryStore();
  await testReceiver({ store }).deliver('a');
  const { receiver, deliver } = testReceiver({ store, secret: false, handlers: { job: () => {} } });
  expect(await deliver('b')).toMatchObject({ status: 404 });
  expect(await receiver.drain()).toMatchObject({ processed: 1 });
});

test('the boot log says which handlers each type goes to', async () => {
  const [bill, notify, job] = [vi.fn(), vi.fn(), vi.fn()];
  const { receiver, notices } = testReceiver({ handlers: { 'job.completed': { bill, notify }, job } });
  await receiver.start();
  expect(notices).toMatchObject([
    { handlers: { 'job.completed': 'job.completed (bill, notify)', 'job.failed': 'job' } },
  ]);
});

test('a stop ends a drain that is running, and no handler starts after it', async () => {
  let starts = 0;
  const job = (_event, { signal }) => {
    starts += 1;
    return sleep(60_000, undefined, { signal });
  };
  const { receiver, deliver } = testReceiver({ worker: false, handlers: { job } });
  await deliver('a');
  const drained = receiver.drain({ timeoutMs: 2_000 });
  await expect.poll(() => starts).toBe(1);
  await receiver.stop({ graceMs: 0 });
  await drained;
  expect([starts, await receiver.inbox.get('job:a')]).toMatchObject([1, { state: 'pending', attempts: 0 }]);
});
