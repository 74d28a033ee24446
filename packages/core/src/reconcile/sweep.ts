import type { SumeClient } from '../api/client.js';
import { hasCode } from '../errors.js';
import type { Job } from '../protocol/envelope.js';
import { isPlainId, keyOf } from '../protocol/key.js';
import { endingOf } from '../protocol/status.js';
import type { Services } from '../services.js';
import type { Expectation } from '../store/writes.js';
import { detached } from '../support/detached.js';
import { errorText } from '../support/error-text.js';
import { TIMED_OUT, within } from '../support/timers.js';
import type { Bookmark } from './bookmark.js';
import { toExpectation } from './expectation.js';
import type { DiscoverSettings, ReconcileSettings } from './settings.js';

/** Each sweep starts this long before where the last one ended, to find work that was listed late. */
const OVERLAP_MS = 10 * 60_000;
const MATCH_TIMEOUT_MS = 5_000;
const RUNS_TIMEOUT_MS = 10 * 60_000;
const RUNS_PER_BATCH = 100;
/** With this many undecided jobs, `match` is failing for most, so the sweep reads no further page. */
const MAX_UNDECIDED = 200;

const createdAt = (job: Job): number => Date.parse(job.created_at ?? '');

const hasWebhook = (job: Job): boolean =>
  job.communication_mode === 'webhook' || job.webhook_delivery != null;

export interface SweepContext {
  services: Services;
  settings: ReconcileSettings & { discover: DiscoverSettings };
  /** The bookmark as the sweep found it, and the store's time then. */
  mark: Bookmark;
  now: number;
  signal: AbortSignal;
  save(changes: Partial<Bookmark>): Promise<void>;
}

/** One pass over Sume's list of jobs and the app's list of runs. */
export class Sweep {
  readonly #context: SweepContext;
  readonly #client: SumeClient;
  readonly #undecided: Map<string, string | null>;

  constructor(context: SweepContext) {
    this.#context = context;
    this.#client = context.settings.client;
    this.#undecided = new Map(context.mark.undecided);
  }

  async run(): Promise<void> {
    const earlier = [...this.#undecided.keys()];
    // Runs are the app's own list, so a failure of Sume's does not hold them up.
    await this.#listJobs()
      .then(() => this.#askAgain(earlier))
      .finally(() => this.#listRuns());
  }

  async #listJobs(): Promise<void> {
    const { mark, now, signal } = this.#context;
    const floor = Math.max(mark.since, mark.jobsMark - OVERLAP_MS);
    let cursor = mark.resume?.cursor;
    let newest = mark.resume?.newest ?? mark.jobsMark;
    const followed = new Set([cursor]);
    while (this.#undecided.size < MAX_UNDECIDED) {
      const page = await this.#client.listJobs({ startingAfter: cursor, signal }).catch(async (error) => {
        // A cursor that Sume no longer knows would fail for ever.
        if (cursor && hasCode(error, 'api_rejected', 'api_not_found'))
          await this.#save({ resume: undefined });
        throw error;
      });
      const recent = page.jobs.filter(
        (job) => createdAt(job) >= floor && hasWebhook(job) && isPlainId(job.id),
      );
      await this.#decide(recent.filter(({ id }) => !this.#undecided.has(id)));
      // One job dated in the future would otherwise hide all that come before that date.
      newest = Math.max(newest, ...page.jobs.map(createdAt).filter((at) => at <= now));
      cursor = page.nextCursor;
      if (page.jobs.some((job) => createdAt(job) < floor) || (!cursor && page.jobs.length > 0))
        return this.#save({ jobsMark: newest, resume: undefined });
      // After an empty last page or a repeated cursor, jobs may have been left out, so `jobsMark` stays.
      if (!cursor || followed.has(cursor)) return this.#save({ resume: undefined });
      followed.add(cursor);
      await this.#save({ resume: { cursor, newest } });
    }
  }

  /** A job that is still undecided goes to the back, so that it never keeps the others from being asked about. */
  async #askAgain(ids: string[]): Promise<void> {
    const { signal } = this.#context;
    for (const id of ids) {
      const job = await this.#client.getJob(id, { signal }).catch((error) => {
        if (!hasCode(error, 'api_not_found')) throw error;
      });
      this.#undecided.delete(id);
      await this.#decide(job ? [job] : []).catch((error) => {
        // The bookmark has moved past this job, so only this list remembers it.
        this.#undecided.set(id, null);
        throw error;
      });
      await this.#save({});
    }
  }

  /** Expects each job that has no row and matches. Those that `match` gives no answer for become undecided. */
  async #decide(jobs: Job[]): Promise<void> {
    const { services, settings } = this.#context;
    if (jobs.length === 0) return;
    const keys = [...new Set(jobs.map(({ id }) => keyOf('job', id)))];
    const known = new Set(
      (await services.connection.use((session) => session.peek(keys))).map(({ key }) => key),
    );
    const matched: Job[] = [];
    for (const job of jobs)
      if (!known.has(keyOf('job', job.id)) && (await this.#matches(job))) matched.push(job);
    const expect = ({ id, status }: Job) => {
      const dueInMs = endingOf(status) ? 0 : settings.firstPollMs;
      return services.batched.expect.add(
        toExpectation('job', { id }, { origins: settings.api.origins, dueInMs }),
      );
    };
    await Promise.all(matched.map(expect));
  }

  async #matches(job: Job): Promise<boolean> {
    const { services, settings, signal } = this.#context;
    let error: string | null = null;
    try {
      const ask = async () => settings.discover.match(job);
      const answer = signal.aborted ? TIMED_OUT : await within(MATCH_TIMEOUT_MS, detached(ask), signal);
      if (answer !== TIMED_OUT) return answer;
      if (!signal.aborted) error = `It did not answer within ${MATCH_TIMEOUT_MS / 1000} s.`;
    } catch (thrown) {
      error = errorText(thrown).slice(0, 200);
    }
    const message = '`reconcile.discover.match` failed for a job. It will be asked again later.';
    if (error !== null) services.log.limited('warn', 'match_failed', message, { id: job.id, error });
    this.#undecided.set(job.id, error);
    return false;
  }

  async #listRuns(): Promise<void> {
    const { settings, now, signal } = this.#context;
    if (!settings.discover.runs || signal.aborted) return;
    const listing = detached(() => this.#expectRuns());
    if ((await within(RUNS_TIMEOUT_MS, listing, signal)) === TIMED_OUT)
      throw new Error('`reconcile.discover.runs` did not finish in time.');
    await this.#save({ runsMark: now });
  }

  async #expectRuns(): Promise<void> {
    const { services, settings, mark, signal } = this.#context;
    const since = new Date(Math.max(mark.since, mark.runsMark - OVERLAP_MS));
    const batch: Expectation[] = [];
    const flush = () => Promise.all(batch.splice(0).map((each) => services.batched.expect.add(each)));
    for await (const run of (await settings.discover.runs?.({ since, signal })) ?? []) {
      signal.throwIfAborted();
      try {
        batch.push(toExpectation('run', run, { origins: settings.api.origins, dueInMs: 0 }));
      } catch (error) {
        const message = '`reconcile.discover.runs` listed a run that cannot be polled. It was skipped.';
        services.log.limited('error', 'run_skipped', message, { error: errorText(error) });
      }
      if (batch.length >= RUNS_PER_BATCH) await flush();
    }
    await flush();
  }

  #save(changes: Partial<Bookmark>): Promise<void> {
    return this.#context.save({ ...changes, undecided: [...this.#undecided] });
  }
}
