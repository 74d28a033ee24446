import { resolve } from 'node:path';
import { invalidOption, type Store } from '@org/sume-core/store';
import type BetterSqlite3 from 'better-sqlite3';
import { findDriver } from './driver.js';
import { openSession } from './session.js';

/** `fn` must be synchronous. */
type SqliteTransaction = <T>(
  fn: (db: BetterSqlite3.Database) => T extends PromiseLike<unknown> ? never : T,
) => Promise<T>;

export type SqliteStore = Store<SqliteTransaction>;

/** Keeps events in one file, which may also hold the app's own tables. It creates the file and its folder. */
export function sqliteStore(file: string): SqliteStore {
  if (typeof file !== 'string' || file.trim() === '' || file.trim() === ':memory:') {
    throw invalidOption(
      'sqliteStore(file)',
      'the path of a file on a disk that lasts (for tests, use memoryStore())',
      file,
    );
  }
  const target = { file: resolve(file), driver: findDriver() };
  return { open: (options) => openSession({ ...target, ...options }) };
}
