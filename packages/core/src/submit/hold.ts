import type { SumeClient } from '../api/client.js';
import { hasCode } from '../errors.js';
import type { SumeEvent } from '../protocol/event.js';
import { isPlainId, keyOf, submissionKey } from '../protocol/key.js';
import type { Services } from '../services.js';
import type { StoredRow } from '../store/rows.js';
import { errorText } from '../support/error-text.js';
import type { Attempt, Outcome } from '../worker/attempt.js';
import { released } from '../worker/outcomes.js';
import { linkLateJob } from './late-job.js';

/** A webhook can arrive about this long before the app calls `expectJob`, or Sume replies to a submission. */
const EXPECT_WITHIN_MS = 3_000;
const LONG_HOLD_MS = 60_000;
const RECHECK_MS = { shortest: 250, longest: 30_000 };

/** Either the event waits or ends, or it goes to its handlers with this `meta`. */
type Decision = Outcome | { meta: string | null };

/** Delays an event that is not yet expected or linked to a submission, so that its handler gets the `meta`. */
export class Hold {
  readonly #services: Services;
  /** Absent with `reconcile` off. */
  readonly #client: SumeClient | undefined;
  /** The events that wait for `EXPECT_WITHIN_MS` to pass, and when that is on the monotonic clock. */
  readonly #waiting = new Map<string, number>();

  constructor(services: Services, client: SumeClient | undefined) {
    this.#services = services;
    this.#client = client;
  }

  /** How long until the next event that is waiting to be expected is due. 0 if there is none. */
  get waitMs(): number {
    return this.#dropExpired();
  }

  applies(attempt: Attempt, event: SumeEvent): boolean {
    const { link, meta, expectedAt } = attempt.claim;
    this.#waiting.delete(attempt.key);
    if (event.family === 'other' || link !== null || meta !== null) return false;
    if (event.status === 'unknown') return true;
    return (
      attempt.isFirst && ((expectedAt === null && !!this.#client) || this.#mayBeFromSend(attempt, event))
    );
  }

  async check(attempt: Attempt, event: SumeEvent): Promise<Decision> {
    // An event with an unknown status has a key of its own. The `meta` is under the key of its job or run.
    const isUnreadable = event.status === 'unknown';
    const row = isUnreadable ? await this.#services.getRow(keyOf(event.family, event.id)) : attempt.claim;
    const leftMs = attempt.claim.receivedAt + EXPECT_WITHIN_MS - attempt.now;
    if (this.#client && !row?.expectedAt && leftMs > 0 && leftMs <= EXPECT_WITHIN_MS) {
      this.#dropExpired();
      this.#waiting.set(attempt.key, performance.now() + leftMs + RECHECK_MS.shortest);
      return this.#wait(attempt, isUnreadable ? Math.min(leftMs, RECHECK_MS.shortest) : leftMs);
    }
    if (isUnreadable || !this.#mayBeFromSend(attempt, event)) return { meta: row?.meta ?? null };
    return this.#findSubmission(attempt, event);
  }

  /** Forgets the waits that are over, and returns what is left of the next. */
  #dropExpired(): number {
    const now = performance.now();
    for (const [key, until] of this.#waiting) {
      if (until > now) return until - now;
      this.#waiting.delete(key);
    }
    return 0;
  }

  /**
   * Whether the job may come from a send that got no answer. A job with a retryable error may, even if no
   * send is unanswered now: a refusal whose reply was lost can have made it.
   */
  #mayBeFromSend({ call }: Attempt, event: SumeEvent): boolean {
    if (event.family !== 'job' || !isPlainId(event.id)) return false;
    return call.hasUnansweredSend || (this.#client !== undefined && event.error?.retryable === true);
  }

  /** A webhook carries no idempotency key, but the job object does. */
  async #findSubmission(attempt: Attempt, event: SumeEvent): Promise<Decision> {
    if (!this.#client)
      return this.#waitLonger(attempt, 'This worker has no `reconcile`, so it cannot ask Sume.');
    let key: unknown;
    try {
      key = (await this.#client.getJob(event.id, { signal: attempt.signal })).idempotency_key;
    } catch (error) {
      const mustKnow = attempt.call.hasUnansweredSend && !hasCode(error, 'api_not_found');
      if (mustKnow) return this.#waitLonger(attempt, errorText(error));
    }
    const submission = typeof key === 'string' ? await this.#services.getRow(submissionKey(key)) : undefined;
    // A submission with no unanswered send and no job cannot have made this one, though it has the same key.
    if (submission && (submission.sentAt !== null || submission.link !== null))
      return this.#linkOrDiscard(attempt, event, submission);
    this.#services.problems.clear('events_held');
    return { meta: null };
  }

  async #linkOrDiscard(attempt: Attempt, event: SumeEvent, submission: StoredRow): Promise<Decision> {
    const { connection, problems, storeFailed } = this.#services;
    const { key } = attempt;
    const hasFailed = event.status !== 'completed';
    const hasOtherJob = submission.link !== null && submission.link !== key;
    // A job that failed as it was submitted may be replaced by the resend. Only the resend's reply says.
    if (hasFailed && (submission.state === 'pending' || submission.state === 'running'))
      return this.#waitLonger(attempt, `Its submission has not been accepted yet. ${submission.error ?? ''}`);
    problems.clear('events_held');
    if (submission.isErased || (hasFailed && hasOtherJob)) {
      const afterSave = () => void connection.use((session) => session.erase(key)).catch(storeFailed);
      return { ...released(attempt), state: 'discarded', dueInMs: null, afterSave };
    }
    if (hasOtherJob) return { meta: submission.meta };
    await linkLateJob(this.#services, submission, key);
    return released(attempt);
  }

  #waitLonger(attempt: Attempt, reason: string): Outcome {
    const heldMs = attempt.now - attempt.claim.receivedAt;
    if (heldMs > LONG_HOLD_MS) {
      const message = `A job's event is being held, because a submission got no clear answer and the job may be that submission's. ${reason} Look at the submissions that are pending or dead, and give every worker \`reconcile\` with a working API key.`;
      this.#services.problems.raise('events_held', message, 2 * RECHECK_MS.longest);
    }
    return this.#wait(attempt, Math.min(Math.max(heldMs / 4, RECHECK_MS.shortest), RECHECK_MS.longest));
  }

  #wait(attempt: Attempt, ms: number): Outcome {
    return { ...released(attempt, ms), untilExpected: attempt.claim.expectedAt === null };
  }
}
