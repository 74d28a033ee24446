import { setImmediate } from 'node:timers/promises';
import { isLocked, lockPause } from '../database.js';
import type { Connection, Connector } from './connection.js';
import type { Session } from './open.js';
import type { Scope } from './rows.js';

export interface Write {
  session: Session;
  /** Until when it may wait for the lock. */
  deadline: number;
  run(connection: Connection, scope: Scope): unknown;
}

interface Waiting extends Write {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Runs the writes that are waiting in one transaction, so that they share a sync. */
export class WriteQueue {
  readonly #connector: Connector;
  #waiting: Waiting[] = [];
  #running: Promise<void> | undefined;

  constructor(connector: Connector) {
    this.#connector = connector;
  }

  add(write: Write): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ...write, resolve, reject });
      this.#running ??= this.#runAll();
    });
  }

  async finish(): Promise<void> {
    await this.#running;
  }

  async #runAll(): Promise<void> {
    // The other calls that have reached the thread join first.
    await setImmediate();
    for (let tries = 0; this.#waiting[0]; ) {
      let current: Waiting | undefined;
      try {
        const connection = this.#connector.get(this.#waiting[0].session);
        const results = connection.transaction.immediate(() => {
          const now = Date.now();
          const values = this.#waiting.map((write) => {
            current = write;
            const { name } = write.session;
            return connection.counters.during(name, now, () => write.run(connection, { name, now }));
          });
          current = undefined;
          return values;
        }) as unknown[];
        connection.files.assertInPlace();
        for (const [index, write] of this.#waiting.splice(0).entries()) write.resolve(results[index]);
      } catch (error) {
        // Everything was rolled back. If one write was to blame, the others run again without it.
        const mayRetry = (write: Waiting) =>
          current ? write !== current : isLocked(error) && performance.now() < write.deadline;
        const failed = new Set(this.#waiting.filter((write) => !mayRetry(write)));
        for (const write of failed) write.reject(error);
        this.#waiting = this.#waiting.filter((write) => !failed.has(write));
        if (isLocked(error)) await lockPause(tries++);
      }
    }
    this.#running = undefined;
  }
}
