import { setMaxListeners } from 'node:events';
import { hasCode } from '../errors.js';
import { parseObject, toEvent } from '../protocol/event.js';
import { splitKey } from '../protocol/key.js';
import { parseMeta, type Services } from '../services.js';
import type { Claim, Update } from '../store/contract.js';
import { newToken } from '../store/token.js';
import { errorText } from '../support/error-text.js';
import { Loop } from '../support/timers.js';
import { SumeApiError } from './api.js';
import { SumeClient } from './client.js';
import { Discovery } from './discovery.js';
import { type Ended, pollJob, pollRun } from './poll.js';
import type { ReconcileSettings } from './settings.js';

const BATCH = 8;
/** Longer than a poll can take: two calls to Sume and one to the store. */
const LEASE_MS = 30_000;
const IDLE_MS = 20_000;
const SHORTEST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 10 * 60_000;
/** After a long outage of our own, one failed call is no reason to give up. */
const FAILURES_BEFORE_LOST = 5;

export interface ReconcileReport {
  polled: number;
  recovered: number;
  lost: number;
  /** Why the last call to Sume that failed did so. */
  error: string | undefined;
}

type Settle = (changes: Partial<Update>) => Promise<boolean>;

/** Polls Sume for expected work whose webhook has not come. */
export class Reconciler {
  readonly #settings: ReconcileSettings;
  readonly #services: Services;
  readonly #client: SumeClient;
  readonly #discovery: Discovery | undefined;
  readonly #pollLoop = new Loop((signal) => this.#pollPass(signal));
  readonly #discoveryLoop = new Loop((signal) => this.#discoveryPass(signal));
  /** The refusals of the key that have been logged. */
  readonly #reported = new Set<string>();

  constructor(settings: ReconcileSettings, services: Services) {
    this.#settings = settings;
    this.#services = services;
    this.#client = new SumeClient(settings.api);
    this.#discovery = settings.discover && new Discovery(settings, settings.discover, services, this.#client);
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

  /** Discovers, then polls all that is due. Only a failure of the store throws. */
  async sweep(signal: AbortSignal): Promise<ReconcileReport> {
    const report = emptyReport();
    await this.#discover(signal, true, report);
    await this.#pollDue(signal, report);
    return report;
  }

  async #pollPass(signal: AbortSignal): Promise<number> {
    try {
      return Math.min(await this.#pollDue(signal, emptyReport()), IDLE_MS);
    } catch (error) {
      this.#services.storeFailed(error);
      return this.#waitMs(0, IDLE_MS);
    }
  }

  async #discoveryPass(signal: AbortSignal): Promise<number> {
    await this.#discover(signal, false, emptyReport());
    this.#pollLoop.wake(0);
    return this.#discovery?.everyMs ?? IDLE_MS;
  }

