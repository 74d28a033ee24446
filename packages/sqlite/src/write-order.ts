import { setImmediate } from 'node:timers/promises';

/**
 * Gives SQLite's one write lock to the store's thread and to the app's thread in the order that they
 * asked. If they competed for it, a busy store thread would keep `ctx.transaction` waiting for good.
 */
export class WriteOrder {
  readonly #threadWrites = new Set<Promise<unknown>>();
  #appWrite: Promise<unknown> | undefined;

  /** Several of these may be in flight, so that they can share a commit. */
  onStoreThread<T>(send: () => Promise<T>): Promise<T> {
    const write = this.#appWrite ? this.#appWrite.then(send) : send();
    const forget = () => this.#threadWrites.delete(write);
    this.#threadWrites.add(write);
    write.then(forget, forget);
    return write;
  }

  onAppThread<T>(run: () => T): Promise<T> {
    // The event loop runs before each, so that many in a row cannot stall the app.
    const result = Promise.allSettled([this.#appWrite, ...this.#threadWrites])
      .then(() => setImmediate())
      .then(run);
    const forget = () => {
      if (this.#appWrite === ended) this.#appWrite = undefined;
    };
    const ended = result.then(forget, forget);
    this.#appWrite = ended;
    return result;
  }
}
