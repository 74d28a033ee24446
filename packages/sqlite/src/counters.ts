import { HOUR_MS, type State } from '@org/sume-core/store';
import type { Database } from './database.js';

/** Gathers a transaction's changes to the counters, and writes each counter once. */
export class Counters {
  readonly #name: string;
  readonly #add;
  readonly #changes = new Map<string, number>();

  constructor(db: Database, name: string) {
    this.#name = name;
    this.#add = db.prepare(`
      INSERT INTO sume_counters (name, hour, counter, value) VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET value = value + excluded.value`);
  }

  count(counter: State | 'arrived' | 'failed', change = 1): void {
    this.#changes.set(counter, (this.#changes.get(counter) ?? 0) + change);
  }

  moved(from: State | undefined, to: State): void {
    if (from) this.count(from, -1);
    this.count(to);
  }

  /** Runs `work`, which must be inside a transaction, and writes what it counted. */
  during<T>(now: number, work: () => T): T {
    this.#changes.clear();
    const result = work();
    for (const [counter, change] of this.#changes) {
      const hour = counter === 'arrived' || counter === 'failed' ? Math.floor(now / HOUR_MS) : 0;
      if (change !== 0) this.#add.run(this.#name, hour, counter, change);
    }
    return result;
  }
}
