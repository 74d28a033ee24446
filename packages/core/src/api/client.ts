import { SumeError } from '../errors.js';
import { usableId } from '../protocol/classify.js';
import type { Job, JsonObject } from '../protocol/envelope.js';
import { isPlainId } from '../protocol/key.js';
import { integerOption, invalidOption, isRecord, knownOptions } from '../support/check.js';
import { Api, type ClientOptions } from './api.js';
import { SumeApiError } from './errors.js';

export interface CallOptions {
  signal?: AbortSignal | undefined;
}

export interface JobQuery extends CallOptions {
  /** 1 to 100. */
  limit?: number;
  status?: string;
  type?: string;
  /** The `nextCursor` of the page before. */
  startingAfter?: string | undefined;
}

export interface JobPage {
  /** Newest first. */
  jobs: Job[];
  nextCursor: string | undefined;
}

export type RunKind = 'format' | 'action' | 'agent';

/** An id as one path segment, so that it cannot lead to another route. */
function segment(id: string): string {
  if (!usableId(id) || !isPlainId(id) || /^\.+$/.test(id)) throw invalidOption('id', 'a job or run id', id);
  return encodeURIComponent(id);
}

const isJob = (job: unknown): job is Job => isRecord(job) && usableId(job.id) !== undefined;

/** The few calls to Sume that a receiver needs. A failure throws `SumeApiError`. */
export class SumeClient {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

  /** `statusUrl`, from the submit reply, picks between Sume's two hosts when no `baseUrl` is set. */
  async getJob(id: string, options: CallOptions & { statusUrl?: string | undefined } = {}): Promise<Job> {
    const base = this.#api.origins.baseFor(options.statusUrl);
    const { job } = await this.#api.read(`${base}/v1/jobs/${segment(id)}`, options.signal);
    if (isJob(job) && job.id === id) return job;
    throw new SumeApiError('api_reply_invalid', "Sume's reply does not hold the job that was asked for.");
  }

  async listJobs({ limit = 100, status, type, startingAfter, signal }: JobQuery = {}): Promise<JobPage> {
    const given = {
      limit: `${integerOption('limit', limit, 1, 100)}`,
      status,
      type,
      starting_after: startingAfter,
    };
    const query = new URLSearchParams(
      Object.entries(given).filter((pair): pair is [string, string] => !!pair[1]),
    );
    const page = await this.#api.read(`${this.#api.origins.base}/v1/jobs?${query}`, signal);
    if (!Array.isArray(page.jobs))
      throw new SumeApiError('api_reply_invalid', "Sume's reply holds no list of jobs.");
    return { jobs: page.jobs.filter(isJob), nextCursor: usableId(page.next_cursor) };
  }

  /** Follows a run's `status_url` or `result_url`. */
  getRun(url: string, { signal }: CallOptions = {}): Promise<JsonObject> {
    return this.#api.read(url, signal);
  }

  async redeliverJob(id: string, { signal }: CallOptions = {}): Promise<void> {
    await this.#redeliver('jobs', id, signal);
  }

  /** Sume documents this for Format runs only. */
  async redeliverRun(
    id: string,
    { kind = 'format', signal }: CallOptions & { kind?: RunKind } = {},
  ): Promise<void> {
    if (kind === 'format') return this.#redeliver('format-runs', id, signal);
    throw new SumeError(
      'redeliver_unsupported',
      'Sume redelivers only jobs and Format runs. For any other run, poll its status_url: `expectRun` does that.',
    );
  }

  #redeliver(collection: string, id: string, signal: AbortSignal | undefined): Promise<void> {
    return this.#api.write(
      `${this.#api.origins.base}/v1/${collection}/${segment(id)}/webhook/redeliver`,
      signal,
    );
  }
}

export function createClient(options: ClientOptions): SumeClient {
  knownOptions('createClient', options, ['apiKey', 'baseUrl', 'timeoutMs']);
  return new SumeClient(new Api(options));
}
