import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { STORE_TIMEOUT_MS } from '@org/sume-core/store';
import type BetterSqlite3 from 'better-sqlite3';

export type Database = BetterSqlite3.Database;

/** Which database, and whose rows. */
export interface Target {
  driver: string;
  file: string;
  name: string;
  create: boolean;
}

export function connect({ driver, file, create }: Target): Database {
  const Driver: typeof BetterSqlite3 = createRequire(driver)(driver);
  // SQLite's own wait for a lock would block the thread; `whenUnlocked` waits instead.
  return new Driver(file, { timeout: 0, fileMustExist: !create });
}

/** Makes a commit survive a power cut. `fullfsync` is what that takes on macOS. */
export const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

export const sqliteCode = (error: unknown): string => String((error as { code?: unknown } | null)?.code);

/** Tries `work` until no other connection holds the lock that it needs. */
export async function whenUnlocked<T>(work: () => T, askedAt = performance.now()): Promise<T> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      const waitedMs = performance.now() - askedAt;
      if (!sqliteCode(error).startsWith('SQLITE_BUSY') || waitedMs > STORE_TIMEOUT_MS) throw error;
      await sleep(1 + Math.random() * Math.min(1 + waitedMs / 50, 10));
    }
  }
}
