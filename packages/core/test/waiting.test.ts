import { setTimeout as sleep } from 'node:timers/promises';
import { PermanentError } from '@org/sume-core';
import { memoryStore, runCompleted } from '@org/sume-testing';
import { afterEach, expect, test, vi } from 'vitest';
import { intercepted, testReceiver } from '../../../tests/support/receiver.ts';

afterEach(() => vi.useRealTimers());

test('it resolves for each way to end, before or after the call', async () => {
  const job = ({ id }) => id === 'dead' && Promise.reject(new PermanentError('no'));
  const { receiver, deliver } = testReceiver({ handlers: { job } });
  const keys = await Promise.all(['done', 'dead', 'discarded'].map((id) => receiver.expectJob({ id })));
  const waitAll = () => Promise.all(keys.map(async (key) => (await receiver.waitFor(key)).state));
  const early = waitAll();
  await sleep(100);
  await Promise.all([deliver('done'), deliver('dead'), receiver.inbox.discard('job:discarded')]);
  for (const states of [await early, await waitAll()]) expect(states).toEqual(['done', 'dead', 'discarded']);
}, 4_000);

test('an unknown key has five seconds to appear, and an unhandled event thirty to be taken', async () => {
  vi.useFakeTimers();
  const { receiver, deliver } = testReceiver({ handlers: { job: () => {} } });
  await deliver(runCompleted({ id: 'r' }));
  const outcomes = {};
  for (const key of ['job:late', 'job:never', 'run:r'])
    receiver
      .waitFor(key)
      .then(
        ({ state }) => state,
        ({ code }) => code,
      )
      .then((outcome) => Object.assign(outcomes, { [key]: outcome }));
  await vi.advanceTimersByTimeAsync(4_000);
  await deliver('late');
  await vi.advanceTimersByTimeAsync(24_000);
  expect(outcomes).toEqual({ 'job:late': 'done', 'job:never': 'key_unknown' });
  await vi.advanceTimersByTimeAsync(8_000);
  expect(outcomes['run:r']).toBe('unhandled');
});

test("it rejects at its signal and at stop, and one caller's abort leaves the others waiting", async () => {
  const { receiver } = testReceiver();
  const key = await receiver.expectJob({ id: 'a' });
  const other = receiver.waitFor(key).catch(({ code }) => code);
  await expect(receiver.waitFor(key, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  await expect(receiver.waitFor('a')).rejects.toMatchObject({ code: 'key_unknown' });
  await receiver.stop();
  expect(await other).toBe('receiver_stopping');
  await expect(receiver.waitFor(key)).rejects.toMatchObject({ code: 'receiver_stopping' });
});

test('10,000 callers share a few store calls a second, and hear of an ending without waiting for a poll', async () => {
  vi.useFakeTimers();
  const shared = memoryStore();
  const calls = [];
  const { receiver } = testReceiver({
    store: intercepted(shared, (method, call) => calls.push(method) && call()),
  });
  const worker = testReceiver({ store: shared, handlers: { job: () => {} } });
  const keys = await Promise.all(
    Array.from({ length: 10_000 }, (_, id) => receiver.expectJob({ id: `${id}` })),
  );
  const heard = [];
  for (const key of keys)
    receiver.waitFor(key).then(
      () => heard.push(key),
      () => {},
    );
  await vi.advanceTimersByTimeAsync(1_000);
  calls.length = 0;
  await vi.advanceTimersByTimeAsync(10_050);
  expect(calls.length).toBeLessThan(30);
  await worker.deliver('7');
  await vi.advanceTimersByTimeAsync(100);
  expect(heard).toEqual(['job:7']);
});

test('it outlasts an outage of the store, and works with no notifications', async () => {
  let isDown = false;
  const shared = memoryStore();
  const failing = intercepted(shared, (_method, call) =>
    isDown ? Promise.reject(new Error('down')) : call(),
  );
  const { receiver } = testReceiver({
    store: { open: async (options) => ({ ...(await failing.open(options)), watch: undefined }) },
  });
  const waited = receiver.waitFor(await receiver.expectJob({ id: 'a' }));
  await sleep(100);
  isDown = true;
  await testReceiver({ store: shared, handlers: { job: () => {} } }).deliver('a');
  await sleep(600);
  isDown = false;
  expect(await waited).toMatchObject({ state: 'done' });
}, 4_000);

test('many callers can share one signal without a warning from Node', async () => {
  const emitWarning = vi.spyOn(process, 'emitWarning');
  const { receiver } = testReceiver();
  const controller = new AbortController();
  const waits = Array.from({ length: 20 }, (_, n) =>
    receiver.waitFor(`job:${n}`, { signal: controller.signal }),
  );
  controller.abort();
  expect((await Promise.allSettled(waits)).filter(({ status }) => status === 'rejected')).toHaveLength(20);
  expect(emitWarning).not.toHaveBeenCalled();
});
