import type { Kind, ListedRow, Row, State, StoredRow } from './rows.js';
import type {
  ClaimRequest,
  ClaimResult,
  Committed,
  Expectation,
  InsertResult,
  NewEvent,
  NewStep,
  QueueName,
  StepId,
  StepStatus,
  Submission,
  Update,
} from './writes.js';

/**
 * Where events are kept. It holds no connection until it is opened, and its sessions share whatever
 * connections, listener or thread it has. `Transaction` is the type of `ctx.transaction` on this store,
 * and `Tx` that of the `tx` option.
 */
export interface Store<Transaction = unknown, Tx = unknown> {
  /**
   * Connects, checks the settings and migrates. Only what a person must fix is a `SumeError`
   * (`store_misconfigured`, `store_not_found`, `schema_too_new`, `durability_unsafe`); after any
   * other error, core tries again.
   */
  open(options: OpenOptions): Promise<StoreSession>;
  /** Says which database this is, with no credentials: `PostgreSQL db.example.com:5432/app, schema sume`. */
  readonly label?: string;
  /** These carry the types, and are never set. */
  readonly transactionType?: Transaction;
  readonly txType?: Tx;
}

export interface OpenOptions {
  /** The receiver. A session sees only the rows of its own name. */
  name: string;
  /** False for tools that inspect: create nothing, and throw `store_not_found` if the name is not there. */
  create: boolean;
  /** False: throw `store_misconfigured` at an older format, which running receivers may still need. */
  upgrade: boolean;
  /** False if nothing runs between calls, as on serverless. Few connections are then kept, and not for long. */
  background: boolean;
}

/** `work`: rows may be due or unhandled. `ended`: rows may have ended. */
export type Topic = 'work' | 'ended';

/**
 * Every call is atomic, is on disk before it resolves, and rejects within about ten seconds if the
 * server does not answer. A call has up to 500 rows or keys unless it says otherwise, no two of them
 * alike, and its results are in their order. It throws `row_rejected` if one row is to blame, and core
 * then splits the rows. Several calls may be in flight.
 */
export interface StoreSession {
  insert(events: readonly NewEvent[]): Promise<Committed & { results: InsertResult[] }>;
  expect(expectations: readonly Expectation[]): Promise<void>;
  /** Returns the `digest` that each key has afterwards. */
  submit(submissions: readonly Submission[]): Promise<string[]>;
  /** Applies the updates, then takes rows from each queue that is asked for. Either list may be empty. */
  commit(
    updates: readonly Update[],
    requests: readonly ClaimRequest[],
  ): Promise<Committed & { applied: boolean[]; claimed: ClaimResult[] }>;

  /** Writes nothing. */
  readSteps(steps: readonly StepId[]): Promise<StepStatus[]>;
  /** Adds each record whose status is `new`, and returns the status from before. */
  writeSteps(steps: readonly NewStep[]): Promise<StepStatus[]>;

  /** Keys that have no row are left out, and the order is free. */
  get(keys: readonly string[]): Promise<StoredRow[]>;
  /** The same without the details, for up to 10,000 keys. */
  peek(keys: readonly string[]): Promise<Row[]>;
  /** Newest first by `receivedAt`, in an order that is total, so that pages never overlap. */
  list(query: RowQuery): Promise<ListedRow[]>;
  /**
   * Up to `limit` keys, in any order, of rows whose key or error contains `text`. That is ASCII in lower
   * case, and matches either case. It need not be atomic, and must not hold up writes while it reads.
   */
  search(text: string, limit: number): Promise<string[]>;
  /** Up to `limit` keys of done, dead, discarded or lost rows that are not pruned and have `endedAt >= since`. */
  endedSince(since: number, limit: number): Promise<{ now: number; keys: string[] }>;
  /** Its cost does not grow with the number of rows that have ended. */
  summary(): Promise<Summary>;
  /** The last `hours` hours, the current one included. Hours in which nothing happened may be left out. */
  activity(hours: number): Promise<HourActivity[]>;

