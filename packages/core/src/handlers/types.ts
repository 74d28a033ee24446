import type { HandlerKey, SumeEvent } from '../protocol/event.js';
import type { Store } from '../store/contract.js';
import type { Kind } from '../store/rows.js';
import type { HandlerLog } from '../support/log.js';

/**
 * An app declares its types here once:
 *
 * ```ts
 * declare module '@org/sume-core' {
 *   interface Register { meta: { orderId: number }; store: PostgresStore }
 * }
 * ```
 */
// biome-ignore lint/suspicious/noEmptyInterface: the app fills it in
export interface Register {}

export type Meta = Register extends { meta: infer M } ? M : unknown;

export type RegisteredStore = Register extends { store: infer S extends Store } ? S : Store;

/** What a store takes as the `tx` option. */
export type TxOf<S extends Store> = S extends Store<unknown, infer Tx> ? Tx : never;

/** A value as it comes back from JSON. */
export type Json<T> = 0 extends 1 & T
  ? T
  : T extends { toJSON(): infer Converted }
    ? Converted
    : T extends ((...args: never[]) => unknown) | symbol
      ? undefined
      : T extends ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
        ? Record<string, never>
        : T extends object
          ? { [K in keyof T]: Json<T[K]> }
          : T;

export interface StepOptions<Tx = TxOf<RegisteredStore>> {
  /** The app's open PostgreSQL transaction. The step's record then commits or rolls back with it. */
  tx?: Tx;
}

export interface HandlerContext<S extends Store = RegisteredStore> {
  /** 1 the first time. */
  readonly attempt: number;
  /** Aborts on timeout, on a lost lease, and when a stop's grace period ends. */
  readonly signal: AbortSignal;
  /** What the app gave to `submitJob`, `expectJob` or `expectRun`, read afresh for each attempt. */
  readonly meta: Meta;
  /** The receiver's logger, with the event's key and attempt on every line. */
  readonly log: HandlerLog;
  /** Runs `fn` unless an earlier attempt finished it, and resolves to its result as JSON gives it back. */
  step<T>(name: string, fn: () => T, options?: StepOptions<TxOf<S>>): Promise<Json<Awaited<T>>>;
  /** Commits the app's writes and this handler's completion together. SQLite and PostgreSQL only. */
  readonly transaction: S extends Store<infer Transaction> ? Transaction : never;
}

export type Handler<K extends HandlerKey = 'fallback', S extends Store = RegisteredStore> = (
  event: SumeEvent<K>,
  ctx: HandlerContext<S>,
) => unknown;

/** Each key takes a function, or an object of named functions. */
export type Handlers<S extends Store = RegisteredStore> = {
  [K in HandlerKey]?: Handler<K, S> | { [name: string]: Handler<K, S> };
};

/** An event or a submission that died, or an expectation that was lost. */
export interface DeadLetter {
  key: string;
  kind: Exclude<Kind, 'onDead'>;
  state: 'dead' | 'lost';
  attempts: number;
  lastError: string;
  /** Absent for a submission or a lost expectation. */
  event: SumeEvent | undefined;
  meta: Meta;
}

export type OnDead<S extends Store = RegisteredStore> = (
  letter: DeadLetter,
  ctx: HandlerContext<S>,
) => unknown;
