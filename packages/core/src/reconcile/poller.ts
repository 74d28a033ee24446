import { hasCode } from '../errors.js';
import { parseObject, toEvent } from '../protocol/event.js';
import { splitKey } from '../protocol/key.js';
import type { Services } from '../services.js';
import type { NewEvent } from '../store/writes.js';
import { searchForLateJob } from '../submit/late-job.js';
import { errorText } from '../support/error-text.js';
import type { Attempt, Outcome } from '../worker/attempt.js';
import { type RetryPolicy, released } from '../worker/outcomes.js';
import type { Task } from '../worker/queue.js';
import type { PollTarget } from './expectation.js';
import { afterFailure, afterNoResult, type Schedule } from './next-poll.js';
import { pollJob, pollRun } from './poll.js';
import type { ReconcileSettings } from './settings.js';

const CONCURRENCY = 8;
/** While Sume refuses the API key, at most `CONCURRENCY` polls are made in this time. */
const REFUSED_KEY_PAUSE_MS = 5_000;
const SEARCH_RETRY_MS = 60_000;
const NO_RESULT = 'Sume has no result for it yet.';
const UNREADABLE = 'Sume says that it has ended, with a status that cannot be read.';

export interface ReconcileReport {
  polled: number;
  recovered: number;
  lost: number;
  /** The error of the last failed call to Sume, or the reason why work that is due was left. */
  error: string | undefined;
}

/** Asks Sume about each expectation that is due. A result is stored as an event, as its webhook would be. */
export class PollTask implements Task {
  readonly queue = 'polls';
  /** Longer than a poll can take: two calls to Sume. */
  readonly leaseMs = 30_000;
  /** Since this process started. */
  readonly totals: ReconcileReport = { polled: 0, recovered: 0, lost: 0, error: undefined };
  readonly #services: Services;
  readonly #settings: ReconcileSettings;
  readonly #policy: RetryPolicy;
  #refused = { count: 0, until: 0 };

  constructor(services: Services, settings: ReconcileSettings, policy: RetryPolicy) {
    this.#services = services;
    this.#settings = settings;
    this.#policy = policy;
  }

  get concurrency(): number {
    return this.#settings.api.reads.waitMs > 0 ? 0 : CONCURRENCY - this.#refusals;
  }

  get pausedMs(): number {
    return this.#settings.api.reads.waitMs || Math.max(0, this.#refused.until - performance.now());
  }

  async run(attempt: Attempt): Promise<Outcome> {
    const { client, firstPollMs, giveUpMs } = this.#settings;
    const target: PollTarget = parseObject(attempt.claim.body ?? '') ?? {};
    if (target.submission !== undefined) {
      return searchForLateJob(this.#services, client, attempt, target.submission).catch((error) => ({
        ...released(attempt, SEARCH_RETRY_MS),
        error: errorText(error),
      }));
    }
    const schedule: Schedule = { firstPollMs, giveUpMs, everyMs: target.everyMs, policy: this.#policy };
    const outcome = await this.#poll(attempt, target).then(
      (event) => this.#polled(schedule, attempt, event),
      (error) => this.#failed(schedule, attempt, error),
    );
    const event = outcome.followUps?.event;
    const afterSave = () => {
      if (outcome.state === 'lost') this.totals.lost += 1;
      if (event && attempt.claim.error !== UNREADABLE) this.#recovered(event, target.everyMs === undefined);
    };
    return { ...outcome, afterSave };
  }

  get #refusals(): number {
    return performance.now() < this.#refused.until ? this.#refused.count : 0;
  }

  async #poll({ key, signal }: Attempt, target: PollTarget): Promise<NewEvent | undefined> {
    const { family, id } = splitKey(key);
    const ended = await (family === 'job' ? pollJob : pollRun)(this.#settings.client, id, target, signal);
    if (!ended) return undefined;
    const identity = { family: family as 'job' | 'run', id, status: ended.status };
    const event = toEvent(identity, 'poll', ended.body, new Date());
    const body = Buffer.from(JSON.stringify(ended.body));
    return { key: event.key, type: event.type, source: 'poll', body, trace: null, lease: null };
  }

  #polled(schedule: Schedule, attempt: Attempt, event: NewEvent | undefined): Outcome {
    this.totals.polled += 1;
    if (event?.key === attempt.key) return { ...released(attempt, this.leaseMs), followUps: { event } };
    const outcome = afterNoResult(schedule, attempt, event ? UNREADABLE : NO_RESULT);
    return event ? { ...outcome, followUps: { ...outcome.followUps, event } } : outcome;
  }

  #failed(schedule: Schedule, attempt: Attempt, error: unknown): Outcome {
    if (attempt.phase === 'ended') return released(attempt);
    this.totals.error = errorText(error);
    if (hasCode(error, 'api_unauthorized')) {
      this.#refused = { count: this.#refusals + 1, until: performance.now() + REFUSED_KEY_PAUSE_MS };
    } else if (hasCode(error, 'url_not_allowed')) {
      this.#services.problems.raise('url_not_allowed', `An expectation cannot be polled. ${error.message}`);
    } else if (!hasCode(error, 'api_forbidden')) {
      this.#services.log.limited('warn', 'poll_failed', 'A poll of Sume failed.', {
        error: this.totals.error,
      });
    }
    return afterFailure(schedule, attempt, error);
  }

  #recovered({ key, type }: NewEvent, hadWebhook: boolean): void {
    this.totals.recovered += 1;
    if (!hadWebhook) return;
    this.#services.telemetry.count('recovered', { 'sume.event.type': type });
    this.#services.log.write('info', 'recovered', 'No webhook came, so the result was fetched.', { key });
  }
}
