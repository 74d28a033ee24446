// The SQL that several operations share.
import { type Kind, QUEUES, type QueueName, type State } from '@org/sume-core/store';
import type { Database } from '../database.js';

/** Whose rows a call works on, and its time. */
export interface Scope {
  name: string;
  now: number;
}

export const ROW = `key, kind, state, type, source, attempts, error, received_at AS receivedAt,
  due_at AS dueAt, ended_at AS endedAt, link`;
export const DETAILS = `(SELECT body FROM sume_bodies b WHERE b.id = sume_rows.id) AS body,
  meta, trace, history, expected_at AS expectedAt, sent_at AS sentAt, lapses`;

// Each query names its index, so that statistics from the app's own ANALYZE cannot change the plan.
// SQLite uses a partial index only if the query repeats its condition.
export const BY_KEY = 'sume_rows INDEXED BY sume_rows_key WHERE name = ? AND key = ?';
export const BY_DUE = 'sume_rows INDEXED BY sume_rows_due WHERE due_at IS NOT NULL';
export const BY_ARRIVAL = `sume_rows INDEXED BY sume_rows_received WHERE state <> 'running'`;
export const BY_END = 'sume_rows INDEXED BY sume_rows_ended WHERE ended_at IS NOT NULL AND NOT is_pruned';

/** With a bare `LIMIT ?`, SQLite compiles the statement again on every call. */
export const LIMIT = 'LIMIT CAST(? AS INTEGER)';

export type Found = [
  id: number,
  kind: Kind,
  state: State,
  token: number | null,
  link: string | null,
  isPrunedOrErased: 0 | 1,
];

export const prepareFind = (db: Database): { get(name: string, key: string): Found | undefined } =>
  db
    .prepare<unknown[], Found>(`SELECT id, kind, state, token, link, is_pruned OR is_erased FROM ${BY_KEY}`)
    .raw();

export function prepareNextDue(db: Database) {
  const earliest = db
    .prepare<unknown[], number | null>(
      `SELECT min(due_at) FROM ${BY_DUE} AND name = ? AND kind = ? AND state = ?`,
    )
    .pluck();
  return (name: string, queue: QueueName): number | null => {
    const { kind, from } = QUEUES[queue];
    const due = Math.min(...from.map((state) => earliest.get(name, kind, state) ?? Infinity));
    return Number.isFinite(due) ? due : null;
  };
}
