import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../errors.js';
import type { Services } from '../services.js';
import type { Update } from '../store/contract.js';
import { leaseLost } from '../store/shared.js';
import { Bag } from '../support/bag.js';
import type { Run } from './run.js';

const SETTLE_RETRY_MS = 250;

/** Keeps the leases that this process holds, and gives each one back with its outcome. */
export class Leases {
  readonly held = new Bag<Run>();
  readonly #services: Services;
  readonly #leaseMs: number;
  readonly #onTick: () => void;
  #ticker: NodeJS.Timeout | undefined;
  #epoch = 0;

  constructor(services: Services, leaseMs: number, onTick: () => void) {
    this.#services = services;
    this.#leaseMs = leaseMs;
    this.#onTick = onTick;
  }

  hold(run: Run): void {
    run.letGo = this.held.add(run);
    this.#ticker ??= setInterval(() => this.#tick(), Math.min(500, this.#leaseMs / 6)).unref();
  }

  /** Extends the lease and stores the run's suspicion. Aborts the run if the lease is gone. */
  async renew(run: Run): Promise<boolean> {
    const sentAt = performance.now();
    if (run.renewal === 'none') run.renewal = 'sent';
    try {
      const isHeld = await this.#services.committer.update(run.update('running', this.#leaseMs));
      run.renewal = 'none';
      if (isHeld) run.leaseEndsAt = sentAt + this.#leaseMs;
      // Its own transaction also ends the lease, and may not have reported back yet: ask once more.
      else if (run.transaction && !run.wasRefused) run.wasRefused = true;
      else if (!run.isOver && !run.isCommitted) run.abort(leaseLost());
      return isHeld;
    } catch (error) {
      run.renewal = 'failed';
      this.#services.storeFailed(error);
      return false;
    }
  }

  /** Keeps trying through an outage, so that finished work is not run again. Resolves to whether it applied. */
  async settle(update: Update): Promise<boolean> {
    for (const epoch = this.#epoch; epoch === this.#epoch; await sleep(SETTLE_RETRY_MS)) {
      try {
        return await this.#services.committer.update(update);
      } catch (error) {
        this.#services.storeFailed(error);
        if (hasCode(error, 'row_rejected')) break;
      }
    }
    return false;
  }

  /** Stops retrying. The leases run out, and their events resume elsewhere. */
  abandon(): void {
    this.#epoch += 1;
  }

  #tick(): void {
    this.#onTick();
    const now = performance.now();
    for (const run of this.held.members) {
      const leftMs = run.leaseEndsAt - now;
      if (run.isCommitted || leftMs > (this.#leaseMs * 2) / 3) continue;
      // After a blocked event loop the store is asked first: nobody else may have taken the event.
      if (leftMs <= 0 && run.renewal !== 'none') run.abort(leaseLost());
      if (run.renewal === 'sent') continue;
      run.renewal = 'none';
      void this.renew(run);
    }
    if (this.held.size > 0) return;
    clearInterval(this.#ticker);
    this.#ticker = undefined;
  }
}