  /**
   * Moves those of `keys` that are in a `from` state and neither pruned nor erased, clears their token,
   * and returns how many moved. `pending` and `expected` make them due now, with 0 attempts and lapses.
   * `discarded` and `done` set `endedAt`. A `link` is set if given, which also clears `sentAt`.
   */
  move(keys: readonly string[], from: readonly State[], to: MoveTarget, link?: string): Promise<number>;
  /**
   * Returns false, and changes nothing, if the row is `running`. Otherwise it clears what `prune` does,
   * except `sentAt`, clears the token, and marks the row erased. A row that is neither done nor discarded
   * becomes discarded. A key with no row gets a discarded, erased one of the kind `event`.
   */
  erase(key: string): Promise<boolean>;
  /**
   * Prunes up to `limit` done or discarded rows that ended `olderThanMs` ago or more, once each, and
   * returns how many. It clears `body`, `meta`, `trace`, `error`, `history` and `sentAt`, and deletes the
   * step records of `stepsGoWith(row)`.
   */
  prune(olderThanMs: number, limit: number): Promise<number>;
  /** Compares and swaps one of the few small strings in `Summary.notes`. */
  swapNote(name: string, from: string | null, to: string): Promise<boolean>;

  /**
   * Rejects unless an event could be stored now, which it finds out by a write that needs what `insert`
   * needs and leaves no row. If the name has vanished from the store, it creates it again. Resolves to
   * what must be changed if the server's settings have become unsafe. The error's message gives the fix.
   */
  check(): Promise<{ unsafe: string | null }>;
  /** Tells the other sessions of this name, in any process. It is best effort, and never throws or rejects. */
  notify?(topic: Topic): void;
  /** Called at most once. It calls `listener` with both topics when it may have missed a notification. */
  watch?(listener: (topic: Topic) => void): void;

  /**
   * `ctx.transaction`. In one transaction on the store's own client, it adds the record with no result
   * and then runs `fn`, in the caller's async context. It does not call `fn` if the record exists. It rolls
   * back and throws if `fn` throws, if `signal` aborts, or with `leaseLost()` if the claim does not hold at
   * the start or at the end. If `fn` ends the transaction itself, it throws `transaction_invalid`, unless
   * `fn` committed and then returned. It throws `stepBusy()` after a few seconds' wait for another's record.
   */
  transaction?(
    fn: (client: never) => unknown,
    step: StepId,
    signal: AbortSignal,
  ): Promise<{ value: unknown } | 'exists'>;
  /** Work inside a transaction of the app's. It throws `transaction_invalid` if `tx` is not one. */
  join?(tx: unknown): JoinedTransaction;

  /** Closes what no other session of this store object uses, and nothing that the app lent. */
  close(): Promise<void>;
}

/**
 * Each call first throws `transaction_invalid` unless `tx` is an open transaction on the store's database.
 * Neither locks anything that another event or a delivery needs.
 */
export interface JoinedTransaction {
  /**
   * If the status is `new`, it adds the record, calls `run` and stores what that returns as the result.
   * If `run` throws, it leaves the transaction unable to commit and throws the same. It returns the status
   * from before, and throws `stepBusy()` after a few seconds' wait for another's record.
   */
  step(step: StepId, run: () => Promise<string | null>): Promise<StepStatus>;
  /** As the session's `submit`. It also notifies `work` when the transaction commits. */
  submit(submission: Submission): Promise<string>;
}

export type MoveTarget = 'pending' | 'expected' | 'discarded' | 'done';

export interface RowQuery {
  kind: Kind;
  states: readonly State[];
  /** `since <= receivedAt < until`. */
  since: number;
  until: number;
  /** Only rows that come after this one, which may be of any kind. */
  after: Pick<ListedRow, 'receivedAt' | 'tiebreak'> | null;
  limit: number;
}

export interface Summary {
  now: number;
  /** When this name was first opened: 0 if it was migrated from format 1, and null if it has vanished. */
  createdAt: number | null;
  /** States that have no rows may be left out. */
  counts: Record<Kind, Partial<Record<State, number>>>;
  /** The earliest `receivedAt` of a pending event. */
  oldestPendingAt: number | null;
  /** The earliest `dueAt` in each queue. */
  dueAt: Record<QueueName, number | null>;
  /** What `swapNote` has stored. Format 1's bookmark is the note `discovery`. */
  notes: Record<string, string>;
}

export interface HourActivity {
  /** Whole hours since 1970. */
  hour: number;
  /** Events that were stored. */
  arrived: number;
  failed: number;
}
