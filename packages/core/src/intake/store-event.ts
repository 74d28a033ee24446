import type { SumeEvent } from '../protocol/event.js';
import type { Services } from '../services.js';
import type { Claim } from '../store/rows.js';
import type { InsertResult } from '../store/writes.js';
import type { Worker } from '../worker/worker.js';

export type StoreEvent = (event: SumeEvent, body: Uint8Array, trace: string | null) => Promise<InsertResult>;

/** Stores a delivery. If this process's worker has a free slot, it is stored already claimed, which saves a commit. */
export function eventStorer({ batched, notifications }: Services, worker: Worker): StoreEvent {
  return async (event, body, trace) => {
    const { key, type, source } = event;
    const lease = worker.reserve();
    let stored: Parameters<Worker['fill']>[1];
    try {
      const { result, call } = await batched.insert.add({ key, type, source, body, trace, lease });
      if (result.stored && !lease) notifications.emit('work', 'events');
      if (!result.stored || !lease) return result;
      const { meta = null, link = null, history = null, expectedAt = null } = result.expectation ?? {};
      // biome-ignore format: as the store's row would read
      const claim: Claim = {
        key, type, source, body, trace, meta, link, history, expectedAt,
        kind: 'event', state: 'running', attempts: 1, lapses: 0, lapsed: false, finished: [],
        receivedAt: call.now, dueAt: call.now + lease.leaseMs, endedAt: null, sentAt: null, error: null,
      };
      event.receivedAt.setTime(call.now);
      stored = { claim, call, event };
      return result;
    } finally {
      if (lease) worker.fill(lease, stored);
    }
  };
}
