import { setTimeout as sleep } from 'node:timers/promises';
import { metrics } from '@opentelemetry/api';
import { jobCompleted, jobFailed, startFakeSume } from '@org/sume-testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { setUpOrders } from './support/ordering.ts';
import { deliver, fail, receiverWith, registerSdk, secret, watchedStore } from './support/sdk.ts';

it('counts deliveries by result, and refusals by reason', async () => {
  const sdk = registerSdk();
  const receiver = receiverWith({ maxBodyBytes: 2_000 });
  const body = jobCompleted();
  for (const sent of [body, body, body, '[]', 'x'.repeat(2_001)]) await deliver(receiver, sent);
  await deliver(receiver, body, { secret: 'wrong' });

  expect(await sdk.read('sume.deliveries', 'sume.result', 'sume.reason')).toEqual({
    stored: 1,
    duplicate: 2,
    'refused body_invalid': 1,
    'refused body_too_large': 1,
    'refused signature_mismatch': 1,
  });
});

it('measures acknowledgement in seconds, the commit included', async () => {
  const sdk = registerSdk();
  const receiver = receiverWith({ store: watchedStore('insert', () => sleep(60)) });
  const startedAt = performance.now();
  await deliver(receiver, jobCompleted());
  const elapsedSeconds = (performance.now() - startedAt) / 1000;

  const { stored } = await sdk.read('sume.acknowledgement.duration', 'sume.result');
  expect(stored.count).toBe(1);
  expect(stored.sum).toBeGreaterThan(0.05);
  expect(stored.sum).toBeLessThanOrEqual(elapsedSeconds);
  expect(stored.buckets.boundaries).toContain(0.005);
});

it("reports each receiver's backlog and the age of its oldest pending event", async () => {
  const sdk = registerSdk();
  const busy = receiverWith({ name: 'busy' });
  await Promise.all([busy.start(), receiverWith({ name: 'idle' }).start()]);
  const startedAt = Date.now();
  await deliver(busy, jobCompleted());
  await sleep(60);
  await deliver(busy, jobCompleted());

  const counts = await sdk.read('sume.inbox', 'sume.receiver', 'sume.state');
  expect(counts).toMatchObject({ 'busy pending': 2, 'busy dead': 0, 'idle pending': 0 });
  const age = await sdk.read('sume.backlog.age', 'sume.receiver');
  expect(age.idle).toBe(0);
  expect(age.busy).toBeGreaterThan(0.05);
  expect(age.busy).toBeLessThanOrEqual((Date.now() - startedAt) / 1000);
});

it('counts attempts by outcome, and an event as dead once', async () => {
  const sdk = registerSdk();
  const handlers = { 'job.completed'() {}, 'job.failed': () => fail(new Error('down')) };
  const receiver = receiverWith({ handlers, retry: { attempts: 3, baseMs: 1 } });
  await deliver(receiver, jobCompleted());
  await deliver(receiver, jobFailed());

  await expect.poll(() => sdk.read('sume.dead', 'sume.state')).toEqual({ dead: 1 });
  expect(await sdk.read('sume.attempts', 'sume.event.type', 'sume.outcome')).toEqual({
    'job.completed done': 1,
    'job.failed failed': 3,
  });
  expect(await sdk.read('sume.inbox', 'sume.state')).toMatchObject({ done: 1, dead: 1, pending: 0 });
});

it('counts events recovered by polling, and expectations that are lost', async () => {
  const sdk = registerSdk();
  const sume = await startFakeSume({ secret });
  onTestFinished(() => sume.close());
  const reconcile = { apiKey: sume.apiKey, baseUrl: sume.url, firstPollMs: 0, giveUpMs: 1 };
  const receiver = receiverWith({ reconcile, handlers: { job() {} } });
  const submitted = sume.submitJob();
  await sume.finish(submitted.data.request_id);
  await receiver.expectJob(submitted);
  await receiver.expectJob({ request_id: 'job_that_sume_never_had' });
  await receiver.start();

  await expect.poll(() => sdk.read('sume.recovered', 'sume.event.type')).toEqual({ 'job.completed': 1 });
  await expect.poll(() => sdk.read('sume.dead', 'sume.state')).toEqual({ lost: 1 });
  expect(await sdk.read('sume.deliveries')).toEqual({});
});

it('reads the store only when an SDK collects, and never once stopped', async () => {
  const summary = vi.fn();
  const receiver = receiverWith({ worker: false, store: watchedStore('summary', summary) });
  await receiver.start();
  await deliver(receiver, jobCompleted());
  expect(summary).toHaveBeenCalledTimes(0);

  const sdk = registerSdk();
  await deliver(receiver, jobCompleted());
  await sdk.collect();
  expect(summary).toHaveBeenCalledTimes(1);

  await receiver.stop();
  await sdk.collect();
  expect(summary).toHaveBeenCalledTimes(1);
});

it.each([
  ['fails', () => fail(new Error('down'))],
  ['never answers', () => new Promise(() => {})],
])(
  "still lets the app's own metrics out when the store %s",
  async (_how, misbehave) => {
    const sdk = registerSdk();
    await receiverWith({ worker: false, store: watchedStore('summary', misbehave) }).start();
    metrics.getMeter('app').createCounter('orders').add(1);

    expect((await sdk.collect()).map((metric) => metric.descriptor.name)).toEqual([
      'orders',
      'sume.problems',
    ]);
  },
  10_000,
);

it('counts sends and submissions, and shows a problem until it clears', async () => {
  const sdk = registerSdk();
  const { sume, receiver, order, accepted } = await setUpOrders();
  sume.intercept(() => new Response('', { status: 401, headers: { 'retry-after': '1' } }));
  const key = await order('a');
  await expect
    .poll(() => sdk.read('sume.problems', 'sume.problem'))
    .toMatchObject({ api_unauthorized: 1, stopped: 0 });
  sume.intercept();
  await accepted(key);
  await receiver.health();
  expect(await sdk.read('sume.problems', 'sume.problem')).toMatchObject({ api_unauthorized: 0 });
  expect(await sdk.read('sume.sends', 'sume.result')).toMatchObject({
    accepted: 1,
    paused: expect.any(Number),
  });
  expect(await sdk.read('sume.submissions', 'sume.state')).toMatchObject({ done: 1, pending: 0 });
});
