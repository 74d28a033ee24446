import { Worker } from 'node:worker_threads';
import { SumeError } from '@org/sume-core';
import type { Target } from './database.js';
import { threadSource } from './embedded.js';
import type { Call, Reply } from './thread/main.js';

/** Calls the thread, and starts another if it has died. An idle thread does not keep the process alive. */
export class ThreadClient {
  readonly #target: Target;
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(target: Target) {
    this.#target = target;
  }

  call(call: Omit<Call, 'id'>, transfer?: ArrayBuffer[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#spawn();
      this.#lastId += 1;
      this.#worker.postMessage({ id: this.#lastId, ...call } satisfies Call, transfer);
      if (this.#waiting.size === 0) this.#worker.ref();
      this.#waiting.set(this.#lastId, { resolve, reject });
    });
  }

  async terminate(): Promise<void> {
    await this.#worker?.terminate();
  }

  #spawn(): Worker {
    const worker = new Worker(threadSource, {
      eval: true,
      workerData: this.#target,
      // The app's flags are of no use here. NODE_OPTIONS still applies, as Yarn's resolver needs.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    let cause: Error | undefined;
    worker.on('message', ({ id, value, error }: Reply) => {
      const waiter = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (this.#waiting.size === 0) worker.unref();
      if (!error) waiter?.resolve(value);
      else waiter?.reject(error.code ? new SumeError(error.code, error.message) : new Error(error.message));
    });
    worker.on('error', (error) => {
      cause = error;
    });
    worker.on('exit', () => {
      this.#worker = undefined;
      for (const waiter of this.#waiting.values())
        waiter.reject(new Error('The SQLite thread ended.', { cause }));
      this.#waiting.clear();
    });
    return worker;
  }
}
