import { pgTable, text } from 'drizzle-orm/pg-core';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import type { Orm } from '../orm.js';

// PgBouncer before 1.21 cannot keep prepared statements.
export const db = drizzle(postgres(String(process.env.DATABASE_URL), { prepare: false }));
export const refunds = pgTable('refunds', { jobId: text('job_id') });

export const orm: Orm<Parameters<Parameters<typeof db.transaction>[0]>[0]> = {
  roots: [db, db.$client],
  transaction: (fn, isolationLevel = 'read committed') => db.transaction(fn, { isolationLevel }),
  nested: (tx, fn) => tx.transaction(fn),
  run: async (tx, query) => [...(await tx.execute(query))],
  close: () => db.$client.end(),
};
