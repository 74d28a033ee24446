import { SumeError } from '../errors.js';
import { TIMED_OUT, within } from '../support/timers.js';
import type { Kind, ListedRow, Row, State } from './rows.js';
import type { QueueName } from './writes.js';

/** The rows of each queue, and the state that a claim leaves them in. */
export const QUEUES: Record<QueueName, { kind: Kind; from: readonly State[]; to: State }> = {
  events: { kind: 'event', from: ['running', 'pending'], to: 'running' },
  submissions: { kind: 'submission', from: ['running', 'pending'], to: 'running' },
  onDead: { kind: 'onDead', from: ['running', 'pending'], to: 'running' },
  polls: { kind: 'event', from: ['expected'], to: 'expected' },
};

type Linked = Pick<Row, 'key' | 'kind' | 'link'>;

/** A job's step records are kept under its submission's key, if it has one, so that the two share them. */
export const stepOwner = ({ key, kind, link }: Linked): string => (kind === 'event' ? (link ?? key) : key);

/** Whose step records go when this row is pruned or erased. An accepted submission leaves them to its job. */
export const stepsGoWith = (row: Linked): string | null =>
  row.kind === 'event' || row.link === null ? stepOwner(row) : null;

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

export const stepBusy = (): SumeError =>
  new SumeError(
    'step_busy',
    'Another attempt has begun this step in a transaction that is still open. It will be tried again.',
  );

/** For `OpenOptions.upgrade`. */
export const needsUpgrade = (found: number, needed: number): SumeError =>
  new SumeError(
    'store_misconfigured',
    `The store has format ${found}, and this tool reads format ${needed}. Upgrade and start the app first, which migrates the store, or use the tool's version that matches the app.`,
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

/** Merges the rows of several states into one page of `list`. */
export const newestFirst = (rows: ListedRow[], limit: number): ListedRow[] =>
  rows.sort((a, b) => b.receivedAt - a.receivedAt || (a.tiebreak < b.tiebreak ? 1 : -1)).slice(0, limit);
