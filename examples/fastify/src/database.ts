import { mkdirSync } from 'node:fs';
import { postgresStore } from '@org/sume-postgres';
import { sqliteStore } from '@org/sume-sqlite';
import Database from 'better-sqlite3';
import pg from 'pg';
import type { Config } from './config.js';

export type Query = (sql: string, ...values: unknown[]) => Promise<Record<string, string>[]>;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS generations (id TEXT PRIMARY KEY, request TEXT UNIQUE, prompt TEXT,
    inbox_key TEXT, status TEXT DEFAULT 'submitted', source TEXT, files TEXT DEFAULT '[]');
  CREATE TABLE IF NOT EXISTS refunds (id TEXT PRIMARY KEY, refunded_credits INTEGER);
  CREATE TABLE IF NOT EXISTS runs (id TEXT PRIMARY KEY, status TEXT)`;

/** One file holds the app's tables and the receiver's inbox. */
function openSqlite(dataDir: string) {
  mkdirSync(dataDir, { recursive: true });
  const db = new Database(`${dataDir}/app.db`).exec(SCHEMA);
  const query: Query = async (sql, ...values) => {
    const statement = db.prepare<object, Record<string, string>>(sql);
    const numbered = Object.fromEntries(values.map((value, index) => [index + 1, value]));
    if (statement.reader) return statement.all(numbered);
    statement.run(numbered);
    return [];
  };
  return { store: sqliteStore(db.name), query, close: () => db.close() };
}

async function openPostgres(url: string) {
  const pool = new pg.Pool({ connectionString: url });
  pool.on('error', (error) => console.error(`An idle PostgreSQL connection failed: ${error.message}`));
  await pool.query(SCHEMA);
  const query: Query = async (sql, ...values) => (await pool.query(sql, values)).rows;
  return { store: postgresStore(url), query, close: () => pool.end() };
}

export const openDatabase = async (config: Config) =>
  config.databaseUrl ? openPostgres(config.databaseUrl) : openSqlite(config.dataDir);
