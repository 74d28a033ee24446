import type { Services } from '../services.js';
import { Loop } from '../support/loop.js';

const BATCH = 500;
const EVERY_MS = 10 * 60_000;

/** Drops the bodies of old done and discarded events, in batches small enough not to delay a delivery. */
export class Pruner {
  readonly loop = new Loop((signal) => this.#pass(signal));
  readonly #services: Services;
  readonly #retentionMs: number;

  constructor(services: Services, retentionMs: number) {
    this.#services = services;
    this.#retentionMs = retentionMs;
  }

  async prune(signal: AbortSignal): Promise<number> {
    let total = 0;
    for (let count = BATCH; count === BATCH && !signal.aborted; total += count) {
      count = await this.#services.connection.use((session) => session.prune(this.#retentionMs, BATCH));
    }
    return total;
  }

  async #pass(signal: AbortSignal): Promise<number> {
    await this.prune(signal).catch(this.#services.storeFailed);
    return Math.min(Math.max(this.#retentionMs, 1_000), EVERY_MS);
  }
}
