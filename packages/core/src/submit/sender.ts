import type { Api } from '../api/api.js';
import type { SumeClient } from '../api/client.js';
import { NotSentError, SumeApiError } from '../api/errors.js';
import { hasCode } from '../errors.js';
import { waitForOverlap } from '../handlers/overlap.js';
import { keyOf } from '../protocol/key.js';
import type { ReconcileSettings } from '../reconcile/settings.js';
import type { Services } from '../services.js';
import { errorText } from '../support/error-text.js';
import { sleep } from '../support/timers.js';
import type { Attempt, Outcome } from '../worker/attempt.js';
import { ended, failed, type RetryPolicy, released } from '../worker/outcomes.js';
import type { Task } from '../worker/queue.js';
import { type Accepted, type Refused, readAnswer } from './answers.js';
import { expectationFor, refusedEvent } from './follow-ups.js';
import { hasWebhook, readRequest, type SubmitRequest } from './request.js';
import { findJobByKey } from './search.js';
import { Throttle } from './throttle.js';

/** Sume does not say how long it keeps a key. It is trusted to keep one for this long. */
const KEY_TRUSTED_MS = 10 * 60_000;
const SEARCH_RETRY_MS = 10_000;
const MAY_BE_BILLED =
  'An earlier send got no clear answer, so it may have been billed. Retrying this submission cannot pay twice.';

/** Sends stored submissions to Sume, so that each is paid for once. */
export class SubmitTask implements Task {
  readonly queue = 'submissions';
  readonly leaseMs: number;
  readonly #services: Services;
  readonly #policy: RetryPolicy;
  readonly #firstPollMs: number;
  readonly #api: Api;
  readonly #client: SumeClient;
  readonly #throttle: Throttle;

  constructor(
    services: Services,
    { api, client, firstPollMs }: ReconcileSettings,
    policy: RetryPolicy,
    leaseMs: number,
  ) {
    this.leaseMs = leaseMs;
    this.#services = services;
    this.#policy = policy;
    this.#firstPollMs = firstPollMs;
    this.#api = api;
    this.#client = client;
    this.#throttle = new Throttle(api.submits);
  }

  get concurrency(): number {
    return this.#throttle.concurrency;
  }

  get pausedMs(): number {
    return this.#throttle.pausedMs;
  }

  /** Returns whether submissions are waiting for a job to end. */
  jobEnded(): boolean {
    return this.#throttle.jobEnded();
  }

  async run(attempt: Attempt): Promise<Outcome> {
    const { claim } = attempt;
    const { telemetry, problems } = this.#services;
    problems.lastSendAt = Date.now();
    // A second death would replace the call of `onDead` that is running, before it has recorded its step.
    const wait = attempt.history.death && (await waitForOverlap(this.#services, attempt, claim));
    if (wait) return wait;
    return telemetry.attempting(
      'sume.send',
      { ...claim, trace: null },
      claim.trace ?? undefined,
      async () => {
        const request = readRequest(claim.body);
        if (!request) return this.#failed(attempt, new Error('The stored request is damaged.'), true);
        try {
          return await this.#submit(attempt, request);
        } catch (error) {
          // Only a search that could not finish throws one of these.
          if (!(error instanceof SumeApiError)) throw error;
          if (!hasCode(error, 'api_rate_limited', 'api_unauthorized')) return this.#failed(attempt, error);
          return { ...released(attempt, error.retryAfterMs ?? SEARCH_RETRY_MS), error: errorText(error) };
        }
      },
    );
  }

  async #submit(attempt: Attempt, request: SubmitRequest): Promise<Outcome> {
    const { sentAt } = attempt.claim;
    const isKeyOld = sentAt !== null && attempt.now - sentAt >= KEY_TRUSTED_MS;
    const earlier = isKeyOld ? await this.#search(attempt, request, sentAt) : undefined;
    const answer = earlier ?? (await this.#send(attempt, request));
    if (answer.type === 'accepted') return this.#accepted(attempt, request, answer);
    if (answer.job && answer.type !== 'final') await this.#eraseFailedJob(attempt, answer.job.id);
    if (sentAt === null || !answer.error || answer.type === 'unclear' || answer.type === 'conflict')
      return this.#refused(attempt, request, answer);

    // A refusal says nothing about an earlier send that got no answer. A final one must wait for the search.
    const found = await this.#search(attempt, request, sentAt, answer.job?.id).catch((error) => {
      if (answer.type === 'final') throw error;
    });
    return found ? this.#accepted(attempt, request, found) : this.#refused(attempt, request, answer);
  }

