import {
  HOUR_MS,
  type HourActivity,
  type Kind,
  type ListedRow,
  newestFirst,
  type Row,
  type RowDetails,
  type RowQuery,
  type State,
  type StepId,
  type StepRecord,
  type StoredRow,
  type Summary,
  stepOwner,
} from '@org/sume-core/store';
import type { Database } from '../database.js';
import { prepareSteps } from '../steps.js';
import {
  BY_ARRIVAL,
  BY_DUE,
  BY_END,
  BY_KEY,
  DETAILS,
  LIMIT,
  prepareNextDue,
  ROW,
  type Scope,
} from './rows.js';

/** About a millisecond of reading. */
const SEARCH_SLICE_ROWS = 5_000;

/** Each of these runs inside a transaction that only reads. */
export function prepareReads(db: Database) {
  const nextDue = prepareNextDue(db);
  const steps = prepareSteps(db);
  const peek = db.prepare<unknown[], Row>(`SELECT ${ROW} FROM ${BY_KEY}`);
  const get = db.prepare<unknown[], Row & RowDetails & { isErased: 0 | 1 }>(
    `SELECT ${ROW}, ${DETAILS}, is_erased AS isErased FROM ${BY_KEY}`,
  );
  const records = db.prepare<unknown[], StepRecord>(`
    SELECT step AS name, result, finished_at AS finishedAt FROM sume_steps
    WHERE name = ? AND owner = ? ORDER BY id`);
  const prepareList = (source: string) =>
    db.prepare<object, ListedRow>(`
      SELECT ${ROW}, format('%016d', id) AS tiebreak FROM ${source}
        AND name = @name AND kind = @kind AND state = @state AND received_at BETWEEN @since AND @latest
        AND (received_at, id) < (@afterAt, @afterId)
      ORDER BY received_at DESC, id DESC LIMIT @limit`);
  const list = prepareList(BY_ARRIVAL);
  const listRunning = prepareList(BY_DUE);
  const lastId = db.prepare<[], number | null>('SELECT max(id) FROM sume_rows').pluck();
  const search = db
    .prepare<object, string>(`
      SELECT key FROM sume_rows NOT INDEXED
      WHERE id > @from AND id <= @to AND name = @name
        AND (key LIKE @pattern ESCAPE '!' OR error LIKE @pattern ESCAPE '!')`)
    .pluck();
  const ended = db
    .prepare<unknown[], string>(`
      SELECT key FROM ${BY_END}
        AND name = ? AND state IN ('done', 'dead', 'discarded', 'lost') AND ended_at >= ? ${LIMIT}`)
    .pluck();
  const createdAt = db.prepare<unknown[], number>('SELECT created_at FROM sume_names WHERE name = ?').pluck();
  const counts = db
    .prepare<unknown[], [State, number]>('SELECT state, count FROM sume_counts WHERE name = ? AND kind = ?')
    .raw();
  const oldestPending = db
    .prepare<unknown[], number | null>(
      `SELECT min(received_at) FROM ${BY_ARRIVAL} AND name = ? AND kind = 'event' AND state = 'pending'`,
    )
    .pluck();
  const notes = db
    .prepare<unknown[], [string, string]>('SELECT note, value FROM sume_notes WHERE name = ?')
    .raw();
  const activity = db.prepare<unknown[], HourActivity>(
    'SELECT hour, arrived, failed FROM sume_hours WHERE name = ? AND hour > ?',
  );

  return {
    readSteps: ({ name }: Scope, ids: readonly StepId[]) => ids.map((step) => steps.read(name, step)),

    get: ({ name }: Scope, keys: readonly string[]): StoredRow[] =>
      keys
        .flatMap((key) => get.get(name, key) ?? [])
        .map((row) => ({ ...row, isErased: row.isErased === 1, steps: records.all(name, stepOwner(row)) })),

    peek: ({ name }: Scope, keys: readonly string[]): Row[] =>
      keys.flatMap((key) => peek.get(name, key) ?? []),

    list({ name }: Scope, { kind, states, since, until, after, limit }: RowQuery): ListedRow[] {
      const afterAt = after?.receivedAt ?? until;
      const afterId = Number(after?.tiebreak ?? 0);
      const range = { name, kind, since, limit, afterAt, afterId, latest: Math.min(until - 1, afterAt) };
      return newestFirst(
        states.flatMap((state) => (state === 'running' ? listRunning : list).all({ ...range, state })),
        limit,
      );
    },

    /** Searches the rows with the highest ids up to `upTo`. The next slice is up to `next`, unless that is 0. */
    searchSlice({ name }: Scope, text: string, upTo: number | null) {
      const to = upTo ?? lastId.get() ?? 0;
      const from = Math.max(to - SEARCH_SLICE_ROWS, 0);
      const pattern = `%${text.replace(/[%_!]/g, '!$&')}%`;
      return { keys: search.all({ name, pattern, from, to }), next: from };
    },

    endedSince: ({ name, now }: Scope, since: number, limit: number) => ({
      now,
      keys: ended.all(name, since, limit),
    }),

    summary({ name, now }: Scope): Summary {
      const countsOf = (kind: Kind) => Object.fromEntries(counts.all(name, kind));
      return {
        now,
        createdAt: createdAt.get(name) ?? null,
        counts: { event: countsOf('event'), submission: countsOf('submission'), onDead: countsOf('onDead') },
        oldestPendingAt: oldestPending.get(name) ?? null,
        dueAt: {
          events: nextDue(name, 'events'),
          submissions: nextDue(name, 'submissions'),
          onDead: nextDue(name, 'onDead'),
          polls: nextDue(name, 'polls'),
        },
        notes: Object.fromEntries(notes.all(name)),
      };
    },

    activity: ({ name, now }: Scope, hours: number) => activity.all(name, Math.floor(now / HOUR_MS) - hours),
  };
}
