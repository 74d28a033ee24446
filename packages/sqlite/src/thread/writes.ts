import {
  type Claim,
  type ClaimRequest,
  type ClaimResult,
  type Expectation,
  QUEUE_STATES,
  type State,
  type StoredRow,
} from '@org/sume-core/store';
import type { Counters } from '../counters.js';
import type { Database } from '../database.js';
import type { WireResult, WireRows } from '../wire.js';
import { BY_ARRIVAL, prepareNextDue, STORED_ROW } from './reads.js';

type Found = [id: number, state: State, token: number | null, type: string | null, meta: string | null];
type Due = [id: number, state: State, dueAt: number];

/** Each of these runs inside a transaction that holds the write lock. */
export function prepareWrites(db: Database, name: string, counters: Counters) {
  const nextDue = prepareNextDue(db, name);
  const find = db
    .prepare<unknown[], Found>(
      'SELECT id, state, token, type, meta FROM sume_events WHERE name = ? AND key = ?',
    )
    .raw();
  const insert = db.prepare(`
    INSERT INTO sume_events (name, key, state, type, source, trace, attempts, token, received_at, due_at)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`);
  const arrive = db.prepare(`
    UPDATE sume_events SET state = ?, type = ?, source = ?, trace = ?, attempts = ?, token = ?,
      received_at = ?, due_at = ?, suspicion = 0, error = NULL
    WHERE id = ?`);
  const putBody = db.prepare('INSERT OR REPLACE INTO sume_bodies (id, body) VALUES (?, ?)');
  const update = db.prepare(`
    UPDATE sume_events SET state = ?, due_at = ?, attempts = ?, suspicion = ?, error = coalesce(?, error)
    WHERE name = ? AND key = ? AND token = ? AND state = ?`);
  const due = db
    .prepare<unknown[], Due>(`
      SELECT id, state, due_at FROM sume_events WHERE name = ? AND state = ? AND due_at <= ?
      ORDER BY due_at LIMIT ?`)
    .raw();
  const adoptable = db
    .prepare<unknown[], Due>(`
      SELECT id, state, received_at FROM ${BY_ARRIVAL}
        AND name = ? AND state = 'unhandled' AND received_at >= ? AND type IN (SELECT value FROM json_each(?))
      ORDER BY received_at LIMIT ?`)
    .raw();
  const take = db.prepare(
    'UPDATE sume_events SET state = ?, token = ?, due_at = ?, attempts = attempts + 1 WHERE id = ?',
  );
  const load = db.prepare<unknown[], StoredRow>(`SELECT ${STORED_ROW} FROM sume_events WHERE id = ?`);
  const setMeta = db.prepare('UPDATE sume_events SET meta = ? WHERE name = ? AND key = ?');
  const move = db.prepare(`
    UPDATE sume_events SET state = @to, token = NULL, due_at = @now,
      attempts = iif(@to = 'discarded', attempts, 0),
      suspicion = iif(@to = 'discarded', suspicion, 0),
      received_at = iif(@to = 'expected', @now, received_at)
    WHERE id = @id`);
  const strip = db.prepare('UPDATE sume_events SET meta = NULL, due_at = NULL WHERE id = ?');
  const dropBody = db.prepare('DELETE FROM sume_bodies WHERE id = ?');
  const addBookmark = db.prepare('INSERT INTO sume_bookmarks VALUES (?, ?) ON CONFLICT DO NOTHING');
  const swapBookmark = db.prepare('UPDATE sume_bookmarks SET value = ? WHERE name = ? AND value = ?');

  function insertAll(now: number, { inserts, lease }: WireRows, bodies: Uint8Array): WireResult['inserted'] {
    const unusual: WireResult['inserted'] = new Map();
    for (const [index, [key, type, source, trace, start, size]] of inserts.entries()) {
      const isLeased = index < lease.count;
      const state = isLeased ? 'running' : 'pending';
      const values = [
        state,
        type,
        source,
        trace,
        isLeased ? 1 : 0,
        isLeased ? lease.token : null,
        now,
        isLeased ? now + lease.leaseMs : now,
      ];
      const added = insert.run(name, key, values);
      const [id, previous, , previousType, meta = null] = added.changes
        ? [added.lastInsertRowid]
        : (find.get(name, key) as Found);
      if (previous && previousType !== null) {
        unusual.set(index, { stored: false, state: previous });
        continue;
      }
      if (previous) {
        arrive.run(values, id);
        unusual.set(index, { stored: true, meta });
      }
      putBody.run(id, bodies.subarray(start, start + size));
      counters.moved(previous, state);
      counters.count('arrived');
    }
    return unusual;
  }

  function updateAll(now: number, { updates }: WireRows): Set<number> {
    const refused = new Set<number>();
    for (const [index, [key, token, state, dueInMs, attempts, suspicion, error]] of updates.entries()) {
      const dueAt = dueInMs === null ? null : now + dueInMs;
      const from = (['running', 'expected', state] as const).find(
        (candidate) =>
          update.run(state, dueAt, attempts, suspicion, error, name, key, token, candidate).changes,
      );
      if (from) counters.moved(from, state);
      else refused.add(index);
      if (from === 'running' && error !== null) counters.count('failed');
    }
    return refused;
  }

  return {
    commit(now: number, json: string, bodies: Uint8Array): WireResult {
      const rows: WireRows = JSON.parse(json);
      return { now, inserted: insertAll(now, rows, bodies), refused: updateAll(now, rows) };
    },

    claim(now: number, { queue, limit, token, leaseMs, adopt }: ClaimRequest): ClaimResult {
      const rows = QUEUE_STATES[queue].flatMap((state) => due.all(name, state, now, limit));
      if (adopt) rows.push(...adoptable.all(name, now - adopt.withinMs, JSON.stringify(adopt.types), limit));
      const to = queue === 'events' ? 'running' : 'expected';
      const claims = rows
        .sort((a, b) => a[2] - b[2])
        .slice(0, limit)
        .map(([id, from]): Claim => {
          take.run(to, token, now + leaseMs, id);
          counters.moved(from, to);
          return Object.assign(load.get(id) as StoredRow, { lapsed: from === 'running' });
        });
      return { now, claims, nextDueAt: nextDue(queue) };
    },

    expect(now: number, expectations: readonly Expectation[]): void {
      for (const { key, body, meta, dueInMs } of expectations) {
        const added = insert.run(name, key, 'expected', null, null, null, 0, null, now, now + dueInMs);
        if (meta !== null) setMeta.run(meta, name, key);
        if (!added.changes) continue;
        putBody.run(added.lastInsertRowid, body);
        counters.count('expected');
      }
    },

    move(now: number, keys: readonly string[], from: readonly State[], to: State): number {
      const rows = keys
        .map((key) => find.get(name, key))
        .filter((row): row is Found => !!row && from.includes(row[1]));
      for (const [id, state] of rows) {
        move.run({ id, to, now });
        counters.moved(state, to);
      }
      return rows.length;
    },

    prune(now: number, olderThanMs: number, limit: number): number {
      const rows = ['done', 'discarded']
        .flatMap((state) => due.all(name, state, now - olderThanMs, limit))
        .slice(0, limit);
      for (const [id] of rows) {
        strip.run(id);
        dropBody.run(id);
      }
      return rows.length;
    },

    swapBookmark: (_now: number, from: string | null, to: string): boolean =>
      (from === null ? addBookmark.run(name, to) : swapBookmark.run(to, name, from)).changes > 0,
  };
}
