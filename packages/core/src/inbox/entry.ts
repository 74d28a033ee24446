import { type EventSource, type EventType, restoreEvent, type SumeEvent } from '../protocol/event.js';
import { parseMeta } from '../services.js';
import type { Row, State, StoredRow } from '../store/contract.js';

/** An event or an expectation, without its body. */
export interface InboxItem {
  key: string;
  state: State;
  /** `type` and `source` are null until an event arrives. */
  type: EventType | null;
  source: EventSource | null;
  /** Of the handler or, for an expectation, polls. */
  attempts: number;
  lastError: string | null;
  /** When the event arrived or, until then, when it was expected. */
  receivedAt: Date;
  /** The next attempt of a pending event, or the next poll of an expectation. */
  nextAttemptAt: Date | null;
}

export interface InboxEntry extends InboxItem {
  /** Absent for an expectation, and once the body has been pruned. */
  event: SumeEvent | undefined;
  /** The event's body, exactly as it was stored. */
  rawBody: Uint8Array | undefined;
  meta: unknown;
}

export function toItem(row: Row): InboxItem {
  const { key, state, source, attempts, dueAt } = row;
  const isWaiting = (state === 'pending' || state === 'expected') && dueAt !== null;
  return {
    key,
    state,
    type: row.type as EventType | null,
    source,
    attempts,
    lastError: row.error,
    receivedAt: new Date(row.receivedAt),
    nextAttemptAt: isWaiting ? new Date(dueAt) : null,
  };
}

export function toEntry(row: StoredRow): InboxEntry {
  const { type, source, body } = row;
  const hasEvent = type !== null && source !== null && body !== null;
  return {
    ...toItem(row),
    event: hasEvent ? restoreEvent({ ...row, type, source, body }) : undefined,
    rawBody: hasEvent ? body : undefined,
    meta: parseMeta(row.meta),
  };
}
