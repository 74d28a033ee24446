import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { createReceiver, openInbox } from '@org/sume-core';
import { jobBody, newJobId, signedHeaders } from '../harness/deliveries.mjs';
import { fromCallers, timed } from '../harness/load.mjs';
import { SECRET } from '../harness/secret.mjs';
import { handlers } from './handlers.mjs';
import { ENDPOINT, INPUT, webhookUrl } from './job.mjs';

const logger = { info() {}, warn: console.error, error: console.error };

function delivery() {
  const body = jobBody();
  return { headers: signedHeaders(body), body: Buffer.from(body) };
}

export default async function ours(config, tally) {
  const { store: kind, concurrency, isPaused, work = 'empty' } = config;
  const trips = work === 'trips' && (await (await import('./trips.mjs')).countTrips(config, tally));
  const store = (await import(`@org/sume-${kind}`))[`${kind}Store`](trips ? trips.location : config.location);
  const base = { secret: SECRET, store, logger };
  if (config.isWholeJob) {
    base.reconcile = { apiKey: 'bench', baseUrl: config.sumeUrl };
    base.webhookUrl = webhookUrl(config);
  }
  const job = trips ? trips.handler : await handlers[work](config, tally);
  const working = { ...base, handlers: { job }, worker: concurrency && { concurrency } };
  const inbox = openInbox({ store });
  let receiver;
  let waits;

  const receive = async (each) => assert.equal((await receiver.receive(each)).status, 200);
  const submit = (order) =>
    receiver.submitJob(ENDPOINT, { input: INPUT, idempotencyKey: order, meta: { order } });
  const expect = (id) => receiver.expectJob({ request_id: id }, { meta: { order: id } });
  const calls = {
    receive: [delivery, receive],
    submitJob: [randomUUID, submit],
    expectJob: [newJobId, expect],
  };

  return {
    options: isPaused ? { ...base, worker: false } : working,
    async mounted(app) {
      receiver = app.sume;
      if (!config.hasDashboard) return;
      const { createDashboard } = await import('@org/sume-dashboard');
      app.register(createDashboard({ inbox: receiver.inbox, authorize: () => true }).fastify, {
        prefix: '/inbox',
      });
    },
    work: isPaused ? () => createReceiver(working).start() : undefined,
    submit,
    finished: async () => (await inbox.stats()).done,
    backlog: () => inbox.backlog(),
    steps: async () => (await inbox.get((await inbox.list({ limit: 1 })).items[0].key)).steps.length,
    prune: () => createReceiver({ ...base, retentionMs: 0 }).drain({ timeoutMs: 600_000 }),
    trips: () => trips.measure(() => receive(delivery())),

    /** Stores events as fast as it can, with no HTTP in the way. */
    fill: (count) => fromCallers(count, () => receive(delivery()), 1_000),

    timeCalls(name, count) {
      const [prepare, call] = calls[name];
      const inputs = Array.from({ length: count }, () => prepare());
      return timed(() => fromCallers(count, (index) => call(inputs[index])));
    },

    async startWaiting(ids) {
      const keys = await Promise.all(ids.map(expect));
      waits = Promise.all(keys.map((key) => receiver.waitFor(key, { signal: AbortSignal.timeout(120_000) })));
    },
    waited: async () => (await waits).filter(({ state }) => state === 'done').length,
  };
}
