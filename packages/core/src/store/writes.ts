// What core asks a store to write. Stores decide nothing: core chooses each state, wait and count.
import type { EventSource } from '../protocol/event.js';
import type { Claim, RowDetails, State } from './rows.js';

export interface ClaimId {
  key: string;
  /** A random positive integer below 2^48. */
  token: number;
}

export interface Lease {
  token: number;
  leaseMs: number;
}

/**
 * A duplicate if its key has an event or was erased. Otherwise it takes the place of whatever
 * expectation has the key, open or not, and keeps only its `meta`, `link`, `history` and `expectedAt`.
 */
export interface NewEvent {
  key: string;
  type: string;
  source: EventSource;
  body: Uint8Array;
  trace: string | null;
  /** With one, the row starts `running` on attempt 1. Without, it is `pending` and due now, with no token. */
  lease: Lease | null;
}

export type InsertResult =
  | {
      stored: true;
      expectation: (Pick<RowDetails, 'meta' | 'history' | 'expectedAt'> & { link: string | null }) | null;
    }
  | { stored: false; state: State };

/**
 * A new key gets an `expected` row. A pruned or erased row does not change. Any other row takes `meta`
 * if one is given, and `link`, `history` and `expectedAt` (now) if it has none. If that row had no
 * `expectedAt`, is `pending` and has 0 attempts, it also becomes due now, unless it is due already.
 */
export interface Expectation {
  key: string;
  /** Where to poll. */
  body: Uint8Array;
  meta: string | null;
  link: string | null;
  history: string | null;
  dueInMs: number;
}

/** A new key gets a `pending` row that is due now. A key that exists does not change. */
export interface Submission {
  key: string;
  body: Uint8Array;
  meta: string | null;
  trace: string | null;
  /** Identifies the request. It is kept for good, through pruning and erasing. */
  digest: string;
}

/**
 * Applies if the token matches and the row is `running` or `expected`. If the token matches and the row
 * is in another state that equals `state`, this is a repeat: it counts as applied, and changes nothing.
 * The row keeps its token. A field that is left out stays as it is.
 */
export interface Update extends ClaimId {
  state: State;
  /** Sets `dueAt` from now, and may be negative. Null for a state that has ended, which sets `endedAt`. */
  dueInMs: number | null;
  attempts: number;
  lapses: number;
  /** On a `running` row of the kind `event`, it counts as a failure in `activity`. */
  error?: string | undefined;
  history?: string | undefined;
  link?: string | undefined;
  /** True sets `sentAt` to now, unless it is set. False clears it. */
  isSent?: boolean | undefined;
  /** The wait is for the row to be expected. If it has an `expectedAt` by now, `dueInMs` counts as 0. */
  untilExpected?: boolean | undefined;
  followUps?: FollowUps | undefined;
}

/** Rows that are written in this order, in the same commit as an update, and only if it changes its row. */
export interface FollowUps {
  expectation?: Expectation | undefined;
  /** Its `lease` is null. */
  event?: NewEvent | undefined;
  /**
   * The key of an `onDead` row, whose `link` is the updated row's key. It is stored as new, `pending` and
   * due now, in place of any row that has the key, whose token is then void.
   */
  onDead?: string | undefined;
}

export type QueueName = 'events' | 'submissions' | 'onDead' | 'polls';

/**
 * Takes rows of the queue's kind (see `QUEUES`): first `running` rows that are due, then `unhandled` rows
 * of `types`, then the other rows that are due. The earliest `dueAt` goes first, or for `unhandled` rows
 * the earliest `receivedAt`. Each gets the token, one more attempt and the lease's end as its `dueAt`.
 * One that was `running` also gets one more lapse.
 */
export interface ClaimRequest extends Lease {
  queue: QueueName;
  /** From 1 to 500. */
  limit: number;
  /** No further row is taken once the bodies taken add up to this. */
  maxBytes: number;
  types: readonly string[];
}

export interface ClaimResult {
  /** In the order in which they were taken. */
  claims: Claim[];
  /** The earliest `dueAt` in this queue afterwards. */
  nextDueAt: number | null;
}

export interface Committed {
  now: number;
  /** Whether any submission has a `sentAt`. It is read after the call's own rows were written or locked. */
  hasUnansweredSend: boolean;
}

/** A step record, as the attempt that holds `claim` asks for it. */
export interface StepId {
  /** Holds if the row has this token and is `running`. It is read without locking the row. */
  claim: ClaimId;
  /** The key that the record belongs to. `owner` and `name` are unique together. */
  owner: string;
  /** Up to 250 characters, with no control character. */
  name: string;
}

export interface NewStep extends StepId {
  result: string | null;
}

/** `lease_lost` if the claim does not hold, else the record's result if there is a record. */
export type StepStatus = 'lease_lost' | 'new' | { result: string | null };
