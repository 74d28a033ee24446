import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type BetterSqlite3 from 'better-sqlite3';
import { type Database, OpenFiles, type Target } from '../database.js';
import { Counters } from './counters.js';
import { openDatabase, type Session } from './open.js';
import { prepareReads } from './reads.js';
import { prepareUpkeep } from './upkeep.js';
import { prepareWrites } from './writes.js';

export interface Connection {
  db: Database;
  files: OpenFiles;
  counters: Counters;
  reads: ReturnType<typeof prepareReads>;
  writes: ReturnType<typeof prepareWrites> & ReturnType<typeof prepareUpkeep>;
  transaction: BetterSqlite3.Transaction<(work: () => unknown) => unknown>;
}

function prepareAll(db: Database): Connection {
  try {
    const counters = new Counters(db);
    return {
      db,
      counters,
      reads: prepareReads(db),
      writes: { ...prepareWrites(db, counters), ...prepareUpkeep(db, counters) },
      transaction: db.transaction((work: () => unknown) => work()),
      files: new OpenFiles(db),
    };
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Keeps one connection to the file that is at the store's path now. */
export class Connector {
  /** What a person must know, once a file has been deleted or replaced. */
  warning: string | null = null;
  readonly #target: Target;
  #connection: Connection | undefined;

  constructor(target: Target) {
    this.#target = target;
  }

  get(session: Session): Connection {
    const replaced = this.#connection?.files.findReplaced();
    if (this.#connection && replaced) this.#leave(this.#connection, replaced);
    this.#connection ??= prepareAll(openDatabase(this.#target, session));
    return this.#connection;
  }

  close(): void {
    this.#connection?.db.close();
    this.#connection = undefined;
  }

  /** Saves what only the open files still hold, and closes them. */
  #leave({ db, files, transaction }: Connection, replaced: string): void {
    // Moves the log's commits into the old database, wherever that is now.
    const isLogSaved = attempt(() => db.pragma('wal_checkpoint(FULL)', { simple: true }) === 0);
    if (replaced !== files.path && !isLogSaved) {
      const message = `${JSON.stringify(replaced)} was deleted, and its commits cannot be saved yet.`;
      throw Object.assign(new Error(message), { code: 'SQLITE_BUSY' });
    }
    // The old log would corrupt the next database at this path. The lock keeps two processes from both
    // finding it there, and the slower from deleting the new one.
    transaction.immediate(() => {
      for (const path of [`${files.path}-wal`, `${files.path}-shm`]) if (files.isInPlace(path)) rmSync(path);
    });
    const saved = replaced === files.path ? saveCopy(db, files.path) : '';
    this.warning = `${JSON.stringify(replaced)} was deleted or replaced while it was in use. ${saved}Restart the app, and stop it before you change its files.`;
    this.close();
  }
}

function saveCopy(db: Database, path: string): string {
  const copy = `${path}-recovered-${Date.now()}-${process.pid}`;
  const isSaved = attempt(() => {
    mkdirSync(dirname(copy), { recursive: true });
    db.prepare('VACUUM INTO ?').run(copy);
    return true;
  });
  return isSaved
    ? `New events go to the file that is there now, and the earlier ones were saved in ${JSON.stringify(copy)}. `
    : 'New events go to the file that is there now, and the earlier ones could not be saved. ';
}

function attempt(work: () => boolean): boolean {
  try {
    return work();
  } catch {
    return false;
  }
}
