import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Lets the thread's writes and the app's transactions take SQLite's one write lock in the order
 * that they asked. Left to compete for it, a busy thread would starve the transactions.
 */
export class Turns {
  readonly #writes = new Set<Promise<unknown>>();
  #transaction: Promise<unknown> | undefined;

  write<T>(send: () => Promise<T>): Promise<T> {
    const write = this.#transaction ? this.#transaction.then(send) : send();
    const forget = () => this.#writes.delete(write);
    this.#writes.add(write);
    write.then(forget, forget);
    return write;
  }

  transaction<T>(run: () => Promise<T>): Promise<T> {
    // The event loop gets a turn before each, so that a row of them cannot stall the app.
    const result = Promise.allSettled([this.#transaction, ...this.#writes])
      .then(() => nextTurn())
      .then(run);
    const forget = () => {
      if (this.#transaction === ended) this.#transaction = undefined;
    };
    const ended = result.then(forget, forget);
    this.#transaction = ended;
    return result;
  }
}
