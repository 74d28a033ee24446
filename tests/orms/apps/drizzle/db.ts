import { drizzle } from 'drizzle-orm/node-postgres';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { newPool, type Orm } from '../orm.js';

export const db = drizzle(newPool());
export const refunds = pgTable('refunds', { jobId: text('job_id') });

export const orm: Orm<Parameters<Parameters<typeof db.transaction>[0]>[0]> = {
  roots: [db],
  transaction: (fn, isolationLevel = 'read committed') => db.transaction(fn, { isolationLevel }),
  nested: (tx, fn) => tx.transaction(fn),
  run: async (tx, query) => (await tx.execute(query)).rows,
  close: () => db.$client.end(),
};
