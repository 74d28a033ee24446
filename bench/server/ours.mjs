import { createReceiver } from '@org/sume-core';
import { typicalMs } from '../harness/report.mjs';
import { SECRET } from '../harness/secret.mjs';

export default async function ours({ store: kind, location, concurrency, isPaused, reconcile }, handle) {
  const store = (await import(`@org/sume-${kind}`))[`${kind}Store`](location);
  const working = { secret: SECRET, store, handlers: { job: handle }, worker: { concurrency }, reconcile };
  const tool = createReceiver({ secret: SECRET, store, reconcile });
  return {
    options: isPaused ? { secret: SECRET, store } : working,
    work: isPaused ? () => createReceiver(working).start() : undefined,

    prune: () => createReceiver({ secret: SECRET, store, retentionMs: 0 }).drain({ timeoutMs: 600_000 }),

    async expect(ids) {
      const queue = ids.values();
      const lane = async () => {
        for (const id of queue) await tool.expectJob({ request_id: id }, { meta: { row: id } });
      };
      await Promise.all(Array.from({ length: 64 }, lane));
    },

    /** The claim finds nothing due, which is the case that must look past every finished event. */
    async timeReads() {
      const session = await store.open({ name: 'default', create: false });
      const adopt = { types: ['job.completed'], withinMs: 3_600_000 };
      const figures = {
        statsMs: await typicalMs(() => tool.inbox.stats()),
        listMs: await typicalMs(() => tool.inbox.list()),
        claimMs: await typicalMs(() =>
          session.claim({ queue: 'events', limit: 10, token: 1, leaseMs: 1000, adopt }),
        ),
      };
      await session.close();
      return figures;
    },
  };
}
