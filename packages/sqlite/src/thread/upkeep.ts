import { type Kind, type MoveTarget, type State, stepsGoWith } from '@org/sume-core/store';
import type { Database } from '../database.js';
import type { Counters } from './counters.js';
import { BY_END, LIMIT, prepareFind, type Scope } from './rows.js';

type Stripped = { id: number; key: string; kind: Kind; link: string | null };

/** The writes of the inbox, pruning and `check`. Each runs inside a transaction that holds the write lock. */
export function prepareUpkeep(db: Database, counters: Counters) {
  const find = prepareFind(db);
  const reopen = db.prepare(`
    UPDATE sume_rows SET state = ?, due_at = ?, ended_at = NULL, token = NULL, attempts = 0, lapses = 0
    WHERE id = ?`);
  const end = db.prepare(
    'UPDATE sume_rows SET state = ?, ended_at = ?, due_at = NULL, token = NULL WHERE id = ?',
  );
  const setLink = db.prepare('UPDATE sume_rows SET link = ?, sent_at = NULL WHERE id = ?');
  const addErased = db.prepare(`
    INSERT INTO sume_rows (kind, state, is_erased, name, key, received_at, ended_at)
    VALUES ('event', 'discarded', 1, @name, @key, @now, @now)`);
  const markErased = db.prepare('UPDATE sume_rows SET is_erased = 1, token = NULL WHERE id = ?');
  const prunable = db.prepare<unknown[], Stripped>(`
    SELECT id, key, kind, link FROM ${BY_END}
      AND name = ? AND state IN ('done', 'discarded') AND ended_at <= ? ${LIMIT}`);
  const markPruned = db.prepare('UPDATE sume_rows SET is_pruned = 1, sent_at = NULL WHERE id = ?');
  const clearDetails = db.prepare(
    'UPDATE sume_rows SET meta = NULL, trace = NULL, error = NULL, history = NULL WHERE id = ?',
  );
  const deleteBody = db.prepare('DELETE FROM sume_bodies WHERE id = ?');
  const deleteSteps = db.prepare('DELETE FROM sume_steps WHERE name = ? AND owner = ?');
  const addNote = db.prepare(
    'INSERT INTO sume_notes (value, name, note) VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
  );
  const swapNote = db.prepare('UPDATE sume_notes SET value = ? WHERE name = ? AND note = ? AND value = ?');
  const addName = db.prepare(
    'INSERT INTO sume_names (name, created_at) VALUES (?, ?) ON CONFLICT DO NOTHING',
  );
  const addProbe = db.prepare(`
    INSERT INTO sume_rows (kind, state, name, key, received_at, due_at)
    VALUES ('event', 'pending', @name, 'check', @now, @now)`);
  const addProbeBody = db.prepare('INSERT INTO sume_bodies (id, body) VALUES (?, zeroblob(16384))');
  const deleteRow = db.prepare('DELETE FROM sume_rows WHERE id = ?');

  /** Removes all that pruning and erasing both remove. */
  function strip(name: string, row: Stripped): void {
    clearDetails.run(row.id);
    deleteBody.run(row.id);
    deleteSteps.run(name, stepsGoWith(row));
  }

  return {
    move(
      { name, now }: Scope,
      keys: readonly string[],
      from: readonly State[],
      to: MoveTarget,
      link?: string,
    ) {
      let moved = 0;
      for (const found of keys.map((key) => find.get(name, key))) {
        if (!found) continue;
        const [id, kind, state, , , isPrunedOrErased] = found;
        if (isPrunedOrErased || !from.includes(state)) continue;
        (to === 'pending' || to === 'expected' ? reopen : end).run(to, now, id);
        if (link !== undefined) setLink.run(link, id);
        counters.moved(kind, state, to);
        moved += 1;
      }
      return moved;
    },

    erase({ name, now }: Scope, key: string): boolean {
      const found = find.get(name, key);
      if (!found) {
        addErased.run({ name, key, now });
        deleteSteps.run(name, key);
        counters.moved('event', undefined, 'discarded');
        return true;
      }
      const [id, kind, state, , link] = found;
      if (state === 'running') return false;
      if (state !== 'done' && state !== 'discarded') {
        end.run('discarded', now, id);
        counters.moved(kind, state, 'discarded');
      }
      markErased.run(id);
      strip(name, { id, key, kind, link });
      return true;
    },

    prune({ name, now }: Scope, olderThanMs: number, limit: number): number {
      const rows = prunable.all(name, now - olderThanMs, limit);
      for (const row of rows) {
        markPruned.run(row.id);
        strip(name, row);
      }
      return rows.length;
    },

    swapNote: ({ name }: Scope, note: string, from: string | null, to: string): boolean =>
      (from === null ? addNote.run(to, name, note) : swapNote.run(to, name, note, from)).changes > 0,

    addName: ({ name, now }: Scope): void => void addName.run(name, now),

    /** Changes the pages that a delivery would, so that its commit fails if a delivery's would. */
    probe({ name, now }: Scope): void {
      const id = addProbe.run({ name, now }).lastInsertRowid;
      addProbeBody.run(id);
      deleteBody.run(id);
      deleteRow.run(id);
    },
  };
}
