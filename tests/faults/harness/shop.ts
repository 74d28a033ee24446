import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type FakeSumeOptions, startFakeSume } from '@org/sume-testing';
import type { TestContext } from 'vitest';
import { type Rig, until } from './rig.ts';
import { SECRET } from './sender.ts';

export const OPEN_JOBS = 12;

/** Webhooks need one address while replicas come and go. */
async function startBalancer(context: TestContext, rig: Rig) {
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    const { status } = await rig.sender.post({ headers: request.headers, body });
    response.writeHead(status || 502).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

interface Faults {
  /** Of every ten replies, one is lost, one comes after its webhook, and the rest are slow. */
  spoilsReplies?: boolean;
  /** The sabotage: Sume sees a new key on each resend. */
  changesKey?: boolean;
}

/** The fake Sume, the customers of apps/orders.mjs, and the account of what was billed and handled. */
export async function openShop(
  context: TestContext,
  rig: Rig,
  { spoilsReplies, changesKey, ...options }: FakeSumeOptions & Faults,
) {
  const sume = await startFakeSume({ ...options, secret: SECRET, realTime: true, maxOpenJobs: OPEN_JOBS });
  context.onTestFinished(() => sume.close());
  const calls = { accepted: 0, repeated: 0, queue_full: 0, rate_limited: 0, repliesLost: 0 };
  const orderOfJob = new Map<string, number>();
  let onAccepted = () => {};
  const placing: Promise<unknown>[] = [];

  sume.intercept(async ({ method, headers }, next) => {
    if (method !== 'POST') return;
    const order = Number(headers['idempotency-key'].replace('order-', ''));
    if (changesKey && sume.billed(`order-${order}`)) headers['idempotency-key'] += `-${calls.accepted}`;
    const { data, error } = await (await next()).json();
    calls[error?.code ?? (data.idempotency_hit ? 'repeated' : 'accepted')] += 1;
    if (error) return;
    orderOfJob.set(data.request_id, order);
    onAccepted();
    if (!spoilsReplies || data.idempotency_hit) return;
    const turn = calls.accepted % 10;
    // The job may have ended by itself already.
    if (turn === 5) await sume.finish(data.request_id).catch(() => {});
    if (turn !== 0) return void (await sleep(rig.random(100)));
    calls.repliesLost += 1;
    return Response.error();
  });

  return {
    sume,
    calls,
    app: {
      app: 'orders',
      options: {
        webhookUrl: await startBalancer(context, rig),
        // A webhook that meets a dead replica is not sent again for 30 s, so polls find its result.
        reconcile: { apiKey: sume.apiKey, baseUrl: sume.url, firstPollMs: 4_000 },
      },
    },

    nextAcceptance: () =>
      new Promise<void>((resolve) => {
        onAccepted = resolve;
      }),

    /** Each customer asks again until the app has said yes. */
    place(count: number) {
      for (let placed = 0; placed < count; placed += 1) {
        const request = { headers: {}, body: JSON.stringify({ order: placing.length }) };
        placing.push(until(async () => (await rig.sender.post(request, '/app')).status === 200));
      }
    },

    /** Waits for the work to end, and returns the broken promises. */
    async audit(): Promise<string[]> {
      await Promise.all(placing);
      await until(() => sume.billed() >= placing.length && sume.openJobs() === 0);
      // Webhooks that met a dead replica are sent again now, and not in 30 s.
      await sume.advance(60_000);
      const { counts } = await rig.whenIdle((session) => session.summary());
      const results = rig.ledger.results;
      const broken = rig.ledger.crashes.map((output) => `crashed: ${output}`);
      const billedOrders = [...orderOfJob.values()];
      for (const order of placing.keys()) {
        const bills = billedOrders.filter((billed) => billed === order).length;
        if (bills !== 1) broken.push(`${bills ? 'billed twice' : 'never billed'}: order ${order}`);
        if (!results.some((result) => result.order === order)) broken.push(`never handled: order ${order}`);
      }
      if (sume.billed() !== placing.length) broken.push(`wrong bill: ${sume.billed()} jobs`);
      for (const { id, type, order } of results) {
        if (type !== 'job.completed') broken.push(`wrong result: ${type} for order ${order}`);
        if (order !== orderOfJob.get(id)) broken.push(`wrong meta: ${order} for order ${orderOfJob.get(id)}`);
      }
      for (const kind of ['event', 'submission'])
        if (counts[kind].done !== placing.length) broken.push(`not done: ${JSON.stringify(counts)}`);
      return broken;
    },
  };
}

export type Shop = Awaited<ReturnType<typeof openShop>>;
