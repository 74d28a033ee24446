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
 * Where events are kept. It holds no connection until it is opened.
 * `Transaction` is the type of `ctx.transaction` on this store.
 */
export interface Store<Transaction = unknown> {
  /**
   * Connects, checks the settings and migrates. Only what a person must fix is a `SumeError`
   * (`store_misconfigured`, `store_not_found`, `schema_too_new`, `durability_unsafe`); after any
   * other error, core tries again.
   */
  open(options: OpenOptions): Promise<StoreSession>;
  /** Carries the type; never set. */
  readonly transactionType?: Transaction;
}

export interface OpenOptions {
  /** The receiver. A session sees only the rows of its own name. */
  name: string;
  /** False for tools that inspect: create nothing, and throw `store_not_found` if it is not there. */
  create: boolean;
}

/**
 * Every call is atomic, is on disk before it resolves, and rejects within about ten seconds if the
 * server does not answer. Times are milliseconds on the store's own clock. Stores decide nothing:
 * core chooses each state, wait and count.
 */
export interface StoreSession {
  /** Applies the inserts, then the updates. Throws `row_rejected` if a row is to blame, and core splits the batch. */
  commit(batch: Batch): Promise<BatchResult>;
  /** Takes due rows, earliest first. Each gets the token, one more attempt, and the lease's end as its `dueAt`. */
  claim(request: ClaimRequest): Promise<ClaimResult>;
  /** Adds an `expected` row for each new key. A key that exists only takes the `meta`, if one is given. */
  expect(expectations: readonly Expectation[]): Promise<void>;
  get(key: string): Promise<StoredRow | undefined>;
  /** Newest first by `receivedAt`, in an order that is total, so that pages never overlap. */
  list(query: RowQuery): Promise<ListedRow[]>;
  /**
   * Moves those of `keys` that are in a `from` state, clears their token, makes them due now, and
   * returns how many moved. `pending` and `expected` also reset `attempts` and `suspicion`;
   * `expected` also resets `receivedAt`.
   */
  move(
    keys: readonly string[],
    from: readonly State[],
    to: 'pending' | 'expected' | 'discarded',
  ): Promise<number>;
  /** Clears `body`, `meta` and `dueAt` of up to `limit` done or discarded rows due `olderThanMs` ago. Returns how many. */
  prune(olderThanMs: number, limit: number): Promise<number>;
  /** Costs the same however many rows there are. */
  summary(): Promise<Summary>;
  /** The last `hours` hours, the current one included. Hours in which nothing happened may be left out. */
  activity(hours: number): Promise<HourActivity[]>;
  /** One string for each name, in which discovery keeps its place. */
  bookmark(): Promise<{ value: string | null; now: number }>;
  /** Compares and swaps. */
  swapBookmark(from: string | null, to: string): Promise<boolean>;
  /** Calls `wake` when another session may have left rows pending. Best effort: polling is the guarantee. */
  watch?(wake: () => void): void;
  /**
   * Runs `fn` with the store's own client and marks the row done in the same commit. Rolls back and
   * throws `leaseLost()` unless the row is still `running` under the token. Gives up when `signal` aborts.
   */
  transaction?(fn: (client: never) => unknown, claim: ClaimId, signal: AbortSignal): Promise<unknown>;
  /** Closes the connections that this session opened, and no others. */
  close(): Promise<void>;
}

export interface ClaimId {
  key: string;
  /** A random positive integer below 2^48. */
  token: number;
}

export interface Lease {
  token: number;
  leaseMs: number;
}

export interface NewEvent {
  key: string;
  type: string;
  source: EventSource;
  body: Uint8Array;
  trace: string | null;
}

/** Applies if the token matches and the row is `running`, `expected`, or in `state` already (a repeat). */
export interface Update extends ClaimId {
  state: State;
  /** Sets `dueAt` from now, or clears it. */
  dueInMs: number | null;
  attempts: number;
  suspicion: number;
  /** `null` keeps the last error. An error on a `running` row counts as a failure in `activity`. */
  error: string | null;
}

export interface Batch {
  /**
   * Keys are distinct. An insert is a duplicate if its key has an event. Otherwise it replaces
   * whatever expectation has the key, and keeps only its `meta`.
   */
  inserts: readonly NewEvent[];
  /** The first `count` inserts start `running` on attempt 1 under this lease; the rest are `pending` and due now. */
  lease: Lease & { count: number };
  /** No two have the same key and token. */
  updates: readonly Update[];
}

export type InsertResult = { stored: true; meta: string | null } | { stored: false; state: State };

export interface BatchResult {
  /** The `receivedAt` of the new rows. */
  now: number;
  inserted: InsertResult[];
  updated: boolean[];
}

export interface ClaimRequest extends Lease {
  /** `events`: `pending` and `running` rows, which become `running`. `expectations`: `expected` rows, which stay so. */
  queue: 'events' | 'expectations';
  limit: number;
  /** Also takes `unhandled` rows of these types that were received in the last `withinMs`. */
  adopt?: { types: readonly string[]; withinMs: number };
}

export interface ClaimResult {
  now: number;
  claims: Claim[];
  /** The earliest `dueAt` in this queue afterwards. */
  nextDueAt: number | null;
}

export interface Claim extends StoredRow {
  /** It was `running`: the last holder's lease ran out. */
  lapsed: boolean;
}

export interface Expectation {
  key: string;
  /** Where to poll. */
  body: Uint8Array;
  meta: string | null;
  dueInMs: number;
}

export interface Row {
  key: string;
  state: State;
  /** `type` and `source` are null until an event arrives. */
  type: string | null;
  source: EventSource | null;
  attempts: number;
  error: string | null;
  /** When the event arrived or, until then, when it was expected. */
  receivedAt: number;
  /** The next attempt or poll; the end of a lease; for done and discarded rows, when they became so. */
  dueAt: number | null;
}

export interface StoredRow extends Row {
  body: Uint8Array | null;
  /** JSON text. */
  meta: string | null;
  trace: string | null;
  /** How far core suspects the event of killing its process or, on an expectation, its failed polls in a row. */
  suspicion: number;
}

export interface ListedRow extends Row {
  /** Opaque. It orders rows that have the same `receivedAt`. */
  tiebreak: string;
}

export interface RowQuery {
  states: readonly State[];
  /** `since <= receivedAt < until`. */
  since: number;
  until: number;
  /** Only rows that come after this one. */
  after: Pick<ListedRow, 'receivedAt' | 'tiebreak'> | null;
  limit: number;
}

export interface Summary {
  now: number;
  /** States that have no rows may be left out. */
  counts: Partial<Record<State, number>>;
  /** The earliest `receivedAt` of a pending row. */
  oldestPendingAt: number | null;
  /** The earliest `dueAt` in each queue. */
  eventsDueAt: number | null;
  expectationsDueAt: number | null;
}

export interface HourActivity {
  /** Whole hours since 1970. */
  hour: number;
  arrived: number;
  failed: number;
}
