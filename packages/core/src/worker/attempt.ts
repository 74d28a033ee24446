import { SumeError } from '../errors.js';
import type { WorkerOptions } from '../options.js';
import { parseMeta, type Services } from '../services.js';
import { leaseLost } from '../store/shared.js';
import type { Handler, HandlerContext } from './handlers.js';
import type { Run } from './run.js';

/** What a failed attempt threw. `undefined` means success. */
export type Failure = { error: unknown } | undefined;

async function transact(run: Run, services: Services, fn: (client: never) => unknown): Promise<unknown> {
  if (run.isOver) throw leaseLost();
  run.signal.throwIfAborted();
  const value = await services.connection.use((session) => {
    if (session.transaction) return session.transaction(fn, run, run.signal);
    throw new SumeError('transaction_invalid', '`ctx.transaction` needs the SQLite or the PostgreSQL store.');
  });
  run.isCommitted = true;
  return value;
}

class Context implements HandlerContext {
  readonly attempt: number;
  readonly meta: unknown;
  readonly transaction: (fn: (client: never) => unknown) => Promise<unknown>;
  declare readonly signal: AbortSignal;
  readonly #run: Run;

  // An own property, so that a spread keeps it. A getter made for each attempt would outlive it in V8's heap.
  static readonly #SIGNAL = {
    enumerable: true,
    get(this: Context) {
      return this.#run.signal;
    },
  };

  constructor(run: Run, services: Services) {
    this.#run = run;
    this.attempt = run.attempts;
    this.meta = parseMeta(run.meta);
    this.transaction = (fn) => {
      if (run.transaction || run.isCommitted) {
        const message =
          '`ctx.transaction` completes the event, so it runs once. Put every write in one call.';
        return Promise.reject(new SumeError('transaction_invalid', message));
      }
      const closed = () => {
        run.transaction = undefined;
      };
      run.transaction = transact(run, services, fn);
      run.transaction.then(closed, closed);
      return run.transaction;
    };
    Object.defineProperty(this, 'signal', Context.#SIGNAL);
  }
}

async function callHandler(run: Run, handler: Handler, services: Services): Promise<void> {
  const ctx = new Context(run, services);
  await services.telemetry.handling(run, () => handler(run.event, ctx));
  // A transaction that the handler forgot to await still decides the outcome.
  if (run.transaction) await run.transaction;
  if (run.sawAbort && !run.isCommitted) throw run.abortReason;
}

/**
 * Runs the handler and calls `end`. A handler that outlives its timeout by a whole lease is given
 * up on, so `end` may be called again when it does return. Returns a function that stops the timer.
 */
export function startAttempt(
  run: Run,
  handler: Handler,
  { timeoutMs, leaseMs }: Required<WorkerOptions>,
  services: Services,
  end: (failure: Failure) => void,
): () => void {
  let timer = setTimeout(() => {
    const message = `The handler timed out after ${timeoutMs} ms. If it needs longer, raise \`worker.timeoutMs\`.`;
    const error = new SumeError('handler_timeout', message);
    timer = setTimeout(end, leaseMs, { error });
    run.abort(error);
  }, timeoutMs);
  callHandler(run, handler, services).then(
    () => end(undefined),
    (error: unknown) => end({ error }),
  );
  return () => clearTimeout(timer);
}
