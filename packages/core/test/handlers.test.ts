import { jobCompleted, jobFailed, memoryStore, runCompleted } from '@org/sume-testing';
import { expect, test, vi } from 'vitest';
import { testReceiver } from '../../../tests/support/receiver.ts';

const _throwing = (thrown) => () => Promise.reject(thrown);

test('the most specific key gets an event, and no other does', async () => {
  const seen = [];
  const handlers = Object.fromEntries(
    ['job.completed', 'job', 'fallback'].map((key) => [key, (event) => seen.push(`${key} ${event.id}`)]),
  );
  const { receiver, deliver } = testReceiver({ handlers });
  for (const body of [jobCompleted({ id: 'a' }), jobFailed({ id: 'b' }), runCompleted({ id: 'c' })])
    await deliver(body);
  await receiver.drain();
  expect(seen).toEqual(['job.completed a', 'job b', 'fallback c']);
});

test('a handler starts only after its delivery has been answered', async () => {
  const answered = new Set();
  const early = [];
  const { receiver, deliver } = testReceiver({
    handlers: { job: ({ id }) => answered.has(id) || early.push(id) },
  });
  await receiver.start();
  const send = async (lane) => {
    for (let n = 0; n < 50; n += 1) await deliver(`${lane}-${n}`).then(() => answered.add(`${lane}-${n}`));
  };
  await Promise.all(Array.from({ length: 40 }, (_, lane) => send(lane)));
  await receiver.drain();
  expect([early, (await receiver.inbox.stats()).done]).toEqual([[], 2000]);
});

test('waits double from baseMs up to capMs, with jitter in the upper half', async () => {
  vi.useFakeTimers();
  try {
    for (const [random, expected] of [
      [0, [500, 1000, 1500, 1500]],
      [1, [1000, 2000, 3000, 3000]],
    ]) {
      const times = [];
      const job = () => Promise.reject(times.push(Date.now()));
      const { deliver } = testReceiver({
        handlers: { job },
        retry: { attempts: 5, baseMs: 1000, capMs: 3000 },
        clock: { random: () => random },
      });
      const answer = deliver('a');
      await vi.advanceTimersByTimeAsync(20_000);
      await answer;
      expect(times.slice(1).map((time, index) => Math.floor((time - times[index]) / 100) * 100)).toEqual(
        expected,
      );
    }
  } finally {
    vi.useRealTimers();
  }
});

test('of events that keep losing their leases, only one that loses a lease by itself ends dead', async () => {
  const store = memoryStore();
  const idle = testReceiver({ store });
  await Promise.all(['a', 'b'].map(idle.deliver));
  const crashing = await store.open({ name: 'default', create: true });
  const crash = (limit) =>
    crashing.commit([], [{ queue: 'events', limit, maxBytes: 1e6, types: [], token: 1, leaseMs: 0 }]);
  for (let count = 0; count < 9; count++) await crash(2);
  const retry = { attempts: 3, baseMs: 60_000 };
  const { receiver } = testReceiver({ store, handlers: { job: () => {} }, retry, worker: false });
  await receiver.drain();
  expect(await receiver.inbox.stats()).toMatchObject({ pending: 2, dead: 0 });
  await receiver.inbox.retry('job:a');
  for (let count = 0; count < 9; count++) await crash(1);
  await receiver.drain();
  expect(await receiver.inbox.stats()).toMatchObject({ pending: 1, dead: 1 });
});
