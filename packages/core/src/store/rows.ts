// What a store keeps. Times are milliseconds since 1970 on the store's own clock.
import type { EventSource } from '../protocol/event.js';

export const STATES = [
  'pending',
  'running',
  'done',
  'dead',
  'unhandled',
  'discarded',
  'expected',
  'lost',
] as const;

export type State = (typeof STATES)[number];

/**
 * `event`: an event, or the expectation that waits for one. `submission`: a request to send to Sume.
 * `onDead`: a call of the app's `onDead`. Each kind has key prefixes of its own.
 */
export const KINDS = ['event', 'submission', 'onDead'] as const;

export type Kind = (typeof KINDS)[number];

export interface Row {
  key: string;
  kind: Kind;
  state: State;
  /** `type` and `source` are null unless an event has arrived. */
  type: string | null;
  source: EventSource | null;
  attempts: number;
  error: string | null;
  /** When the event arrived or, for any other row, when it was stored. */
  receivedAt: number;
  /** While `pending`, `running` or `expected`: the next attempt or poll, or the end of the lease. Else null. */
  dueAt: number | null;
  /** In any other state: when it entered that state. Null if format 1 did not record that. */
  endedAt: number | null;
  /** The key of an event's submission, of a submission's job, or of the row that an `onDead` call is about. */
  link: string | null;
}

/** What only a worker or a person who opens the row needs. */
export interface RowDetails {
  /** Null for an `onDead` row, and once pruned or erased. */
  body: Uint8Array | null;
  /** JSON text. */
  meta: string | null;
  trace: string | null;
  /** JSON text that core writes and reads: failed attempts, and how far the retries have come. */
  history: string | null;
  /** When the event was first expected, before or after it arrived. */
  expectedAt: number | null;
  /** When the earliest send of a submission that got no clear answer left. */
  sentAt: number | null;
  /** How many leases in a row ran out. */
  lapses: number;
}

export interface StoredRow extends Row, RowDetails {
  isErased: boolean;
  /** The records of `stepOwner(row)`, oldest first. */
  steps: StepRecord[];
}

export interface Claim extends Row, RowDetails {
  /** It was `running`: the last holder's lease ran out. */
  lapsed: boolean;
  /** For the `events` queue, the names of the step records of `stepOwner(row)`, in any order. Else empty. */
  finished: string[];
}

export interface StepRecord {
  name: string;
  /** JSON text. */
  result: string | null;
  finishedAt: number;
}

export interface ListedRow extends Row {
  /** Opaque. It orders rows that have the same `receivedAt`. */
  tiebreak: string;
}
