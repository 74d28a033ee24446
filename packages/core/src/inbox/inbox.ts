import { type Health, Monitor } from '../health/monitor.js';
import { isKey, onDeadKey } from '../protocol/key.js';
import { Services } from '../services.js';
import { MAX_ROWS } from '../store/batcher.js';
import { Connection } from '../store/connection.js';
import type { MoveTarget, Store } from '../store/contract.js';
import { STATES, type State } from '../store/rows.js';
import { HOUR_MS } from '../store/shared.js';
import { expectSearches } from '../submit/late-job.js';
import { integerOption, knownOptions } from '../support/check.js';
import { chunks } from '../support/chunks.js';
import { ACTIONABLE, type BulkAction, type BulkQuery, type BulkStep, readStep } from './bulk.js';
import { type InboxEntry, type InboxItem, toEntry, toItem } from './entry.js';
import { readNamed, withoutAnswered } from './find.js';
import { explainSearch, type InboxPage, type InboxQuery, prepareList, type SearchVerdict } from './list.js';
import { type Moment, readTimeline } from './timeline.js';

export type InboxStats = Record<State, number>;

export interface Backlog {
  /** Events and expectations. `dead` also has the submissions and calls of `onDead` that are dead. */
  counts: InboxStats;
  /** A submission is done once Sume has accepted or refused it. */
  submissions: InboxStats;
  /** The age of the oldest pending event; 0 if there is none. */
  oldestPendingMs: number;
}

export interface Activity {
  /** The start of the hour. */
  at: Date;
  arrived: number;
  /** Handler attempts that failed. */
  failed: number;
}

type Move = [from: readonly State[], to: MoveTarget];

/** A done event is never run again: its transaction has committed. */
const RETRY: Move[] = [
  [['dead', 'unhandled', 'pending'], 'pending'],
  [['lost', 'expected'], 'expected'],
];
const DISCARD: Move[] = [[ACTIONABLE, 'discarded']];

const everyState = (counts: Partial<InboxStats>): InboxStats =>
  Object.fromEntries(STATES.map((state) => [state, counts[state] ?? 0])) as InboxStats;

/** Looks at what is stored, and retries, discards or erases it. It never claims anything. */
export class Inbox {
  /** The receiver's `name`, and which database this is, with no credentials. */
  readonly name: string;
  readonly storeLabel: string;
  readonly #services: Services;
  readonly #connection: Connection;
  readonly #monitor: Monitor;

  constructor(services: Services, monitor: Monitor) {
    this.name = services.connection.name;
    this.storeLabel = services.connection.label;
    this.#services = services;
    this.#connection = services.connection;
    this.#monitor = monitor;
  }

  health(): Promise<Health> {
    return this.#monitor.health();
  }

  async get(key: string): Promise<InboxEntry | undefined> {
    const row = isKey(key) ? await this.#services.getRow(key) : undefined;
    return row && toEntry(row);
  }

  /** By a key, an id or an idempotency key, which leads to its job. An id that a job and a run share finds both. */
  async find(name: string): Promise<InboxItem[]> {
    const rows = await this.#connection.use((session) => readNamed(session, name));
    const exact = rows.filter(({ key }) => key === name);
    return (exact.length > 0 ? exact : withoutAnswered(rows)).map(toItem);
  }

  /** What has happened to this piece of work, from its submission to its handlers and `onDead`. */
  timeline(entry: InboxEntry): Promise<Moment[]> {
    return readTimeline(entry, (key) => this.get(key));
  }

  /** Says whether `search` names something that never arrived, or something that the filter hides. */
  explainSearch(query: InboxQuery): Promise<SearchVerdict> {
    return this.#connection.use((session) => explainSearch(session, query));
  }

  async list(query: InboxQuery = {}): Promise<InboxPage> {
    return this.#connection.use(prepareList(query));
  }

