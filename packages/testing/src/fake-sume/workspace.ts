import { randomUUID } from 'node:crypto';
import type { JobError } from '@org/sume-core';
import { findUrlProblem } from '@org/sume-core/adapter';
import { jobCanceled, jobCompleted, jobFailed, runCompleted, runFailed } from '../builders.js';
import { servedArtifacts } from './artifact-file.js';
import type { Clock } from './clock.js';
import { invalidRequest, Refusal } from './refusal.js';
import { Tally } from './tally.js';
import { MAX_ATTEMPTS, type WebhookSender } from './webhook-sender.js';
import { type FakeOutcome, type FakeSubmission, type Family, OUTCOMES, type Work } from './work.js';

export function checkedWebhookUrl(url: string): string {
  // Invented: Sume refuses loopback URLs, but the fake exists to reach them.
  const problem = findUrlProblem(url, true);
  if (problem) throw invalidRequest(`The webhook URL is refused. ${problem}`);
  return url;
}

function checkedOutcome(family: Family, outcome: FakeOutcome): FakeOutcome {
  const outcomes: readonly string[] = OUTCOMES[family];
  if (outcomes.includes(outcome)) return outcome;
  throw invalidRequest(`A ${family} ends as one of: ${outcomes.join(', ')}.`);
}

function envelopeOf(
  { id, family, type, status }: Work,
  baseUrl: string,
  error?: Partial<JobError>,
): Work['envelope'] {
  if (status === 'failed') return family === 'job' ? jobFailed({ id, error }) : runFailed({ id });
  if (status !== 'completed') return family === 'job' ? jobCanceled({ id }) : undefined;
  const artifacts = servedArtifacts(baseUrl, type);
  return family === 'job' ? jobCompleted({ id, artifacts }) : runCompleted({ id, payload: { artifacts } });
}

/** `pending` is an invented word. */
const UNSENT = {
  status: 'pending',
  attempts: 0,
  max_attempts: MAX_ATTEMPTS,
  next_attempt_at: null,
  last_attempt_at: null,
  last_status_code: null,
  last_error: null,
};

interface WorkspaceOptions {
  finishAfterMs?: number | undefined;
  maxOpenJobs?: number | undefined;
}

/** The jobs and runs, from submission to their end. */
export class Workspace {
  readonly url: string;
  webhookUrl: string | undefined;
  openJobs = 0;
  readonly billed = new Tally();
  readonly refunded = new Tally();
  readonly #work = new Map<string, Work>();
  /** Oldest first. */
  readonly #jobs: Work[] = [];
  readonly #jobPositions = new Map<string, number>();
  readonly #clock: Clock;
  readonly #sender: WebhookSender;
  readonly #options: WorkspaceOptions;

  constructor(url: string, clock: Clock, sender: WebhookSender, options: WorkspaceOptions) {
    this.url = url;
    this.#clock = clock;
    this.#sender = sender;
    this.#options = options;
  }

  submit(family: Family, type: string, submission: FakeSubmission): Work {
    return this.accept(this.prepare(family, type, submission));
  }

  /** Checks a submission, and returns work that is not in the workspace yet. */
  prepare(family: Family, type: string, submission: FakeSubmission, idempotencyKey?: string): Work {
    const fields = family === 'run' ? { ...submission, ...submission.communication } : submission;
    const { webhook_url: url = this.webhookUrl } = fields;
    const { webhook_url, mode, communication, fake_outcome = 'completed', ...input } = submission;
    return {
      id: `${family}_${randomUUID()}`,
      family,
      type,
      input,
      idempotencyKey,
      plannedOutcome: checkedOutcome(family, fake_outcome),
      status: 'queued',
      createdAt: this.#clock.now,
      webhook: url == null ? undefined : { url: checkedWebhookUrl(url), block: UNSENT },
    };
  }

  accept(work: Work): Work {
    const { finishAfterMs, maxOpenJobs = Number.POSITIVE_INFINITY } = this.#options;
    if (work.family === 'job') {
      if (this.openJobs >= maxOpenJobs)
        throw new Refusal(429, 'queue_full', `The workspace may have ${maxOpenJobs} jobs open at once.`);
      this.openJobs += 1;
      this.billed.add(work.idempotencyKey);
    }
    this.#add(work);
    if (finishAfterMs !== undefined) {
      this.#clock.schedule(work.createdAt + finishAfterMs, async () => {
        if (work.status === 'queued') await this.finish(work);
      });
    }
    return work;
  }

  /** Adds the job that a refusal names. Invented: it carries the key, and is neither billed nor refunded. */
  addRefused(work: Work, outcome: FakeOutcome, { code, message, retryable }: Refusal): void {
    this.#add(work);
    this.#end(work, outcome, { code, message, retryable });
  }

  find(id: string, family?: Family): Work {
    const work = this.#work.get(id);
    if (work && work.family === (family ?? work.family)) return work;
    throw new Refusal(404, 'not_found', `No ${family ?? 'job or run'} has this id.`);
  }

  *newestJobs(after?: string): Generator<Work> {
    const end = after === undefined ? this.#jobs.length : this.#jobPositions.get(after);
    if (end === undefined) throw invalidRequest('`starting_after` is not a known cursor.');
    for (let position = end - 1; position >= 0; position--) yield this.#jobs[position] as Work;
  }

  async finish(work: Work, outcome = work.plannedOutcome): Promise<void> {
    if (work.status !== 'queued') throw new Error(`${work.id} has already ended as ${work.status}.`);
    this.#end(work, checkedOutcome(work.family, outcome));
    if (work.family === 'job') {
      this.openJobs -= 1;
      if (outcome !== 'completed') this.refunded.add(work.idempotencyKey);
    }
    await this.deliver(work);
  }

  deliver(work: Work): Promise<void> {
    return this.#sender.deliver(work);
  }

  deliverLater(work: Work): void {
    this.#clock.schedule(this.#clock.now, () => this.deliver(work));
  }

  async redeliver(work: Work): Promise<void> {
    // Invented: how Sume refuses this is unknown.
    if (!work.webhook || !work.envelope)
      throw new Refusal(409, 'no_webhook', 'There is no webhook to send again.');
    await this.#sender.redeliver(work, work.webhook.url, work.envelope);
  }

  #add(work: Work): void {
    this.#work.set(work.id, work);
    if (work.family === 'job') this.#jobPositions.set(work.id, this.#jobs.push(work) - 1);
  }

  #end(work: Work, outcome: FakeOutcome, error?: Partial<JobError>): void {
    work.status = outcome;
    work.endedAt = this.#clock.now;
    work.envelope = envelopeOf(work, this.url, error);
  }
}
