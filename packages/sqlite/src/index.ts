import type { Store } from '@org/sume-core/store';
import type BetterSqlite3 from 'better-sqlite3';
import { findDriver } from './driver.js';
import { locate } from './location.js';
import { sessionOpener } from './session.js';

/** `fn` must be synchronous. */
type SqliteTransaction = <T>(
  fn: (db: BetterSqlite3.Database) => T extends PromiseLike<unknown> ? never : T,
) => Promise<T>;

export type SqliteStore = Store<SqliteTransaction, never>;

/**
 * Keeps events in one file, which may also hold the app's own tables. It takes a path, or a `file:` or
 * `sqlite:` URL, and creates the file and its folder.
 */
export function sqliteStore(file: string): SqliteStore {
  const target = { ...locate(file), driver: findDriver() };
  return { label: `SQLite ${target.file}`, open: sessionOpener(target) };
}
