import { SumeError } from '@org/sume-core';
import { jobCompleted, memoryStore, signedRequest } from '@org/sume-testing';
import { afterEach, expect, test, vi } from 'vitest';
import { gate, intercepted, secret, testReceiver } from '../../../tests/support/receiver.ts';

afterEach(() => vi.useRealTimers());

const onCall = (name, around) =>
  intercepted(memoryStore(), (method, call, [rows]) => (method === name ? around(call, rows) : call()));
const onInsert = (around) => onCall('insert', around);
const ids = (count) => Array.from({ length: count }, (_, index) => `${index}`);

test('deliveries in flight share a commit', async () => {
  const sizes = [];
  const { deliver } = testReceiver({
    store: onInsert((call, events) => sizes.push(events.length) && call()),
  });
  await Promise.all(ids(20).map(deliver));
  expect(sizes).toEqual([20]);
});

test('a lone delivery is stored and handled without waiting for any timer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval'] });
  const { open, opened } = gate();
  const { receiver, deliver } = testReceiver({ handlers: { job: open } });
  await receiver.start();
  expect(await deliver('a')).toMatchObject({ result: 'stored' });
  await opened;
  await vi.advanceTimersByTimeAsync(100);
});

test('no delivery, nor a copy of it, is answered before its commit', async () => {
  const { open, opened } = gate();
  const commit = vi.fn((call) => opened.then(call));
  const { deliver } = testReceiver({ store: onInsert(commit) });
  const answered = vi.fn();
  const answers = Promise.all([deliver('a').then(answered), deliver('a').then(answered)]);
  await expect.poll(() => commit.mock.calls.length).toBe(1);
  expect(answered).not.toHaveBeenCalled();
  open();
  await answers;
});

test('one bad row never fails its neighbours', async () => {
  const store = onInsert((call, inserts) =>
    inserts.some(({ key }) => key === 'job:7')
      ? Promise.reject(new SumeError('row_rejected', 'bad row'))
      : call(),
  );
  const { receiver, deliver } = testReceiver({ store, handlers: { job: () => {} } });
  const answers = await Promise.all(ids(20).map(deliver));
  expect(answers.map((answer) => answer.status)).toEqual(ids(20).map((id) => (id === '7' ? 503 : 200)));
  await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 19 });
});

test('a store that never answers gets every delivery a 503 within five seconds', async () => {
  vi.useFakeTimers();
  const { deliver } = testReceiver({ store: onInsert(() => gate().opened) });
  const answers = [];
  for (const id of ids(5000)) deliver(id).then((answer) => answers.push(answer));
  await vi.advanceTimersByTimeAsync(1);
  expect(answers.map((answer) => answer.error)).toEqual(Array(5000 - 4096).fill('intake_full'));
  await vi.advanceTimersByTimeAsync(4_900);
  expect(answers.filter((answer) => answer.status === 503 && answer.headers['retry-after'])).toHaveLength(
    5000,
  );
});

test('an outcome that meets an outage is recorded afterwards, and the handler is not run again', async () => {
  let failures = 0;
  const store = onCall('commit', (call, updates) =>
    updates.length > 0 && ++failures < 3 ? Promise.reject(new Error('down')) : call(),
  );
  const { deliver, reaches } = testReceiver({ store, handlers: { job: () => {} } });
  await deliver('a');
  await reaches('job:a', { state: 'done', attempts: 1 });
  expect(failures).toBe(3);
});

test('maintenance answers 503 with the chosen Retry-After, until it is ended', async () => {
  const { receiver, deliver } = testReceiver();
  receiver.maintenance({ retryAfterSeconds: 1800 });
  expect(await deliver('a')).toMatchObject({
    status: 503,
    error: 'maintenance',
    headers: { 'retry-after': '1800' },
  });
  receiver.maintenance(false);
  expect(await deliver('a')).toMatchObject({ result: 'stored' });
});

test('junk cannot flood the log, and neither a body nor the secret reaches it', async () => {
  const { receiver, logs } = testReceiver();
  const headers = {
    'x-sume-webhook-timestamp': '1',
    'x-sume-webhook-signature': `sume-v1=${'0'.repeat(64)}`,
  };
  for (const id of ids(500)) await receiver.receive({ headers, body: `{"private":${id}}` });
  expect(logs).toMatchObject([{ code: 'signature_mismatch' }]);
  expect(JSON.stringify(logs)).not.toMatch(new RegExp(`private|${secret}`));
});

test('a secret that is an unexpanded variable verifies nothing, and the log says why', async () => {
  const guess = ['$', '{SUME_WEBHOOK_SECRET}'].join('');
  const { receiver, deliver, logs } = testReceiver({ secret: [secret, guess] });
  expect(await receiver.receive(signedRequest(jobCompleted(), { secret: guess }))).toMatchObject({
    status: 401,
  });
  expect(await deliver('a')).toMatchObject({ status: 200 });
  expect(logs.at(-1).message).toContain('never expanded');
});
