import {
  HOUR_MS,
  type HourActivity,
  type ListedRow,
  newestFirst,
  QUEUE_STATES,
  type RowQuery,
  type State,
  type StoredRow,
  type Summary,
} from '@org/sume-core/store';
import type { Database } from '../database.js';

const ROW = 'key, state, type, source, attempts, error, received_at AS receivedAt, due_at AS dueAt';
export const STORED_ROW = `${ROW}, meta, trace, suspicion, (SELECT body FROM sume_bodies b WHERE b.id = sume_events.id) AS body`;

/** SQLite uses a partial index only if the query repeats its condition. */
export const BY_ARRIVAL = `sume_events INDEXED BY sume_events_received WHERE state <> 'running'`;

export function prepareNextDue(db: Database, name: string) {
  const earliest = db
    .prepare<unknown[], number | null>(
      'SELECT min(due_at) FROM sume_events WHERE name = ? AND state = ? AND due_at IS NOT NULL',
    )
    .pluck();
  return (queue: keyof typeof QUEUE_STATES): number | null => {
    const due = Math.min(...QUEUE_STATES[queue].map((state) => earliest.get(name, state) ?? Infinity));
    return Number.isFinite(due) ? due : null;
  };
}

export function prepareReads(db: Database, name: string) {
  const nextDue = prepareNextDue(db, name);
  const get = db.prepare<unknown[], StoredRow>(
    `SELECT ${STORED_ROW} FROM sume_events WHERE name = ? AND key = ?`,
  );
  const prepareList = (source: string) =>
    db.prepare<object, ListedRow>(`
      SELECT ${ROW}, format('%016d', id) AS tiebreak FROM ${source}
        AND name = @name AND state = @state AND received_at BETWEEN @since AND @latest
        AND (received_at, id) < (@afterAt, @afterId)
      ORDER BY received_at DESC, id DESC LIMIT @limit`);
  const list = prepareList(BY_ARRIVAL);
  const listRunning = prepareList('sume_events INDEXED BY sume_events_due WHERE due_at IS NOT NULL');
  const counts = db
    .prepare<unknown[], [State, number]>(
      'SELECT counter, value FROM sume_counters WHERE name = ? AND hour = 0',
    )
    .raw();
  const oldestPending = db
    .prepare<unknown[], number | null>(
      `SELECT min(received_at) FROM ${BY_ARRIVAL} AND name = ? AND state = 'pending'`,
    )
    .pluck();
  const activity = db.prepare<unknown[], HourActivity>(`
    SELECT hour, total(value) FILTER (WHERE counter = 'arrived') AS arrived,
                 total(value) FILTER (WHERE counter = 'failed') AS failed
    FROM sume_counters WHERE name = ? AND hour > ? GROUP BY hour`);
  const bookmark = db.prepare<unknown[], string>('SELECT value FROM sume_bookmarks WHERE name = ?').pluck();

  return {
    get: (key: string) => get.get(name, key),

    list({ states, since, until, after, limit }: RowQuery): ListedRow[] {
      const afterAt = after?.receivedAt ?? until;
      const range = {
        name,
        since,
        limit,
        afterAt,
        afterId: Number(after?.tiebreak ?? 0),
        latest: Math.min(until - 1, afterAt),
      };
      return newestFirst(
        states.flatMap((state) => (state === 'running' ? listRunning : list).all({ ...range, state })),
        limit,
      );
    },

    summary: (): Summary => ({
      now: Date.now(),
      counts: Object.fromEntries(counts.all(name)),
      oldestPendingAt: oldestPending.get(name) ?? null,
      eventsDueAt: nextDue('events'),
      expectationsDueAt: nextDue('expectations'),
    }),

    activity: (hours: number) => activity.all(name, Math.floor(Date.now() / HOUR_MS) - hours),

    bookmark: () => ({ value: bookmark.get(name) ?? null, now: Date.now() }),
  };
}
