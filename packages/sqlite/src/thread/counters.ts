import { HOUR_MS, type Kind, type State } from '@org/sume-core/store';
import type { Database } from '../database.js';

/** Gathers one call's changes to the counts and to the hourly activity, and writes each once. */
export class Counters {
  arrived = 0;
  failed = 0;
  readonly #changes = new Map<Kind, Map<State, number>>();
  readonly #addCount;
  readonly #addActivity;

  constructor(db: Database) {
    this.#addCount = db.prepare(`
      INSERT INTO sume_counts (name, kind, state, count) VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET count = count + excluded.count`);
    this.#addActivity = db.prepare(`
      INSERT INTO sume_hours (name, hour, arrived, failed) VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET arrived = arrived + excluded.arrived, failed = failed + excluded.failed`);
  }

  /** `from` is undefined for a new row, and `to` for one that is replaced. */
  moved(kind: Kind, from: State | undefined, to: State | undefined): void {
    const states = this.#changes.get(kind) ?? new Map<State, number>();
    this.#changes.set(kind, states);
    if (from) states.set(from, (states.get(from) ?? 0) - 1);
    if (to) states.set(to, (states.get(to) ?? 0) + 1);
  }

  /** Runs `work`, which must be inside a transaction, and writes what it counted. */
  during<T>(name: string, now: number, work: () => T): T {
    this.#changes.clear();
    this.arrived = 0;
    this.failed = 0;
    const result = work();
    for (const [kind, states] of this.#changes) {
      for (const [state, change] of states) if (change !== 0) this.#addCount.run(name, kind, state, change);
    }
    if (this.arrived + this.failed > 0) {
      this.#addActivity.run(name, Math.floor(now / HOUR_MS), this.arrived, this.failed);
    }
    return result;
  }
}
