import { isKey } from '../protocol/key.js';
import { Connection } from '../store/connection.js';
import { STATES, type State, type Store, type StoreSession, type Summary } from '../store/contract.js';
import { HOUR_MS } from '../store/shared.js';
import { integerOption, knownOptions } from '../support/check.js';
import { type InboxEntry, toEntry } from './entry.js';
import { type InboxPage, type InboxQuery, prepareList } from './list.js';

const MOVE_BATCH = 500;

export type InboxStats = Record<State, number>;

export interface Backlog {
  counts: InboxStats;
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

type Move = [from: readonly State[], to: Parameters<StoreSession['move']>[2]];

/** A done event is never run again: its transaction has committed. */
const RETRY: Move[] = [
  [['dead', 'unhandled', 'pending'], 'pending'],
  [['lost', 'expected'], 'expected'],
];
const DISCARD: Move[] = [[['pending', 'dead', 'unhandled', 'expected', 'lost'], 'discarded']];

const countsOf = ({ counts }: Summary): InboxStats =>
  Object.fromEntries(STATES.map((state) => [state, counts[state] ?? 0])) as InboxStats;

/** Looks at stored events and expectations, and retries or discards them. It never claims one. */
export class Inbox {
  readonly #connection: Connection;
  readonly #onMoved: () => void;

  constructor(connection: Connection, onMoved = () => {}) {
    this.#connection = connection;
    this.#onMoved = onMoved;
  }

  async get(key: string): Promise<InboxEntry | undefined> {
    const row = isKey(key) ? await this.#connection.use((session) => session.get(key)) : undefined;
    return row && toEntry(row);
  }

  async list(query: InboxQuery = {}): Promise<InboxPage> {
    return this.#connection.use(prepareList(query));
  }

  /** Makes a dead, unhandled or pending event, or a lost or open expectation, due now with a full set of attempts. */
  async retry(key: string): Promise<boolean> {
    return (await this.retryMany([key])) > 0;
  }

  /** Gives up on anything that is not running or done. The key is kept, so a later copy is a duplicate. */
  async discard(key: string): Promise<boolean> {
    return (await this.discardMany([key])) > 0;
  }

  /** Returns how many were retried. */
  retryMany(keys: readonly string[]): Promise<number> {
    return this.#move(keys, RETRY);
  }

  /** Returns how many were discarded. */
  discardMany(keys: readonly string[]): Promise<number> {
    return this.#move(keys, DISCARD);
  }

  async stats(): Promise<InboxStats> {
    return (await this.backlog()).counts;
  }

  async backlog(): Promise<Backlog> {
    const summary = await this.#connection.use((session) => session.summary());
    const { now, oldestPendingAt } = summary;
    return { counts: countsOf(summary), oldestPendingMs: Math.max(0, now - (oldestPendingAt ?? now)) };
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

  async #move(keys: readonly string[], moves: Move[]): Promise<number> {
    const distinct = [...new Set(keys)].filter(isKey);
    let moved = 0;
    for (let start = 0; start < distinct.length; start += MOVE_BATCH) {
      const batch = distinct.slice(start, start + MOVE_BATCH);
      for (const [from, to] of moves)
        moved += await this.#connection.use((session) => session.move(batch, from, to));
    }
    if (moved > 0) this.#onMoved();
    return moved;
  }
}

export type OpenedInbox = Inbox & { close(): Promise<void> };

/** The inbox of a store that exists, for tools that have no secret. It connects on first use. */
export function openInbox(options: { store: Store; name?: string | undefined }): OpenedInbox {
  knownOptions('openInbox', options, ['store', 'name']);
  const connection = new Connection(options.store, options.name, false);
  return Object.assign(new Inbox(connection), { close: () => connection.close() });
}
