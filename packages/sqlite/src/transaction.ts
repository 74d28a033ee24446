import { AsyncResource } from 'node:async_hooks';
import { types } from 'node:util';
import { AppConnection, notSynchronous, type Result, type Work } from './app-connection.js';
import { isLocked, LOCK_WAIT_MS, lockPause, type Target } from './database.js';
import type { WriteOrder } from './write-order.js';

/** After this long, a transaction takes no further function, so that the app and deliveries get their turn. */
const SHARE_MS = 5;

interface Request extends Work {
  /** Has the store's thread open the file, as only that creates it and deals with one that was replaced. */
  openFile(): Promise<unknown>;
}

interface Waiting extends Request {
  deadline: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Runs the calls of `ctx.transaction`. Those that are waiting share one commit. */
export class Transactions {
  readonly #target: Target;
  readonly #order: WriteOrder;
  #waiting: Waiting[] = [];
  #running: Promise<void> | undefined;
  #connection: AppConnection | undefined;

  constructor(target: Target, order: WriteOrder) {
    this.#target = target;
    this.#order = order;
  }

  run(request: Request): Promise<Result> {
    if (types.isAsyncFunction(request.fn)) throw notSynchronous();
    return new Promise((resolve, reject) => {
      const context = new AsyncResource('SumeTransaction');
      const fn = (db: never) => context.runInAsyncScope(() => request.fn(db));
      this.#waiting.push({ ...request, fn, deadline: performance.now() + LOCK_WAIT_MS, resolve, reject });
      this.#running ??= this.#runAll();
    });
  }

  async close(): Promise<void> {
    await this.#running;
    // Also waits for the writes that are on their way to the store's thread.
    await this.#order.onAppThread(() => this.#disconnect());
  }

  async #runAll(): Promise<void> {
    for (let tries = 0; this.#waiting[0]; ) {
      try {
        if (!this.#connection) await this.#waiting[0].openFile();
        await this.#order.onAppThread(() => this.#runSome());
        tries = 0;
      } catch (error) {
        const mayWait = (call: Waiting) =>
          isLocked(error) && !call.signal.aborted && performance.now() < call.deadline;
        for (const call of this.#waiting) if (!mayWait(call)) call.reject(call.signal.reason ?? error);
        this.#waiting = this.#waiting.filter(mayWait);
        await lockPause(tries++);
      }
    }
    this.#running = undefined;
  }

  /** Throws only if it could not begin. */
  #runSome(): void {
    if (this.#connection?.files.findReplaced()) {
      this.#disconnect();
      return;
    }
    this.#connection ??= new AppConnection(this.#target);
    const connection = this.#connection;
    connection.begin();

    const finished: [Waiting, Result][] = [];
    const until = performance.now() + SHARE_MS;
    do {
      const call = this.#waiting.shift() as Waiting;
      try {
        finished.push([call, connection.run(call)]);
      } catch (error) {
        call.reject(error);
      }
    } while (this.#waiting.length > 0 && connection.isOpen && performance.now() < until);

    try {
      connection.commit();
      for (const [call, result] of finished) call.resolve(result);
    } catch (cause) {
      this.#disconnect();
      const shared = finished.length > 1 ? `, which ${finished.length} handlers shared,` : '';
      const error = new Error(`The SQLite transaction${shared} failed: ${(cause as Error).message}`, {
        cause,
      });
      for (const [call] of finished) call.reject(error);
    }
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
