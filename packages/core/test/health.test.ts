import { openInbox } from '@org/sume-core';
import { memoryStore } from '@org/sume-testing';
import { afterEach, expect, test, vi } from 'vitest';
import { intercepted, testReceiver } from '../../../tests/support/receiver.ts';
import { setUpOrders } from './support/ordering.ts';
import { refusal, setUp } from './support/rig.ts';

afterEach(() => vi.useRealTimers());

const MINUTE = 60_000;
const codes = async (source) => (await source.health()).problems.map(({ code }) => code);

test('a store that takes no writes is not ready, recovers with no traffic, and is logged each time', async () => {
  let isReadOnly = false;
  const store = intercepted(memoryStore(), (method, call) =>
    isReadOnly && method === 'check' ? Promise.reject(new Error('It is a standby.')) : call(),
  );
  const { receiver, logs } = testReceiver({ store });
  for (const _outage of [1, 2]) {
    isReadOnly = true;
    await receiver.health();
    expect(await receiver.health()).toMatchObject({
      ok: false,
      ready: false,
      store: 'up',
      problems: [
        { code: 'store_unwritable', message: expect.stringContaining('standby'), since: expect.any(Date) },
      ],
    });
    isReadOnly = false;
    expect(await receiver.health()).toMatchObject({ ok: true, ready: true, problems: [] });
  }
  expect(logs.map(({ code }) => code)).toEqual(['store_unwritable', 'store_unwritable']);
});

test('a receiver in maintenance, or stopped, is not ready', async () => {
  const { receiver } = testReceiver();
  receiver.maintenance();
  expect(await receiver.health()).toMatchObject({ ready: false, problems: [{ code: 'maintenance' }] });
  await receiver.stop();
  expect(await receiver.health()).toMatchObject({ ready: false, problems: [{ code: 'stopped' }] });
  await receiver.start();
  expect(await receiver.health()).toMatchObject({ ok: true, ready: true });
});

test('a store that comes back empty or unsafe is a problem, and is logged with no call of health()', async () => {
  vi.useFakeTimers();
  const changes = {};
  const store = intercepted(memoryStore(), async (method, call) =>
    Object.assign((await call()) ?? {}, changes[method]),
  );
  const { receiver, logs } = testReceiver({ store });
  await receiver.start();
  await vi.advanceTimersByTimeAsync(10);
  Object.assign(changes, { summary: { createdAt: 1 }, check: { unsafe: 'Turn fsync on.' } });
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(logs.map(({ code }) => code).sort()).toEqual(['store_reset', 'store_unsafe']);
  expect(await receiver.health()).toMatchObject({ ok: false, ready: true });
});

test('a revoked key shows in other processes and tools, until any process is let in again', async () => {
  const { sume, store, name, receiver, replica, expected } = await setUp();
  const { key } = await expected('job', 'completed');
  sume.intercept(() => refusal(401));
  await receiver.drain();
  await receiver.stop();
  const inbox = openInbox({ store, name });
  expect(await inbox.health()).toMatchObject({
    ok: false,
    problems: [{ code: 'api_unauthorized', message: expect.stringContaining('SUME_API_KEY') }],
  });
  sume.intercept();
  await inbox.retry(key);
  await replica().drain();
  expect(await codes(inbox)).toEqual([]);
  await inbox.close();
});

test('expectations and submissions that no process works on are problems, and leave it ready', async () => {
  const { receiver, replica, order, skew } = await setUpOrders('memory', { worker: false });
  await order('a');
  await receiver.expectJob({ id: 'b' });
  skew.ms = 20 * MINUTE;
  const keyless = replica({ reconcile: false, webhookUrl: undefined, worker: false });
  expect(await codes(keyless)).toEqual(['expectations_overdue', 'submissions_overdue']);
  expect(await keyless.health()).toMatchObject({ ok: false, ready: true });
  await receiver.drain();
  expect(await codes(keyless)).toEqual([]);
});

test('submissions that wait for room at Sume are no problem', async () => {
  const { receiver, order, skew, accepted } = await setUpOrders(
    'memory',
    { reconcile: { firstPollMs: 60 * MINUTE } },
    { maxOpenJobs: 1 },
  );
  await accepted(await order('a'));
  await order('b');
  await receiver.drain();
  skew.ms = 2 * MINUTE;
  expect(await codes(receiver)).toEqual([]);
});

test('refused deliveries are counted in the store in a few writes, and change neither ok nor ready', async () => {
  vi.useFakeTimers();
  const shared = memoryStore();
  let writes = 0;
  const store = intercepted(shared, (method, call) => {
    writes += Number(method === 'swapNote');
    return call();
  });
  const wrong = testReceiver({ store, secret: 'another' });
  for (let count = 0; count < 1_000; count++) {
    await (count % 10 ? wrong.deliver('a') : wrong.receiver.receive({ headers: {}, body: '{}' }));
    await vi.advanceTimersByTimeAsync(20);
  }
  await vi.advanceTimersByTimeAsync(10_000);
  expect(writes).toBeLessThanOrEqual(6);
  const right = testReceiver({ store: shared });
  expect(await right.receiver.health()).toMatchObject({
    ok: true,
    ready: true,
    problems: [
      {
        code: 'deliveries_refused',
        level: 'warning',
        message: expect.stringContaining('SUME_WEBHOOK_SECRET'),
      },
    ],
    refusals: [
      { code: 'signature_mismatch', count: 900 },
      { code: 'signature_missing', count: 100 },
    ],
  });
  await right.deliver('a');
  expect(await right.receiver.health()).toMatchObject({
    problems: [],
    refusals: [{ count: 900 }, { count: 100 }],
  });
});

test('the first refusal sets no negative timer, which newer versions of Node warn about', async () => {
  const setTimer = vi.spyOn(globalThis, 'setTimeout');
  const { receiver } = testReceiver({ worker: false });
  await receiver.receive({ headers: {}, body: '{}' });
  const delays = setTimer.mock.calls.map(([, ms]) => ms);
  setTimer.mockRestore();
  expect(Math.min(...delays)).toBe(0);
});