  /** Makes a dead, unhandled or pending event, or a lost or open expectation, due now with a full set of attempts. */
  async retry(key: string): Promise<boolean> {
    return (await this.retryMany([await this.#follow(key)])) > 0;
  }

  /**
   * Gives up on anything that is not running or done. A later copy of an event is a duplicate. The result
   * of an expectation, or of a submission that Sume already has, is still handled.
   */
  async discard(key: string): Promise<boolean> {
    return (await this.discardMany([await this.#follow(key)])) > 0;
  }

  /** Returns how many were retried. */
  retryMany(keys: readonly string[]): Promise<number> {
    return this.#move(keys, RETRY);
  }

  /** Returns how many were discarded. */
  async discardMany(keys: readonly string[]): Promise<number> {
    const discarded = await this.#move(keys, DISCARD);
    await expectSearches(this.#services, [...new Set(keys)].filter(isKey));
    return discarded;
  }

  /** Counts what `changeMatching` would take. Pass `asOf` and `cursor` on until the cursor is null. */
  async countMatching(action: BulkAction, query: BulkQuery): Promise<BulkStep> {
    const { items: _, ...step } = await this.#connection.use((session) => readStep(session, action, query));
    return step;
  }

  /** Retries or discards up to 1,000 matches. With the count's `asOf`, it leaves what has arrived or ended since. */
  async changeMatching(action: BulkAction, query: BulkQuery): Promise<BulkStep & { changed: number }> {
    const { items, ...step } = await this.#connection.use((session) => readStep(session, action, query));
    const keys = items.map(({ key }) => key);
    return { ...step, changed: await this[`${action}Many`](keys) };
  }

  /**
   * Removes the body, `meta`, errors and step results for good, from a job and its submission alike, and
   * keeps the keys. What had not ended is discarded. Resolves to false if the key is unknown or is running.
   */
  async erase(key: string): Promise<boolean> {
    const peek = (keys: string[]) => this.#connection.use((session) => session.peek(keys.filter(isKey)));
    const [row] = await peek([key]);
    if (!row) return false;
    const keys = row.link === null || row.kind === 'onDead' ? [key] : [key, row.link];
    const rows = await peek([...keys.map(onDeadKey), ...keys]);
    if (rows.some(({ state }) => state === 'running')) return false;
    for (const each of rows)
      if (!(await this.#connection.use((session) => session.erase(each.key)))) return false;
    this.#services.notifications.emit('ended');
    // Sume may have accepted the submission since it was read.
    return (await peek([key]))[0]?.link === row.link || this.erase(key);
  }

  async stats(): Promise<InboxStats> {
    return (await this.backlog()).counts;
  }

  async backlog(): Promise<Backlog> {
    const summary = await this.#connection.use((session) => session.summary());
    const { now, oldestPendingAt, counts } = summary;
    const dead = Object.values(counts).reduce((sum, each) => sum + (each.dead ?? 0), 0);
    return {
      counts: everyState({ ...counts.event, dead }),
      submissions: everyState(counts.submission),
      oldestPendingMs: Math.max(0, now - (oldestPendingAt ?? now)),
    };
  }

  /** One entry for each of the last `hours` hours, oldest first. */
  async activity(hours = 24): Promise<Activity[]> {
    integerOption('hours', hours, 1, 24 * 31);
    const [{ now }, busy] = await this.#connection.use((session) =>
      Promise.all([session.summary(), session.activity(hours)]),
    );
    const byHour = new Map(busy.map((entry) => [entry.hour, entry]));
    return Array.from({ length: hours }, (_, index) => {
      const hour = Math.floor(now / HOUR_MS) - hours + 1 + index;
      const { arrived = 0, failed = 0 } = byHour.get(hour) ?? {};
      return { at: new Date(hour * HOUR_MS), arrived, failed };
    });
  }

  /** A submission's key leads to its job, once it has one. */
  async #follow(key: string): Promise<string> {
    const [row] = isKey(key) ? await this.#connection.use((session) => session.peek([key])) : [];
    return (row?.kind === 'submission' && row.link) || key;
  }

  async #move(keys: readonly string[], moves: Move[]): Promise<number> {
    let moved = 0;
    for (const batch of chunks([...new Set(keys)].filter(isKey), MAX_ROWS)) {
      for (const [from, to] of moves)
        moved += await this.#connection.use((session) => session.move(batch, from, to));
    }
    if (moved > 0) this.#services.notifications.emit(moves === RETRY ? 'work' : 'ended');
    return moved;
  }
}

export type OpenedInbox = Inbox & { close(): Promise<void> };

export interface OpenInboxOptions {
  store: Store;
  name?: string | undefined;
  /** `false`: refuse a store of an older format instead of migrating it under the app that uses it. */
  upgrade?: boolean | undefined;
}

/** A tool shows problems itself, so it logs none. */
const SILENT = { info() {}, warn() {}, error() {} };

/** The inbox of a store that exists, for tools that have no secret. It connects on first use. */
export function openInbox(options: OpenInboxOptions): OpenedInbox {
  knownOptions('openInbox', options, ['store', 'name', 'upgrade']);
  const { store, name, upgrade = true } = options;
  const connection = new Connection(store, name, { create: false, upgrade, background: false });
  const services = new Services(connection, SILENT);
  const monitor = new Monitor(services);
  const close = async () => {
    await monitor.stop();
    services.notifications.flush();
    await connection.close();
  };
  return Object.assign(new Inbox(services, monitor), { close });
}
