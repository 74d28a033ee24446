import { hasCode } from '../errors.js';
import type { Job } from '../protocol/envelope.js';
import { isPlainId } from '../protocol/key.js';
import { endingOf } from '../protocol/status.js';
import type { Services } from '../services.js';
import type { Expectation } from '../store/contract.js';
import { errorText } from '../support/error-text.js';
import { SumeClient } from './client.js';
import { toExpectation } from './expectation.js';
import type { ReconcileSettings } from './settings.js';

/** Each sweep looks this far back into the last, for work that was listed late. */
const OVERLAP_MS = 10 * 60_000;
const RUNS_PER_BATCH = 100;

interface Bookmark {
  /** The `since` that the marks below hold for. */
  since: number;
  /** Every matching job or run created before these has a row in the store. */
  jobsMark: number;
  runsMark: number;
  /** A sweep that is part done: its next page, and the newest job that it has seen. */
  resume?: { cursor: string; newest: number } | undefined;
  /** No replica sweeps before this. */
  nextAt: number;
}

class Overtaken extends Error {}

const createdAt = (job: Job): number => Date.parse(job.created_at ?? '');

/**
 * Expects the app's work that it never expected itself. A job that is still running becomes an
 * expectation like any other, so the bookmark can move past it without skipping it.
 */
export class Discovery {
  readonly everyMs: number;
  readonly #settings: ReconcileSettings;
  readonly #options: NonNullable<ReconcileSettings['discover']>;
  readonly #services: Services;
  readonly #client: SumeClient;

  constructor(
    settings: ReconcileSettings,
    options: NonNullable<ReconcileSettings['discover']>,
    services: Services,
  ) {
    this.everyMs = Math.min(Math.max(5 * settings.firstPollMs, 1_000), 3_600_000);
    this.#settings = settings;
    this.#options = options;
    this.#services = services;
    this.#client = new SumeClient(settings.api);
  }

  /** Unless forced, it leaves the sweep to the replica whose turn it is. */
  async sweep(signal: AbortSignal, isForced: boolean): Promise<void> {
    const { connection } = this.#services;
    const { since } = this.#options;
    const stored = await connection.use((session) => session.bookmark());
    const startedAt = performance.now();
    let text = stored.value;
    const found = text === null ? undefined : (JSON.parse(text) as Bookmark);
    if (found && !isForced && stored.now < found.nextAt && found.nextAt <= stored.now + this.everyMs) return;
    let mark = found && found.since <= since ? found : { since, jobsMark: since, runsMark: since, nextAt: 0 };

    const save = async (changes: Partial<Bookmark>): Promise<void> => {
      const nextAt = Math.floor(stored.now + performance.now() - startedAt) + this.everyMs;
      mark = { ...mark, ...changes, since, nextAt };
      const next = JSON.stringify(mark);
      if (!(await connection.use((session) => session.swapBookmark(text, next)))) throw new Overtaken();
      text = next;
    };
    try {
      await save({});
      // Runs are the app's own list, so a failure of Sume's does not hold them up.
      await this.#sweepJobs(mark, stored.now, save, signal).finally(async () => {
        if (await this.#sweepRuns(mark, signal)) await save({ runsMark: stored.now });
      });
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }

  async #sweepJobs(
    mark: Bookmark,
    now: number,
    save: (changes: Partial<Bookmark>) => Promise<void>,
    signal: AbortSignal,
  ) {
    const floor = Math.max(this.#options.since, mark.jobsMark - OVERLAP_MS);
    let cursor = mark.resume?.cursor;
    let newest = mark.resume?.newest ?? mark.jobsMark;
    const followed = new Set([cursor]);
    for (;;) {
      const page = await this.#client.listJobs({ startingAfter: cursor, signal }).catch(async (error) => {
        // A cursor that Sume no longer knows would fail for ever.
        if (cursor && hasCode(error, 'api_rejected', 'api_not_found')) await save({ resume: undefined });
        throw error;
      });
      await this.#expectJobs(page.jobs.filter((job) => createdAt(job) >= floor));
      // One job dated in the future would otherwise hide all that come before that date.
      newest = Math.max(newest, ...page.jobs.map(createdAt).filter((at) => at <= now));
      cursor = page.nextCursor;
      if (page.jobs.some((job) => createdAt(job) < floor) || (!cursor && page.jobs.length > 0)) {
        return save({ jobsMark: newest, resume: undefined });
      }
      // An empty last page or a cursor that goes round proves nothing, so the mark stays.
      if (!cursor || followed.has(cursor)) return save({ resume: undefined });
      followed.add(cursor);
      await save({ resume: { cursor, newest } });
    }
  }

  async #expectJobs(jobs: Job[]): Promise<void> {
    const { api, firstPollMs } = this.#settings;
    const expectations = new Map<string, Expectation>();
    for (const job of jobs) {
      if (job.communication_mode !== 'webhook' || !isPlainId(job.id) || !(await this.#options.match(job)))
        continue;
      const dueInMs = endingOf(job.status) ? 0 : firstPollMs;
      expectations.set(job.id, toExpectation('job', { id: job.id }, { origins: api.origins, dueInMs }));
    }
    await this.#expect(expectations);
  }

  async #sweepRuns(mark: Bookmark, signal: AbortSignal): Promise<boolean> {
    const { runs, since } = this.#options;
    if (!runs || signal.aborted) return false;
    const expectations = new Map<string, Expectation>();
    for await (const run of await runs({
      since: new Date(Math.max(since, mark.runsMark - OVERLAP_MS)),
      signal,
    })) {
      signal.throwIfAborted();
      try {
        const expectation = toExpectation('run', run, { origins: this.#settings.api.origins, dueInMs: 0 });
        expectations.set(expectation.key, expectation);
      } catch (error) {
        const message = '`reconcile.discover.runs` listed a run that cannot be polled. It was skipped.';
        this.#services.log.limited('error', 'run_skipped', message, { error: errorText(error) });
      }
      if (expectations.size >= RUNS_PER_BATCH) await this.#expect(expectations);
    }
    await this.#expect(expectations);
    return true;
  }

  async #expect(expectations: Map<string, Expectation>): Promise<void> {
    const batch = [...expectations.values()];
    expectations.clear();
    if (batch.length > 0) await this.#services.connection.use((session) => session.expect(batch));
  }
}
