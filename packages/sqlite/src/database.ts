// What the thread's connection and the connection of `ctx.transaction` have in common.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { STORE_TIMEOUT_MS } from '@org/sume-core/store';
import type BetterSqlite3 from 'better-sqlite3';
import type { Location } from './location.js';

export type Database = BetterSqlite3.Database;

export interface Target extends Location {
  /** The path of `better-sqlite3`. */
  driver: string;
}

export function connect({ driver, file }: Target, options: BetterSqlite3.Options): Database {
  // Node's own `require`: webpack and ncc rewrite a `createRequire` that is imported.
  const Driver: typeof BetterSqlite3 = process.getBuiltinModule('node:module').createRequire(driver)(driver);
  // SQLite's own wait for a lock would block the thread, so callers try again after `lockPause`.
  return new Driver(file, { ...options, timeout: 0 });
}

/** Makes a commit survive a power cut. `fullfsync` is what that takes on macOS. */
export const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

export const sqliteCode = (error: unknown): string => String((error as { code?: unknown } | null)?.code);

export const isLocked = (error: unknown): boolean => sqliteCode(error).startsWith('SQLITE_BUSY');

/** Less than a call's time limit, so that the error names the lock. */
export const LOCK_WAIT_MS = STORE_TIMEOUT_MS - 500;

/** The wait before the next try for a lock. It is random, so that processes do not keep colliding. */
export const lockPause = (tries: number): Promise<void> =>
  sleep(1 + Math.random() * Math.min(1 + tries / 20, 10));

const inode = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/**
 * The files that a connection has open. If one is deleted or replaced, SQLite goes on committing to the
 * old one with no error, and nobody could read those commits after a restart.
 */
export class OpenFiles {
  /** The database's path, with links resolved. */
  readonly path: string;
  readonly #inodes: Map<string, bigint | undefined>;

  /** `db` must have read something in WAL mode, which opens all three files. */
  constructor(db: Database) {
    this.path = db.prepare('SELECT file FROM pragma_database_list').pluck().get() as string;
    this.#inodes = new Map(['', '-wal', '-shm'].map((end) => [this.path + end, inode(this.path + end)]));
  }

  isInPlace(path: string): boolean {
    return inode(path) === this.#inodes.get(path);
  }

  /** The first of them that is no longer at its path. */
  findReplaced(): string | undefined {
    return [...this.#inodes.keys()].find((path) => !this.isInPlace(path));
  }

  assertInPlace(): void {
    const path = this.findReplaced();
    if (path) throw new Error(`${JSON.stringify(path)} was deleted or replaced during a write.`);
  }
}
