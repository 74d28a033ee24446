import type { Services } from '../services.js';
import { Loop } from '../support/loop.js';
import { Discovery } from './discovery.js';
import { backoffMs } from './next-poll.js';
import { Poller } from './poller.js';
import { emptyReport, Failures, type ReconcileReport } from './report.js';
import type { ReconcileSettings } from './settings.js';

export type { ReconcileReport };

/** How soon an expectation that another process recorded is noticed. */
const IDLE_MS = 20_000;

/** Decides when polling and discovery run: in the background, or once for `drain`. */
export class Reconciler {
  readonly #settings: ReconcileSettings;
  readonly #services: Services;
  readonly #failures: Failures;
  readonly #poller: Poller;
  readonly #discovery: Discovery | undefined;
  readonly #pollLoop = new Loop((signal) => this.#pollPass(signal));
  readonly #discoveryLoop = new Loop((signal) => this.#discoveryPass(signal));

  constructor(settings: ReconcileSettings, services: Services) {
    this.#settings = settings;
    this.#services = services;
    this.#failures = new Failures(services.log);
    this.#poller = new Poller(settings, services, this.#failures);
    this.#discovery = settings.discover && new Discovery(settings, settings.discover, services);
  }

  start(): void {
    this.#pollLoop.start();
    if (this.#discovery) this.#discoveryLoop.start();
  }

  async stop(): Promise<void> {
    await Promise.all([this.#pollLoop.stop(), this.#discoveryLoop.stop()]);
  }

  /** An expectation will be due after `inMs`. */
  wake(inMs: number): void {
    this.#pollLoop.wake(inMs);
  }

  /** Polls all that is due, and all that discovery finds. Only a failure of the store throws. */
  async sweep(signal: AbortSignal): Promise<ReconcileReport> {
    const report = emptyReport();
    // Known work goes first, so that a long or slow list cannot use up the time.
    await this.#poller.pollDue(signal, report);
    if (this.#discovery && !signal.aborted) {
      await this.#discover(signal, true, report);
      await this.#poller.pollDue(signal, report);
    }
    report.error ??= await this.#whyUnfinished();
    return report;
  }

  async #whyUnfinished(): Promise<string | undefined> {
    const { waitMs } = this.#settings.api.reads;
    if (waitMs === 0) return undefined;
    const { now, expectationsDueAt } = await this.#services.connection.use((session) => session.summary());
    if (expectationsDueAt === null || expectationsDueAt > now) return undefined;
    return `Sume's rate limit stopped the sweep early. Sweep again in ${Math.ceil(waitMs / 1000)} s.`;
  }

  async #pollPass(signal: AbortSignal): Promise<number> {
    const waitMs = await this.#poller.pollDue(signal, emptyReport()).catch((error) => {
      this.#services.storeFailed(error);
      return backoffMs(this.#settings, 0);
    });
    return Math.min(waitMs, IDLE_MS);
  }

  async #discoveryPass(signal: AbortSignal): Promise<number> {
    await this.#discover(signal, false, emptyReport());
    this.#pollLoop.wake(0);
    return this.#discovery?.everyMs ?? IDLE_MS;
  }

  async #discover(signal: AbortSignal, isForced: boolean, report: ReconcileReport): Promise<void> {
    await this.#discovery?.sweep(signal, isForced).catch((error) => {
      if (!signal.aborted) this.#failures.note('discovery_failed', error, report);
    });
  }
}
