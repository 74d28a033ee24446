import { postgresStore } from '@org/sume-postgres';
import { expect, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { appPool, event, openSession, request, step, unique, update } from './postgres-support.ts';

const EACH = 5_000;

test.runIf(has('postgres')).for([
  ['new', 'SELECT FROM'],
  ['empty and analysed', 'VACUUM ANALYZE'],
])(
  'no call reads more than a few rows of a large table, with plans made while it was %s',
  async ([, prepare]) => {
    const [pool, schema] = [appPool({ max: 1 }), unique()];
    const table = `${schema}.sume_rows`;
    const session = await openSession(postgresStore(pool, { schema }), { name: 'a' });
    const requests = ['events', 'submissions', 'onDead', 'polls'].map((queue) => ({
      ...request(queue),
      limit: 5,
      types: queue === 'events' ? ['job.failed'] : [],
    }));
    async function callEach(key) {
      await session.insert([event(key), event('job:again')]);
      await session.writeSteps([{ ...step(key), result: null }]);
      await session.commit([update(key, { followUps: { onDead: `ondead:${key}` } })], requests);
      await session.list({
        kind: 'event',
        states: ['done', 'running'],
        since: 0,
        until: 2e15,
        after: null,
        limit: 5,
      });
      await Promise.all([
        session.get([key]),
        session.summary(),
        session.endedSince(0, 5),
        session.prune(0, 5),
      ]);
      await Promise.all([session.move([key], ['done'], 'pending'), session.erase(key), session.check()]);
    }
    const rowsRead = async () => {
      const { rows } = await pool.query(
        `SELECT sum(pg_stat_get_xact_tuples_returned(oid))::integer FROM pg_class WHERE relnamespace = '${schema}'::regnamespace`,
      );
      return rows[0].sum;
    };

    await pool.query(`ALTER TABLE ${table} SET (autovacuum_enabled = off)`);
    await pool.query(`${prepare} ${table}`);
    await callEach('job:first');
    await pool.query(`
    INSERT INTO ${table} (key, name, kind, state, type, received_at, due_at, ended_at)
    SELECT state || n, 'a', 'event', state, 'run.completed', n,
           CASE WHEN state = 'pending' THEN n END, CASE WHEN state <> 'pending' THEN n END
    FROM unnest(ARRAY['unhandled', 'pending', 'done']) AS state, generate_series(1, ${EACH}) AS n`);
    for (const before of ['SELECT FROM', 'ANALYZE']) {
      await pool.query(`${before} ${table}`);
      // The server keeps these counts until the transaction ends, and the pool has one connection.
      await pool.query('BEGIN');
      const readBefore = await rowsRead();
      await callEach(`job:${before}`);
      const read = (await rowsRead()) - readBefore;
      await pool.query('COMMIT');
      expect(read).toBeGreaterThan(20);
      expect(read).toBeLessThan(EACH / 5);
    }
  },
);
