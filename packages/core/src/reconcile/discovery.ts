import { hasCode } from '../errors.js';
import type { Services } from '../services.js';
import type { Summary } from '../store/contract.js';
import { errorText } from '../support/error-text.js';
import { Loop } from '../support/loop.js';
import { BOOKMARK_NOTE, type Bookmark, earliestTaken, readBookmark } from './bookmark.js';
import type { DiscoverSettings, ReconcileSettings } from './settings.js';
import { Sweep, type SweepContext } from './sweep.js';

/** Another replica changed the bookmark, so this sweep stops and that replica's goes on. */
class BookmarkChanged extends Error {}

/**
 * Finds work that was never passed to `expectJob` or `expectRun`. A job that is still running becomes an
 * expectation like any other, so the bookmark can move past it without skipping it.
 */
export class Discovery {
  readonly loop = new Loop(async (signal) => {
    await this.sweep(signal).catch(this.#services.storeFailed);
    return this.#everyMs;
  });
  readonly #services: Services;
  readonly #settings: SweepContext['settings'];
  readonly #everyMs: number;
  #hasWarned = false;

  constructor(services: Services, settings: ReconcileSettings, discover: DiscoverSettings) {
    this.#services = services;
    this.#settings = { ...settings, discover };
    this.#everyMs = Math.min(Math.max(5 * settings.firstPollMs, 1_000), 3_600_000);
  }

  /** Sweeps if it is forced to, or if no replica has lately. Resolves to the error that cut the sweep short. */
  async sweep(signal: AbortSignal, isForced = false): Promise<string | undefined> {
    const { connection, notifications, log } = this.#services;
    const summary = await connection.use((session) => session.summary());
    const startedAt = performance.now();
    const { now } = summary;
    const found = readBookmark(summary);
    if (found && !isForced && now < found.nextAt && found.nextAt <= now + this.#everyMs) return undefined;
    this.#warnOfOlderWork(summary);

    const since = earliestTaken(this.#settings.discover, summary);
    const fresh: Bookmark = {
      since,
      jobsMark: since,
      runsMark: since,
      undecided: found?.undecided,
      nextAt: 0,
    };
    let mark = found && found.since <= since ? { ...found, since } : fresh;
    let text = summary.notes[BOOKMARK_NOTE] ?? null;
    const save = async (changes: Partial<Bookmark>): Promise<void> => {
      mark = { ...mark, ...changes, nextAt: Math.floor(now + performance.now() - startedAt) + this.#everyMs };
      const next = JSON.stringify(mark);
      if (!(await connection.use((session) => session.swapNote(BOOKMARK_NOTE, text, next))))
        throw new BookmarkChanged();
      text = next;
    };
    try {
      await save({});
      await new Sweep({ services: this.#services, settings: this.#settings, mark, now, signal, save }).run();
      if (mark.failing) await save({ failing: undefined });
      return undefined;
    } catch (thrown) {
      if (thrown instanceof BookmarkChanged || signal.aborted) return undefined;
      const error = errorText(thrown);
      // `watchApi` reports a refused API key.
      if (hasCode(thrown, 'api_unauthorized', 'api_forbidden')) return error;
      log.limited('warn', 'discovery_failed', 'Discovery failed, and will resume where it stopped.', {
        error,
      });
      await save({ failing: { count: (mark.failing?.count ?? 0) + 1, error } }).catch(() => {});
      return error;
    } finally {
      notifications.emit('work', 'polls');
    }
  }

  #warnOfOlderWork({ createdAt }: Summary): void {
    const { since, backfill } = this.#settings.discover;
    if (this.#hasWarned || backfill !== undefined || since === undefined || since >= (createdAt ?? 0)) return;
    this.#hasWarned = true;
    const message =
      '`reconcile.discover.since` is older than this inbox, and jobs from before the inbox are not taken, as another store may have handled them. Set `discover.backfill` to true to take them, or to false to end this warning.';
    this.#services.log.write('warn', 'backfill_unset', message);
  }
}
