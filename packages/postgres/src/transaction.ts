import { addAbortListener } from 'node:events';
import { SumeError } from '@org/sume-core';
import { type ClaimId, leaseLost } from '@org/sume-core/store';
import pLimit from 'p-limit';
import type pg from 'pg';
import { type Database, query, sqlState } from './database.js';
import { LEASE_LOST, TRANSACTION_ENDED } from './sql/writes.js';

const limits = new WeakMap<pg.Pool, pLimit.Limit>();

/** Transactions leave some of the pool free, or they would hold up acknowledgements and renewals. */
function limitOf(pool: pg.Pool): pLimit.Limit {
  const size = pool.options.max ?? 10;
  const limit = limits.get(pool) ?? pLimit(Math.max(1, size - (size > 4 ? 2 : 1)));
  limits.set(pool, limit);
  return limit;
}

async function unlessAborted<T>(signal: AbortSignal, work: () => T | Promise<T>): Promise<T> {
  let listener: Disposable | undefined;
  try {
    return await new Promise<T>((resolve, reject) => {
      signal.throwIfAborted();
      listener = addAbortListener(signal, () => reject(signal.reason));
      Promise.resolve(work()).then(resolve, reject);
    });
  } finally {
    listener?.[Symbol.dispose]();
  }
}

function explain(error: unknown): unknown {
  if (sqlState(error) === LEASE_LOST) return leaseLost();
  if (sqlState(error) !== TRANSACTION_ENDED) return error;
  return new SumeError(
    'transaction_invalid',
    'The function given to `ctx.transaction` must not commit or roll back.',
  );
}

export function runTransaction(
  database: Database,
  target: ClaimId & { schema: string; name: string },
  fn: (client: pg.PoolClient) => unknown,
  signal: AbortSignal,
): Promise<unknown> {
  return limitOf(database.pool)(() => {
    signal.throwIfAborted();
    return database.withClient(async (client) => {
      // A stricter level would fail whenever the lease is renewed meanwhile.
      await query(client, `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL sume.transaction = 'open'`);
      const value = await unlessAborted(signal, () => fn(client));
      // One message, so that a process that freezes here cannot keep the event's row locked.
      const args = `${client.escapeLiteral(target.name)}, ${client.escapeLiteral(target.key)}, ${target.token}`;
      await query(client, `SELECT "${target.schema}".sume_complete(${args}); COMMIT`).catch((error) => {
        throw explain(error);
      });
      return value;
    });
  });
}