  async #send(
    attempt: Attempt,
    { endpoint, body, idempotencyKey }: SubmitRequest,
  ): Promise<Accepted | Refused> {
    // Recorded before it leaves, so that a crash cannot hide a send that was billed.
    await attempt.renew({ isSent: true });
    const { endings } = this.#throttle;
    const answer = await this.#api
      .submit(endpoint, JSON.stringify(body), idempotencyKey, attempt.signal)
      .then(readAnswer, (failure): Refused => {
        if (!(failure instanceof SumeApiError)) throw failure;
        return { type: failure instanceof NotSentError ? 'retryable' : 'unclear', failure };
      });
    this.#throttle.answered(answer, endings);
    this.#services.telemetry.count('sends', { 'sume.result': answer.type });
    return answer;
  }

  async #search(
    { signal }: Attempt,
    { idempotencyKey }: SubmitRequest,
    since: number,
    except?: string,
  ): Promise<Accepted | undefined> {
    const id = await findJobByKey(this.#services, this.#client, idempotencyKey, since, signal, except);
    return id === undefined ? undefined : { type: 'accepted', id, isRepeat: true, pollEveryMs: undefined };
  }

  /**
   * Erases the failed job that a retryable refusal made, so that no handler gets it. If its event has come,
   * a worker may be checking it, and erasing fails until that worker puts it back to wait.
   */
  async #eraseFailedJob(attempt: Attempt, id: string): Promise<void> {
    const erase = () => this.#services.connection.use((session) => session.erase(keyOf('job', id)));
    while (!(await erase()) && attempt.phase === 'running') await sleep(50);
  }

  #accepted(attempt: Attempt, request: SubmitRequest, accepted: Accepted): Outcome {
    const expectation = expectationFor(attempt.claim, keyOf('job', accepted.id), {
      hasWebhook: hasWebhook(request),
      firstPollMs: accepted.isRepeat ? 0 : this.#firstPollMs,
      pollEveryMs: accepted.pollEveryMs,
    });
    return { ...ended(attempt, 'done'), link: expectation.key, isSent: false, followUps: { expectation } };
  }

  #refused(attempt: Attempt, request: SubmitRequest, refusal: Refused): Outcome {
    const { type, failure } = refusal;
    if (type === 'final') {
      const event = refusedEvent(attempt.key, request, refusal);
      const expectation = expectationFor(attempt.claim, event.key);
      return { ...ended(attempt, 'done'), link: event.key, isSent: false, followUps: { expectation, event } };
    }
    // After a conflict, the job with this key is another request's. With no send recorded, no search finds it.
    const isSent = type === 'unclear' || (attempt.claim.sentAt !== null && type !== 'conflict');
    if (type === 'full' || type === 'paused')
      return { ...released(attempt), error: errorText(failure), isSent };
    const conflict = `${failure.message} Sume has this key with another request. Look the key up at Sume.`;
    const outcome = this.#failed(
      attempt,
      type === 'conflict' ? conflict : failure,
      type === 'conflict',
      isSent,
    );
    const dueInMs = outcome.dueInMs === null ? null : Math.max(outcome.dueInMs, failure.retryAfterMs ?? 0);
    return { ...outcome, dueInMs, isSent };
  }

  #failed(attempt: Attempt, cause: unknown, isPermanent = false, isSent = attempt.claim.sentAt !== null) {
    const error = isSent ? `${errorText(cause).slice(0, 1_500)} ${MAY_BE_BILLED}` : errorText(cause);
    this.#services.log.limited('warn', 'send_failed', 'A submission failed.', { key: attempt.key, error });
    return failed(attempt, this.#policy, [{ error, isPermanent }]);
  }
}