  async #discover(signal: AbortSignal, isForced: boolean, report: ReconcileReport): Promise<void> {
    await this.#discovery?.sweep(signal, isForced).catch((error) => {
      if (!signal.aborted)
        this.#note(error, report, 'discovery_failed', 'Discovery failed, and will resume where it stopped.');
    });
  }

  /** Returns the wait until more is due. */
  async #pollDue(signal: AbortSignal, report: ReconcileReport): Promise<number> {
    const { reads } = this.#settings.api;
    setMaxListeners(0, signal);
    while (!signal.aborted) {
      if (reads.waitMs > 0) return reads.waitMs;
      const request = { queue: 'expectations', limit: BATCH, token: newToken(), leaseMs: LEASE_MS } as const;
      const { claims, now, nextDueAt } = await this.#services.connection.use((session) =>
        session.claim(request),
      );
      if (claims.length === 0) return nextDueAt === null ? IDLE_MS : Math.max(nextDueAt - now, 10);
      await Promise.all(claims.map((claim) => this.#poll(claim, request.token, now, signal, report)));
    }
    return 0;
  }

  async #poll(
    claim: Claim,
    token: number,
    now: number,
    signal: AbortSignal,
    report: ReconcileReport,
  ): Promise<void> {
    const { key, attempts } = claim;
    const { family, id } = splitKey(key);
    const settle: Settle = (changes) =>
      this.#services.committer.update({
        key,
        token,
        attempts,
        state: 'expected',
        dueInMs: 0,
        suspicion: 0,
        error: null,
        ...changes,
      });
    let ended: (Ended & { bytes: Uint8Array }) | undefined;
    try {
      const poll = family === 'job' ? pollJob : pollRun;
      const result = await poll(this.#client, id, parseObject(claim.body ?? '') ?? {}, signal);
      ended = result && { ...result, bytes: Buffer.from(JSON.stringify(result.body)) };
    } catch (error) {
      if (signal.aborted) return void (await settle({ attempts: attempts - 1 }));
      return this.#pollFailed(claim, now, error, settle, report);
    }
    report.polled += 1;
    if (!ended)
      return this.#waitOrGiveUp(
        claim,
        now,
        { isFinal: true, reason: 'Sume does not say that it has ended.' },
        settle,
        report,
      );
    const identity = { family: family as 'job' | 'run', id, status: ended.status };
    const event = toEvent(identity, 'poll', ended.body, new Date(now));
    if (!(await this.#services.committer.insert(event, ended.bytes, null)).stored) return;
    report.recovered += 1;
    this.#services.telemetry.count('recovered', { 'sume.event.type': event.type });
    this.#services.log.write('info', 'recovered', 'No webhook came, so the result was fetched.', { key });
  }

  async #pollFailed(
    claim: Claim,
    now: number,
    error: unknown,
    settle: Settle,
    report: ReconcileReport,
  ): Promise<void> {
    const reason = errorText(error);
    const askedMs = error instanceof SumeApiError ? (error.retryAfterMs ?? 0) : 0;
    this.#note(error, report, 'poll_failed', 'A poll of Sume failed.');
    if (!hasCode(error, 'api_unauthorized', 'api_forbidden', 'api_rate_limited', 'url_not_allowed')) {
      const isFinal = hasCode(error, 'api_not_found') || claim.attempts >= FAILURES_BEFORE_LOST;
      return this.#waitOrGiveUp(claim, now, { isFinal, reason, askedMs }, settle, report);
    }
    // None of these is about this expectation, so it pays nothing.
    const dueInMs = Math.ceil(
      Math.max(askedMs, error.code === 'api_rate_limited' ? SHORTEST_WAIT_MS : this.#waitMs(0)),
    );
    if (error.code === 'api_unauthorized') this.#settings.api.reads.pause(Math.min(dueInMs, 5_000));
    await settle({ attempts: claim.attempts - 1, dueInMs, error: reason });
  }

  async #waitOrGiveUp(
    { key, attempts, receivedAt, meta }: Claim,
    now: number,
    { isFinal, reason, askedMs = 0 }: { isFinal: boolean; reason: string; askedMs?: number },
    settle: Settle,
    report: ReconcileReport,
  ): Promise<void> {
    const leftMs = receivedAt + this.#settings.giveUpMs - now;
    if (leftMs > 0 || !isFinal) {
      const waitMs = Math.min(this.#waitMs(attempts), leftMs > 0 ? leftMs : Number.POSITIVE_INFINITY);
      return void (await settle({ dueInMs: Math.ceil(Math.max(waitMs, askedMs)), error: reason }));
    }
    const lastError = `No result within \`reconcile.giveUpMs\`. ${reason}`;
    if (!(await settle({ state: 'lost', dueInMs: null, error: lastError }))) return;
    report.lost += 1;
    await this.#services.reportDead({
      key,
      state: 'lost',
      attempts,
      lastError,
      event: undefined,
      meta: parseMeta(meta),
    });
  }

  #waitMs(polls: number, capMs = LONGEST_WAIT_MS): number {
    const doubled = Math.max(this.#settings.firstPollMs, 1) * 2 ** Math.min(polls, 30);
    return Math.min(Math.max(doubled, SHORTEST_WAIT_MS), capMs);
  }

  #note(error: unknown, report: ReconcileReport, code: string, message: string): void {
    const { log } = this.#services;
    report.error = errorText(error);
    if (!hasCode(error, 'api_unauthorized', 'api_forbidden')) {
      log.limited('warn', code, message, { error: report.error });
      return;
    }
    if (this.#reported.has(error.code)) return;
    this.#reported.add(error.code);
    log.write(
      'error',
      error.code,
      `Sume refused the API key, so nothing can be reconciled with it. ${error.message}`,
    );
  }
}

const emptyReport = (): ReconcileReport => ({ polled: 0, recovered: 0, lost: 0, error: undefined });
