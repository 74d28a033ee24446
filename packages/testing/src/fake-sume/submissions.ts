import { invalidOption, knownOptions } from '@org/sume-core/store';
import { invalidRequest, Refusal } from './refusal.js';
import { type FakeSubmitted, jobView, submittedView } from './views.js';
import type { FakeRequest, FakeSubmission, JobKind, Work } from './work.js';
import type { Workspace } from './workspace.js';

/** How to refuse a submission. */
export interface FakeRefusal {
  status: number;
  code: string;
  /** By default, true for a 429 or a 5xx. A retryable refusal frees the key; a final one stays with it. */
  retryable?: boolean | undefined;
  retryAfterSeconds?: number | undefined;
  /** Also makes a job that has ended so, and names it in `error.details.job`. */
  job?: 'failed' | 'canceled' | undefined;
  /**
   * Sends that job's webhook before the reply, or after it, once the clock moves. By default none is sent.
   * What Sume does is unknown.
   */
  webhook?: 'before' | 'after' | undefined;
}

export function parseSubmission(body: string): FakeSubmission {
  try {
    const parsed = JSON.parse(body);
    if (typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed)) return parsed;
  } catch {
    // Refused below, like any other body that is not an object.
  }
  throw invalidRequest('The body must be a JSON object.');
}

/** Job submissions that come over HTTP: their idempotency keys, and the refusals that a test has staged. */
export class Submissions {
  readonly #workspace: Workspace;
  readonly #keys = new Map<string, { sent: string; outcome: Work | Refusal }>();
  readonly #staged: FakeRefusal[] = [];

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  refuseNext(refusal: FakeRefusal): void {
    knownOptions('refuseNext', refusal, [
      'status',
      'code',
      'retryable',
      'retryAfterSeconds',
      'job',
      'webhook',
    ]);
    const { status, code, job, webhook } = refusal;
    if (!(status >= 400 && status <= 599)) throw invalidOption('status', 'from 400 to 599', status);
    if (typeof code !== 'string') throw invalidOption('code', "an error code, such as 'queue_full'", code);
    if (job !== undefined && job !== 'failed' && job !== 'canceled')
      throw invalidOption('job', "'failed' or 'canceled'", job);
    if (webhook !== undefined && !(job && (webhook === 'before' || webhook === 'after')))
      throw invalidOption('webhook', "'before' or 'after', together with `job`", webhook);
    this.#staged.push(refusal);
  }

  forgetKeys(): void {
    this.#keys.clear();
  }

  /** Nothing is awaited between reading a key and storing it, so concurrent copies make one job. */
  async submit(kind: JobKind, { headers, body }: FakeRequest): Promise<FakeSubmitted> {
    const submission = parseSubmission(body);
    const key = headers['idempotency-key'];
    if (key !== undefined && !/^[ -~]{1,255}$/.test(key))
      throw invalidRequest('`Idempotency-Key` must be 1 to 255 printable ASCII characters.');
    // Invented: "the same body" means the same bytes, sent to the same route.
    const sent = `${kind} ${body}`;
    const known = key === undefined ? undefined : this.#keys.get(key);
    if (known) {
      if (known.sent !== sent)
        throw new Refusal(409, 'idempotency_conflict', 'This key was used with another request.');
      if (known.outcome instanceof Refusal) throw known.outcome;
      return this.#reply(known.outcome, true);
    }
    const keep = (outcome: Work | Refusal) => key !== undefined && this.#keys.set(key, { sent, outcome });

    const work = this.#workspace.prepare('job', `${kind}_generation`, submission, key);
    const staged = this.#staged.shift();
    if (!staged) {
      keep(this.#workspace.accept(work));
      return this.#reply(work, false);
    }
    const refusal = new Refusal(staged.status, staged.code, 'The test staged this refusal.', staged);
    if (!refusal.retryable) keep(refusal);
    if (staged.job) {
      this.#workspace.addRefused(work, staged.job, refusal);
      refusal.details = { job: jobView(work) };
      if (staged.webhook === 'before') await this.#workspace.deliver(work);
      if (staged.webhook === 'after') this.#workspace.deliverLater(work);
    }
    throw refusal;
  }

  #reply(work: Work, idempotency_hit: boolean): FakeSubmitted {
    return { ...submittedView(work, this.#workspace.url), idempotency_hit };
  }
}
