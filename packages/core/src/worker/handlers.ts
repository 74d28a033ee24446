import { SumeError } from '../errors.js';
import { EVENT_TYPES, type HandlerKey, type SumeEvent } from '../protocol/event.js';
import type { Store } from '../store/contract.js';

export interface HandlerContext<S extends Store = Store> {
  /** 1 the first time. */
  readonly attempt: number;
  /** Aborts on timeout, on a lost lease, and when a stop's grace period ends. */
  readonly signal: AbortSignal;
  /** What the app gave to `expectJob` or `expectRun`, read afresh for each attempt. */
  readonly meta: unknown;
  /** Commits the app's writes and the event's completion together. SQLite and PostgreSQL only. */
  readonly transaction: S extends Store<infer Transaction> ? Transaction : never;
}

export type Handler<K extends HandlerKey = 'fallback', S extends Store = Store> = (
  event: SumeEvent<K>,
  ctx: HandlerContext<S>,
) => unknown;

export type Handlers<S extends Store = Store> = { [K in HandlerKey]?: Handler<K, S> };

const KEYS: readonly string[] = [...EVENT_TYPES, 'job', 'run', 'other', 'fallback'];

/** Gives each event type its one handler: the most specific key wins. */
export class HandlerTable {
  readonly #byKey = new Map<string, Handler>();

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }

  /** The event types that have a handler. */
  get types(): string[] {
    return EVENT_TYPES.filter((type) => this.find(type));
  }

  add(key: string, handler: unknown): void {
    const refuse = (problem: string) => new SumeError('handler_invalid', `${JSON.stringify(key)} ${problem}`);
    if (!KEYS.includes(key)) throw refuse(`is not a key of \`handlers\`. Use one of: ${KEYS.join(', ')}.`);
    if (typeof handler !== 'function') throw refuse('in `handlers` must be a function.');
    if (this.#byKey.has(key)) throw refuse('has two handlers, and an event runs only one. Merge them.');
    this.#byKey.set(key, handler as Handler);
  }

  find(type: string): Handler | undefined {
    const handlers = this.#byKey;
    return handlers.get(type) ?? handlers.get(type.slice(0, type.indexOf('.'))) ?? handlers.get('fallback');
  }
}
