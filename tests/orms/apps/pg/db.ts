import pg from 'pg';
import { inSavepoint, newPool, type Orm } from '../orm.js';

const pool = newPool();
const withNoBegin = new pg.Client(process.env.DATABASE_URL);
await withNoBegin.connect();

export const orm: Orm<pg.PoolClient> = {
  roots: [pool, withNoBegin],
  async transaction(fn, level = 'read committed') {
    const client = await pool.connect();
    try {
      await client.query(`BEGIN ISOLATION LEVEL ${level}`);
      const value = await fn(client);
      await client.query('COMMIT');
      return value;
    } catch (error) {
      await client.query('ROLLBACK');
      throw error;
    } finally {
      client.release();
    }
  },
  nested: (tx, fn) => inSavepoint(orm, tx, fn),
  run: async (tx, text) => (await tx.query(text)).rows,
  close: () => Promise.all([pool.end(), withNoBegin.end()]),
};
