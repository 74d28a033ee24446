// The app's own use of its database.
import pg from 'pg';

/** The table has no unique key, so that a repeated effect shows as a second row. */
export const WRITES = {
  sqlite: (row) => (db) => db.prepare('INSERT INTO effects VALUES (?, ?, ?)').run(row),
  postgres: (row) => (client) => client.query('INSERT INTO effects VALUES ($1, $2, $3)', row),
};

/** On PostgreSQL, a pool of the default size, which the app shares with its store. */
export const poolFor = ({ kind, location }) =>
  kind === 'postgres' ? new pg.Pool({ connectionString: location }).on('error', () => {}) : undefined;

export async function inTransaction(pool, fn) {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await fn(client);
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK');
    throw error;
  } finally {
    client.release();
  }
}
