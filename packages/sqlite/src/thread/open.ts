import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { SumeError } from '@org/sume-core';
import { checkSchemaVersion, needsUpgrade, type OpenOptions } from '@org/sume-core/store';
import { connect, type Database, DURABLE, sqliteCode, type Target } from '../database.js';
import { MIGRATIONS } from './migrations.js';

export type Session = Pick<OpenOptions, 'name' | 'create' | 'upgrade'>;

/** Earlier versions can lose committed writes when the write-ahead log is reset. */
const SAFE_SQLITE = '3.51.3';
/** Errors that may go away by themselves. */
const TEMPORARY = /^(SQLITE_(BUSY|LOCKED|FULL|IOERR|NOMEM|PROTOCOL)|ENOSPC|EMFILE)/;

export function schemaVersion(db: Database): number {
  const exists = db.prepare(`SELECT 1 FROM sqlite_schema WHERE name = 'sume_schema'`).get();
  const version = exists ? (db.prepare('SELECT version FROM sume_schema').pluck().get() as number) : 0;
  checkSchemaVersion(version, MIGRATIONS.length);
  return version;
}

export const notFound = (file: string, name: string) =>
  new SumeError(
    'store_not_found',
    `There is no Sume inbox named ${JSON.stringify(name)} at ${JSON.stringify(file)}. Check the path and the name.`,
  );

/** Starting with an empty store would lose those events, and handle their duplicates again. */
function refuseStrayDatabase({ file, literalFile }: Target): void {
  if (literalFile === file || !existsSync(literalFile)) return;
  throw new SumeError(
    'store_misconfigured',
    `This setting names ${JSON.stringify(file)}, but version 0.1 read it as a path and kept its events in ${JSON.stringify(literalFile)}. ` +
      'Pass that path to sqliteStore() to go on using them. Or stop the app and move that file, with its -wal file, to the first path, unless that holds other data.',
  );
}

function prepare(db: Database, file: string, { name, create, upgrade }: Session): void {
  const sqlite = db.prepare('SELECT sqlite_version()').pluck().get() as string;
  if (sqlite.localeCompare(SAFE_SQLITE, 'en', { numeric: true }) < 0) {
    const message = `SQLite ${sqlite} can lose committed writes; ${SAFE_SQLITE} fixed that. Upgrade better-sqlite3.`;
    throw new SumeError('durability_unsafe', message);
  }
  const version = schemaVersion(db);
  if (version === 0 && !create) throw notFound(file, name);
  if (version > 0 && version < MIGRATIONS.length && !upgrade) throw needsUpgrade(version, MIGRATIONS.length);
  if (db.pragma('journal_mode = WAL', { simple: true }) !== 'wal') {
    throw new SumeError(
      'durability_unsafe',
      'The file cannot use a write-ahead log. Put it on a local disk.',
    );
  }
  db.exec(`${DURABLE}; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 67108864`);
  // Otherwise an erased body would stay in the file's free pages.
  db.pragma('secure_delete = ON');
  // The store has no foreign keys, and dropping one of its tables must not cascade into the app's.
  db.pragma('foreign_keys = OFF');
  if (version === MIGRATIONS.length) return;
  db.transaction(() => {
    // Read again under the lock: another process may have got there first.
    for (const migration of MIGRATIONS.slice(schemaVersion(db))) db.exec(migration);
    db.prepare('UPDATE sume_schema SET version = ?').run(MIGRATIONS.length);
  }).immediate();
}

/** Connects, checks the settings and migrates. */
export function openDatabase(target: Target, session: Session): Database {
  const { file } = target;
  let db: Database | undefined;
  try {
    refuseStrayDatabase(target);
    if (session.create) mkdirSync(dirname(file), { recursive: true });
    else if (!existsSync(file)) throw notFound(file, session.name);
    db = connect(target, { fileMustExist: !session.create });
    // SQLite opens a read-only file without complaint.
    if (session.create) accessSync(file, constants.W_OK);
    prepare(db, file, session);
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof SumeError || TEMPORARY.test(sqliteCode(error))) throw error;
    const reason = (error as Error).message;
    const fix = /bindings file|NODE_MODULE_VERSION/.test(reason)
      ? 'better-sqlite3 is not built for this Node. Allow its install script, then run: npm rebuild better-sqlite3'
      : `${reason}. Check the path and its permissions.`;
    throw new SumeError('store_misconfigured', `Cannot open ${JSON.stringify(file)}: ${fix}`);
  }
}
