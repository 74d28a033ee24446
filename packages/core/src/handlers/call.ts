import { hasCode, SumeError } from '../errors.js';
import type { Store } from '../store/contract.js';
import type { HandlerLog } from '../support/log.js';
import { HANDLER_PREFIX, type Records } from './records.js';
import { type Caller, Steps } from './steps.js';
import type { HandlerContext } from './types.js';

const SHARED = Symbol('shared');

/** What the handlers of one attempt share. */
export interface Shared {
  readonly attempt: number;
  readonly records: Records;
  readonly steps: Steps;
  signal(): AbortSignal;
  /** Each handler gets its own copy. */
  meta(): unknown;
  log(handler: string | null): HandlerLog;
}

/** A promise that knows whether anyone has awaited it. */
class Watched<T> extends Promise<T> {
  static override readonly [Symbol.species] = Promise;
  isAwaited = false;

  // biome-ignore lint/suspicious/noThenProperty: it is a promise
  override then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((error: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    this.isAwaited = true;
    return super.then(onValue, onError);
  }
}

/** One call of one handler: its context, and the steps and transaction that it began. */
export class HandlerCall implements Caller {
  readonly name: string | null;
  readonly ctx: HandlerContext<Store>;
  /** Its `ctx.transaction` has committed, so it is finished whatever it does next. */
  isCommitted = false;
  isRunning = true;
  /** A wrong use of `ctx`. It fails the handler with no retry, even if the handler catches the error. */
  misuse: SumeError | undefined;
  readonly #shared: Shared;
  /** The name of the record that marks it finished. */
  readonly #record: string;
  readonly #begun: { promise: Watched<unknown>; failure: Promise<{ error: unknown } | undefined> }[] = [];
  #isTransacting = false;

  // An own property, so that a spread of `ctx` keeps it. All contexts share one getter, which keeps contexts small.
  static readonly #SIGNAL = {
    enumerable: true,
    get(this: { [SHARED]: Shared }) {
      return this[SHARED].signal();
    },
  };

  constructor(shared: Shared, name: string | null, record: string) {
    this.name = name;
    this.#shared = shared;
    this.#record = record;
    const ctx = {
      attempt: shared.attempt,
      meta: shared.meta(),
      log: shared.log(name),
      step: (step: string, fn: () => unknown, options?: { tx?: unknown }) =>
        this.#begin(shared.steps.run(this, step, fn, options)),
      transaction: (fn: (client: never) => unknown) => this.#begin(this.#transact(fn)),
      [SHARED]: shared,
    };
    this.ctx = Object.defineProperty(ctx, 'signal', HandlerCall.#SIGNAL) as unknown as HandlerContext<Store>;
  }

  failPermanently(error: SumeError): SumeError {
    this.misuse ??= error;
    return error;
  }

  /** Runs the handler, and waits for its steps and transaction. If one fails and was not awaited, it throws. */
  async run(handler: (ctx: HandlerContext<Store>) => unknown): Promise<void> {
    let failure: { error: unknown } | undefined;
    try {
      await handler(this.ctx);
    } catch (error) {
      failure = { error };
    }
    for (const begun of this.#begun) {
      const failed = await begun.failure;
      if (!begun.promise.isAwaited) failure ??= failed;
    }
    this.isRunning = false;
    if (this.misuse) throw this.misuse;
    if (failure) throw failure.error;
  }

  #begin(work: Promise<unknown>): Promise<unknown> {
    const promise = new Watched((resolve, reject) => work.then(resolve, reject));
    // Not through its own `then`, which would count as awaiting it.
    const failure = Promise.prototype.then.call(
      promise,
      () => undefined,
      (error) => {
        if (hasCode(error, 'transaction_invalid')) this.failPermanently(error);
        return { error };
      },
    ) as Promise<{ error: unknown } | undefined>;
    this.#begun.push({ promise, failure });
    return promise;
  }

  async #transact(fn: (client: never) => unknown): Promise<unknown> {
    if (this.#isTransacting || this.isCommitted) {
      const message = '`ctx.transaction` finishes its handler, so it runs once. Put every write in one call.';
      throw new SumeError('transaction_invalid', message);
    }
    this.#isTransacting = true;
    try {
      const result = await this.#shared.records.transaction(this.#record, fn);
      this.isCommitted = true;
      return result === 'exists' ? undefined : result.value;
    } catch (error) {
      // The commit may have gone through, and only its reply been lost.
      if (!hasCode(error, 'transaction_invalid', 'lease_lost', 'step_busy'))
        this.isCommitted = (await this.#shared.records.read(this.#record).catch(() => {})) !== undefined;
      throw error;
    } finally {
      this.#isTransacting = false;
    }
  }
}

/** A context for tests. It needs no worker, and keeps its steps in the `records` that it is given. */
export const createContext = (parts: Omit<Shared, 'steps'>): HandlerContext<Store> =>
  new HandlerCall({ ...parts, steps: new Steps(parts.records) }, null, HANDLER_PREFIX).ctx;
