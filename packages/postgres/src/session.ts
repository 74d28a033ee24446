import { SumeError } from '@org/sume-core';
import {
  type Batch,
  type BatchResult,
  type ClaimId,
  type InsertResult,
  packBodies,
  QUEUE_STATES,
  type StoreSession,
} from '@org/sume-core/store';
import type pg from 'pg';
import { type Database, sqlState, type TextRow } from './database.js';
import { Doorbell } from './doorbell.js';
import { runTransaction } from './transaction.js';

/** Bad data, a violated constraint, a value past a limit, or a trigger's own error. */
const ROW_TO_BLAME = /^(22|23|54|P0)...$/;

const idOf = ({ token, key }: ClaimId): string => `${token} ${key}`;

function bodiesOf(rows: readonly { key: string; body: Uint8Array }[]): [spans: string, bodies: Buffer] {
  const { bytes, offsets } = packBodies(rows);
  const spans = rows.map(
    ({ key, body }, index) => `${JSON.stringify(key)}:[${offsets[index]},${body.length}]`,
  );
  return [`{${spans.join()}}`, bytes];
}

function toRow([fields, base64]: TextRow) {
  const row = JSON.parse(fields ?? 'null');
  row.body = base64 == null ? null : Buffer.from(base64, 'base64');
  return row;
}

export function createSession(database: Database, schema: string, name: string): StoreSession {
  const doorbell = new Doorbell(database.pool, name);

  function rowsOf(operation: string, ...args: unknown[]): Promise<TextRow[]> {
    const placeholders = args.map((_, index) => `, $${index + 2}`).join('');
    return database.run(`SELECT * FROM "${schema}".sume_${operation}($1${placeholders})`, [name, ...args]);
  }
  const call = async (operation: string, ...args: unknown[]) =>
    JSON.parse((await rowsOf(operation, ...args))[0]?.[0] ?? 'null');

  async function commit({ inserts, lease, updates }: Batch): Promise<BatchResult> {
    const rows = inserts.map(({ key, type, source, trace }, index) => ({
      key,
      type,
      source,
      trace: trace ?? undefined,
      leased: index < lease.count,
    }));
    const changes = updates.map(
      (update) =>
        `${JSON.stringify(idOf(update))}:${JSON.stringify([update.state, update.dueInMs, update.attempts, update.suspicion, update.error])}`,
    );
    const result: { now: number; found: Record<string, InsertResult> | null; refused: string[] | null } =
      await call(
        'commit',
        JSON.stringify(rows),
        ...bodiesOf(inserts),
        lease.token,
        lease.leaseMs,
        `{${changes.join()}}`,
      );
    const refused = new Set(result.refused);
    return {
      now: result.now,
      inserted: inserts.map(({ key }) => result.found?.[key] ?? { stored: true, meta: null }),
      updated: updates.map((update) => refused.size === 0 || !refused.has(idOf(update))),
    };
  }

  return {
    commit: (batch) =>
      commit(batch).catch((error) => {
        throw ROW_TO_BLAME.test(sqlState(error))
          ? new SumeError('row_rejected', `PostgreSQL: ${error.message}`)
          : error;
      }),
    async claim({ queue, limit, token, leaseMs, adopt }) {
      const to = queue === 'events' ? 'running' : 'expected';
      const rows = await rowsOf(
        'claim',
        QUEUE_STATES[queue],
        to,
        limit,
        token,
        leaseMs,
        adopt?.types,
        adopt?.withinMs,
      );
      const claims = rows.map(toRow);
      const { now, nextDueAt } = claims.pop();
      return { now, nextDueAt, claims };
    },
    async expect(expectations) {
      const rows = expectations.map(({ key, meta, dueInMs }) => ({ key, meta, dueInMs }));
      await call('expect', JSON.stringify(rows), ...bodiesOf(expectations));
    },
    get: async (key) => (await rowsOf('get', key)).map(toRow)[0],
    list({ states, since, until, after, limit }) {
      const before = after && after.receivedAt < until ? [after.receivedAt, after.tiebreak] : [until, ''];
      return call('list', states, since, ...before, limit);
    },
    move: (keys, from, to) => call('move', keys, from, to),
    prune: (olderThanMs, limit) => call('prune', olderThanMs, limit),
    summary: () => call('summary'),
    activity: (hours) => call('activity', hours),
    bookmark: () => call('bookmark'),
    swapBookmark: (from, to) => call('swap_bookmark', from, to),
    watch: (wake) => void doorbell.listen(wake),
    transaction: (fn, { key, token }, signal) =>
      runTransaction(
        database,
        { schema, name, key, token },
        fn as (client: pg.PoolClient) => unknown,
        signal,
      ),
    close() {
      doorbell.close();
      return database.close();
    },
  };
}
