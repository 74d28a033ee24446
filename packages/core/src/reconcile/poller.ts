import { setMaxListeners } from 'node:events';
import { hasCode } from '../errors.js';
import { parseObject, toEvent } from '../protocol/event.js';
import { splitKey } from '../protocol/key.js';
import { parseMeta, type Services } from '../services.js';
import type { Claim } from '../store/contract.js';
import { newToken } from '../store/token.js';
import { within } from '../support/timers.js';
import { SumeClient } from './client.js';
import { afterFailure, afterNoResult, handBack, type NextPoll } from './next-poll.js';
import { type Ended, pollJob, pollRun } from './poll.js';
import type { Failures, ReconcileReport } from './report.js';
import type { ReconcileSettings } from './settings.js';

const BATCH = 8;
/** Longer than a poll can take: two calls to Sume and one to the store. */
const LEASE_MS = 30_000;
/** A wrong key is tried on one batch in this time, and not on every expectation. */
const REST_MS = 5_000;
/** An `onDead` that hangs must not stop all polling. */
const ON_DEAD_MS = 5_000;

interface Round {
  token: number;
  now: number;
  signal: AbortSignal;
  report: ReconcileReport;
}

/** Claims the expectations that are due, asks Sume about each, and stores what it learns. */
export class Poller {
  readonly #settings: ReconcileSettings;
  readonly #services: Services;
  readonly #failures: Failures;
  readonly #client: SumeClient;

  constructor(settings: ReconcileSettings, services: Services, failures: Failures) {
    this.#settings = settings;
    this.#services = services;
    this.#failures = failures;
    this.#client = new SumeClient(settings.api);
  }

  /** Returns the wait until more is due. Only a failure of the store throws. */
  async pollDue(signal: AbortSignal, report: ReconcileReport): Promise<number> {
    const { reads } = this.#settings.api;
    setMaxListeners(0, signal);
    while (!signal.aborted) {
      if (reads.waitMs > 0) return reads.waitMs;
      const token = newToken();
      const request = { queue: 'expectations', limit: BATCH, token, leaseMs: LEASE_MS } as const;
      const { claims, now, nextDueAt } = await this.#services.connection.use((session) =>
        session.claim(request),
      );
      if (claims.length === 0) return Math.max((nextDueAt ?? Number.POSITIVE_INFINITY) - now, 10);
      const errors = await Promise.all(
        claims.map((claim) => this.#poll(claim, { token, now, signal, report })),
      );
      if (errors.length === BATCH && errors.every((error) => hasCode(error, 'api_unauthorized')))
        return REST_MS;
    }
    return 0;
  }

  /** Returns the error, if asking failed. */
  async #poll(claim: Claim, round: Round): Promise<unknown> {
    const { now, signal, report } = round;
    const { family, id } = splitKey(claim.key);
    const poll = family === 'job' ? pollJob : pollRun;
    let ended: (Ended & { bytes: Uint8Array }) | undefined;
    try {
      const result = await poll(this.#client, id, parseObject(claim.body ?? '') ?? {}, signal);
      // Inside the `try`, because JSON that is nested deeply enough can be parsed but not written.
      ended = result && { ...result, bytes: Buffer.from(JSON.stringify(result.body)) };
    } catch (error) {
      if (!signal.aborted) this.#failures.note('poll_failed', error, report);
      await this.#settle(
        claim,
        signal.aborted ? handBack(claim) : afterFailure(this.#settings, claim, now, error),
        round,
      );
      return error;
    }
    report.polled += 1;
    if (!ended) return this.#settle(claim, afterNoResult(this.#settings, claim, now), round);

    const identity = { family: family as 'job' | 'run', id, status: ended.status };
    const event = toEvent(identity, 'poll', ended.body, new Date(now));
    if (!(await this.#services.committer.insert(event, ended.bytes, null)).stored) return;
    report.recovered += 1;
    this.#services.telemetry.count('recovered', { 'sume.event.type': event.type });
    this.#services.log.write('info', 'recovered', 'No webhook came, so the result was fetched.', {
      key: claim.key,
    });
  }

  async #settle({ key, meta }: Claim, next: NextPoll, { token, report }: Round): Promise<void> {
    const isApplied = await this.#services.committer.update({ key, token, ...next });
    if (!isApplied || next.state !== 'lost') return;
    report.lost += 1;
    const { state, attempts, error } = next;
    const dead = { key, state, attempts, lastError: error ?? '', event: undefined, meta: parseMeta(meta) };
    await within(ON_DEAD_MS, this.#services.reportDead(dead));
  }
}
