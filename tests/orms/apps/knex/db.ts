import knex, { type Knex } from 'knex';
import type { Orm } from '../orm.js';

export const db = knex({ client: 'pg', connection: process.env.DATABASE_URL });

export const orm: Orm<Knex.Transaction> = {
  roots: [db],
  transaction: (fn, isolationLevel = 'read committed') => db.transaction(fn, { isolationLevel }),
  nested: (tx, fn) => tx.transaction(fn),
  run: async (tx, text) => (await tx.raw(text)).rows,
  close: () => db.destroy(),
};
