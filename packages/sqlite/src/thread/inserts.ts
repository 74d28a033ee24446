import type { Expectation, InsertResult, NewEvent, State, Submission } from '@org/sume-core/store';
import type { Database } from '../database.js';
import type { Counters } from './counters.js';
import { BY_KEY, prepareFind, type Scope } from './rows.js';

type Existing = NonNullable<Extract<InsertResult, { stored: true }>['expectation']>;

/** The usual result. An object that is repeated crosses to the app's thread only once. */
const STORED: InsertResult = { stored: true, expectation: null };

/** Each of these adds one row, unless its key is taken. */
export function prepareInserts(db: Database, counters: Counters) {
  const find = prepareFind(db);
  const putBody = db.prepare('INSERT OR REPLACE INTO sume_bodies (id, body) VALUES (?, ?)');
  const addEvent = db.prepare(`
    INSERT INTO sume_rows (kind, state, type, source, trace, attempts, token, received_at, due_at, name, key)
    VALUES ('event', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`);
  const findTaken = db
    .prepare<unknown[], [id: number, state: State, isDuplicate: 0 | 1]>(
      `SELECT id, state, type IS NOT NULL OR is_erased FROM ${BY_KEY}`,
    )
    .raw();
  const replaceExpectation = db.prepare<unknown[], Existing>(`
    UPDATE sume_rows SET state = ?, type = ?, source = ?, trace = ?, attempts = ?, token = ?,
      received_at = ?, due_at = ?, ended_at = NULL, sent_at = NULL, lapses = 0, error = NULL, is_pruned = 0
    WHERE id = ?
    RETURNING meta, link, history, expected_at AS expectedAt`);
  const addExpectation = db.prepare(`
    INSERT INTO sume_rows (kind, state, name, key, meta, link, history, received_at, expected_at, due_at)
    VALUES ('event', 'expected', ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`);
  const markExpected = db.prepare(`
    UPDATE sume_rows INDEXED BY sume_rows_key SET
      due_at = iif(expected_at IS NULL AND state = 'pending' AND attempts = 0, min(due_at, @now), due_at),
      meta = coalesce(@meta, meta), link = coalesce(link, @link), history = coalesce(history, @history),
      expected_at = coalesce(expected_at, @now)
    WHERE name = @name AND key = @key AND NOT is_pruned AND NOT is_erased`);
  const addSubmission = db.prepare(`
    INSERT INTO sume_rows (kind, state, name, key, meta, trace, digest, received_at, due_at)
    VALUES ('submission', 'pending', ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`);
  const digestOf = db.prepare<unknown[], string | null>(`SELECT digest FROM ${BY_KEY}`).pluck();
  const putOnDead = db.prepare(`
    INSERT OR REPLACE INTO sume_rows (kind, state, name, key, link, received_at, due_at)
    VALUES ('onDead', 'pending', ?, ?, ?, ?, ?)`);

  return {
    event({ name, now }: Scope, { key, type, source, trace, body, lease }: NewEvent): InsertResult {
      const state = lease ? 'running' : 'pending';
      const dueAt = now + Math.round(lease?.leaseMs ?? 0);
      const values = [state, type, source, trace, lease ? 1 : 0, lease?.token ?? null, now, dueAt];
      const added = addEvent.run(...values, name, key);
      const taken = added.changes ? undefined : findTaken.get(name, key);
      const [id, previous, isDuplicate] = taken ?? [added.lastInsertRowid];
      if (previous && isDuplicate) return { stored: false, state: previous };
      putBody.run(id, body);
      counters.moved('event', previous, state);
      counters.arrived += 1;
      return taken ? { stored: true, expectation: replaceExpectation.get(...values, id) ?? null } : STORED;
    },

    expectation({ name, now }: Scope, { key, body, meta, link, history, dueInMs }: Expectation): void {
      const added = addExpectation.run(name, key, meta, link, history, now, now, now + Math.round(dueInMs));
      if (added.changes) {
        putBody.run(added.lastInsertRowid, body);
        counters.moved('event', undefined, 'expected');
      } else markExpected.run({ name, key, meta, link, history, now });
    },

    submission({ name, now }: Scope, { key, body, meta, trace, digest }: Submission): string {
      const added = addSubmission.run(name, key, meta, trace, digest, now, now);
      if (!added.changes) return digestOf.get(name, key) ?? '';
      putBody.run(added.lastInsertRowid, body);
      counters.moved('submission', undefined, 'pending');
      return digest;
    },

    onDead({ name, now }: Scope, key: string, link: string): void {
      const [, kind, state] = find.get(name, key) ?? [];
      // A key that was erased before it had a row is of the kind `event`.
      if (kind) counters.moved(kind, state, undefined);
      counters.moved('onDead', undefined, 'pending');
      putOnDead.run(name, key, link, now, now);
    },
  };
}
