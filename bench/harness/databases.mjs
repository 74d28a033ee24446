import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql, startPostgres, startRedis } from '../../tests/support/servers.ts';

/** `ledger` has no unique key but its own, so that a write that is made twice shows. */
const appTables = (id) =>
  `CREATE TABLE ledger (id ${id} PRIMARY KEY, item text NOT NULL); CREATE TABLE seen (id text PRIMARY KEY)`;
const COUNT = 'SELECT CAST(count(*) AS int) AS rows, CAST(count(DISTINCT item) AS int) AS items FROM ledger';

/** One server for the run, because starting one takes as long as a trial's warm-up. */
let postgres;

const create = {
  async postgres() {
    postgres ??= await startPostgres();
    const url = postgres.url.replace(/postgres$/, 'bench');
    await sql(postgres.url, 'CREATE DATABASE bench');
    await sql(url, appTables('bigserial'));
    await sql(postgres.url, 'CHECKPOINT');
    return {
      url,
      ledger: async () => (await sql(url, COUNT))[0],
      remove: () => sql(postgres.url, 'DROP DATABASE bench WITH (FORCE)'),
    };
  },
  redis: () => startRedis(),
  sqlite() {
    const dir = mkdtempSync(join(tmpdir(), 'sume-bench-'));
    const url = join(dir, 'bench.db');
    new Sqlite(url).exec(appTables('integer')).close();
    function ledger() {
      const db = new Sqlite(url);
      const counts = db.prepare(COUNT).get();
      db.close();
      return counts;
    }
    return { url, ledger, remove: () => rmSync(dir, { recursive: true }) };
  },
};

/** An empty database with the app's own tables, or undefined for a contender that stores nothing. */
export const newDatabase = (store) => create[store]?.();

export const stopDatabases = () => postgres?.remove();
