import { SumeError } from '../errors.js';
import { TIMED_OUT, within } from '../support/timers.js';
import type { Batch, BatchResult, ClaimRequest, ListedRow, State } from './contract.js';

/** The states that each queue is claimed from. */
export const QUEUE_STATES: Record<ClaimRequest['queue'], readonly State[]> = {
  events: ['pending', 'running'],
  expectations: ['expected'],
};

export const HOUR_MS = 3_600_000;

/** How long a store waits for its server before it rejects a call. */
export const STORE_TIMEOUT_MS = 10_000;

/** Rejects if `call` has not settled in `ms`. The call itself goes on, and may still take effect. */
export async function answeredWithin<T>(ms: number, call: Promise<T>): Promise<T> {
  const result = await within(ms, call);
  if (result === TIMED_OUT) throw storeTimeout(ms);
  return result;
}

export const storeTimeout = (ms: number): SumeError =>
  new SumeError('store_timeout', `The store did not answer within ${ms / 1000} s.`);

export const leaseLost = (): SumeError =>
  new SumeError(
    'lease_lost',
    'This attempt no longer holds the event, which may be running elsewhere. If handlers block the event loop, raise `worker.leaseMs`.',
  );

/** Refuses data that a later release wrote. */
export function checkSchemaVersion(found: number, supported: number): void {
  if (found <= supported) return;
  throw new SumeError(
    'schema_too_new',
    `The store has schema version ${found}, and this release knows versions up to ${supported}. Upgrade the store's package.`,
  );
}

/** Joins bodies into one buffer, which crosses a socket or a thread faster than many. */
export function packBodies(rows: readonly { body: Uint8Array }[]): { bytes: Buffer; offsets: number[] } {
  let size = 0;
  const offsets = rows.map(({ body }) => {
    size += body.length;
    return size - body.length;
  });
  // Not from Node's shared pool, so that its memory can be handed to another thread.
  const bytes = Buffer.allocUnsafeSlow(size);
  for (const [index, { body }] of rows.entries()) bytes.set(body, offsets[index]);
  return { bytes, offsets };
}

/** Whether a commit left work that an idle worker elsewhere should be woken for. */
export const leavesPending = ({ lease, updates }: Batch, { inserted }: BatchResult): boolean =>
  inserted.some((result, index) => result.stored && index >= lease.count) ||
  updates.some((update) => update.state === 'pending' && update.dueInMs === 0);

/** Merges the rows of several states into one page of `list`. */
export const newestFirst = (rows: ListedRow[], limit: number): ListedRow[] =>
  rows.sort((a, b) => b.receivedAt - a.receivedAt || (a.tiebreak < b.tiebreak ? 1 : -1)).slice(0, limit);
