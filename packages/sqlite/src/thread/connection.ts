import { randomUUID } from 'node:crypto';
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
  /** What a person must know, once the database has been deleted or replaced. */
  warning: string | null = null;
  readonly #target: Target;
  #connection: Connection | undefined;
  #refusal: Error | undefined;

  constructor(target: Target) {
    this.#target = target;
  }

  get(session: Session): Connection {
    const replaced = this.#connection?.files.findReplaced();
    if (this.#connection && replaced === this.#connection.files.path) this.#leaveDatabase(this.#connection);
    else if (this.#connection && replaced) this.#leaveLog(this.#connection, replaced);
    if (this.#refusal) throw this.#refusal;
    this.#connection ??= prepareAll(openDatabase(this.#target, session));
    return this.#connection;
  }

  close(): void {
    this.#connection?.db.close();
    this.#connection = undefined;
  }

  /** Saves what only the open files still hold, and makes way for the next database at the path. */
  #leaveDatabase({ db, files, transaction }: Connection): void {
    // If it was only moved, this makes it complete at its new path.
    saveLog(db);
    // The old log would corrupt the next database. The lock keeps two processes from both finding it there,
    // and the slower from deleting the new one.
    transaction.immediate(() => {
      for (const path of [`${files.path}-wal`, `${files.path}-shm`]) if (files.isInPlace(path)) rmSync(path);
    });
    this.warning =
      `${JSON.stringify(files.path)} was deleted or replaced while it was in use. New events go to the file that is there now, ` +
      `and the earlier ones ${saveCopy(db, files.path)}. Restart the app, and stop it before you change its files.`;
    this.close();
  }

  /**
   * It does not connect again: while any connection in this process has the old log open, SQLite would mix
   * the two logs and corrupt the database.
   */
  #leaveLog({ db }: Connection, path: string): void {
    this.#refusal = new Error(
      `${JSON.stringify(path)} was deleted or replaced while it was in use. Stop every process that uses the database, then start them again.`,
    );
    if (saveLog(db)) this.close();
  }
}

/** Copies the log's commits into the database, and says whether it got them all. */
function saveLog(db: Database): boolean {
  try {
    return db.pragma('wal_checkpoint(FULL)', { simple: true }) === 0;
  } catch {
    return false;
  }
}

function saveCopy(db: Database, path: string): string {
  const copy = `${path}-recovered-${randomUUID().slice(0, 8)}`;
  try {
    mkdirSync(dirname(copy), { recursive: true });
    db.prepare('VACUUM INTO ?').run(copy);
    return `were saved in ${JSON.stringify(copy)}`;
  } catch (error) {
    return `could not be saved (${(error as Error).message})`;
  }
}
