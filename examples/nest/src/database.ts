import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { sqliteStore } from '@org/sume-sqlite';
import Database from 'better-sqlite3';
import type { Config } from './config.js';

export type Query = (sql: string, ...values: unknown[]) => Promise<Record<string, string | null>[]>;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS generations (
    id TEXT PRIMARY KEY, job_id TEXT UNIQUE, prompt TEXT, status TEXT DEFAULT 'submitted', source TEXT, files TEXT
  );
  CREATE TABLE IF NOT EXISTS runs (id TEXT PRIMARY KEY, status TEXT)`;

/** One file holds the app's tables and the receiver's inbox. */
export function openDatabase({ databaseFile }: Config) {
  const store = sqliteStore(databaseFile);
  mkdirSync(dirname(databaseFile), { recursive: true });
  const db = new Database(databaseFile).exec(SCHEMA);
  const query: Query = async (sql, ...values) => {
    const statement = db.prepare<object, Record<string, string>>(sql);
    const numbered = Object.fromEntries(values.map((value, index) => [index + 1, value]));
    if (statement.reader) return statement.all(numbered);
    statement.run(numbered);
    return [];
  };
  return { store, query, close: () => db.close() };
}
