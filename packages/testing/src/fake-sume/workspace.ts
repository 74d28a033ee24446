import { randomUUID } from 'node:crypto';
import { checkWebhookUrl } from '@org/sume-core';
import { jobCanceled, jobCompleted, jobFailed, runCompleted, runFailed } from '../builders.js';
import { servedArtifact } from './artifact-file.js';
import type { Clock } from './clock.js';
import { type Courier, MAX_ATTEMPTS } from './courier.js';
import {
  type FakeOutcome,
  type FakeSubmission,
  type Family,
  invalidRequest,
  OUTCOMES,
  Refusal,
  type Work,
} from './work.js';

/** Invented: Sume refuses these, but the fake exists to reach them. */
const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

export function checkedWebhookUrl(url: string): string {
  const waived = LOOPBACK.test(URL.parse(url)?.origin ?? '') ? ['url_not_https', 'url_not_public'] : [];
  const problem = checkWebhookUrl(url).problems.find(({ code }) => !waived.includes(code));
  if (problem) throw invalidRequest(`The webhook URL is refused. ${problem.message}`);
  return url;
}

function checkedOutcome(family: Family, outcome: FakeOutcome): FakeOutcome {
  const outcomes: readonly string[] = OUTCOMES[family];
  if (outcomes.includes(outcome)) return outcome;
  throw invalidRequest(`A ${family} ends as one of: ${outcomes.join(', ')}.`);
}

function envelopeOf({ id, family, status }: Work, baseUrl: string): Work['envelope'] {
  if (status === 'failed') return family === 'job' ? jobFailed({ id }) : runFailed({ id });
  if (status !== 'completed') return family === 'job' ? jobCanceled({ id }) : undefined;
  const artifacts = [servedArtifact(baseUrl)];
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

/** The jobs and runs, from submission to their end. */
export class Workspace {
  readonly url: string;
  webhookUrl: string | undefined;
  readonly #work = new Map<string, Work>();
  readonly #clock: Clock;
  readonly #courier: Courier;
  readonly #finishAfterMs: number | undefined;

  constructor(url: string, clock: Clock, courier: Courier, finishAfterMs: number | undefined) {
    this.url = url;
    this.#clock = clock;
    this.#courier = courier;
    this.#finishAfterMs = finishAfterMs;
  }

  submit(family: Family, type: string, submission: FakeSubmission): Work {
    const { webhook_url: url = this.webhookUrl, fake_outcome = 'completed', ...input } = submission;
    const work: Work = {
      id: `${family}_${randomUUID()}`,
      family,
      type,
      input,
      plannedOutcome: checkedOutcome(family, fake_outcome),
      status: 'queued',
      createdAt: this.#clock.now,
      webhook: url == null ? undefined : { url: checkedWebhookUrl(url), block: UNSENT },
    };
    this.#work.set(work.id, work);
    if (this.#finishAfterMs !== undefined) {
      this.#clock.schedule(work.createdAt + this.#finishAfterMs, async () => {
        if (work.status === 'queued') await this.finish(work);
      });
    }
    return work;
  }

  find(id: string, family?: Family): Work {
    const work = this.#work.get(id);
    if (work && work.family === (family ?? work.family)) return work;
    throw new Refusal(404, 'not_found', `No ${family ?? 'job or run'} has this id.`);
  }

  newestJobs(): Work[] {
    return [...this.#work.values()].filter(({ family }) => family === 'job').reverse();
  }

  async finish(work: Work, outcome = work.plannedOutcome): Promise<void> {
    if (work.status !== 'queued') throw new Error(`${work.id} has already ended as ${work.status}.`);
    work.status = checkedOutcome(work.family, outcome);
    work.endedAt = this.#clock.now;
    work.envelope = envelopeOf(work, this.url);
    await this.#courier.deliver(work);
  }

  async redeliver(work: Work): Promise<void> {
    // Invented: how Sume refuses this is unknown.
    if (!work.webhook || !work.envelope)
      throw new Refusal(409, 'no_webhook', 'There is no webhook to send again.');
    await this.#courier.redeliver(work, work.webhook.url, work.envelope);
  }
}
