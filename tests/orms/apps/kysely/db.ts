import { Kysely, ParseJSONResultsPlugin, PostgresDialect, sql, type Transaction } from 'kysely';
import { inSavepoint, newPool, type Orm } from '../orm.js';

type Tables = { refunds: { job_id: string } };

export const db = new Kysely<Tables>({
  dialect: new PostgresDialect({ pool: newPool() }),
  plugins: [new ParseJSONResultsPlugin()],
});

export const orm: Orm<Transaction<Tables>> = {
  roots: [db],
  transaction: (fn, level = 'read committed') => db.transaction().setIsolationLevel(level).execute(fn),
  nested: (tx, fn) => inSavepoint(orm, tx, fn),
  run: async (tx, text) => (await sql.raw(text).execute(tx)).rows,
  close: () => db.destroy(),
};
