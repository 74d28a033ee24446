import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { SumeError } from '@org/sume-core';
import { checkSchemaVersion } from '@org/sume-core/store';
import { connect, type Database, DURABLE, sqliteCode, type Target, whenUnlocked } from '../database.js';
import { MIGRATIONS } from '../schema.js';

/** Earlier versions can lose committed writes when the write-ahead log is reset. */
const SAFE_SQLITE = '3.51.3';
/** What waiting may cure. */
const PASSING = /^(SQLITE_(BUSY|LOCKED|FULL|IOERR|NOMEM|PROTOCOL)|ENOSPC|EMFILE)/;

function schemaVersion(db: Database): number {
  const exists = db.prepare(`SELECT 1 FROM sqlite_schema WHERE name = 'sume_schema'`).get();
  const version = exists ? (db.prepare('SELECT version FROM sume_schema').pluck().get() as number) : 0;
  checkSchemaVersion(version, MIGRATIONS.length);
  return version;
}

const notFound = (file: string) =>
  new SumeError('store_not_found', `There is no Sume inbox at ${JSON.stringify(file)}. Check the path.`);

function prepare(db: Database, { file, create }: Target): void {
  const sqlite = db.prepare('SELECT sqlite_version()').pluck().get() as string;
  if (sqlite.localeCompare(SAFE_SQLITE, 'en', { numeric: true }) < 0) {
    const message = `SQLite ${sqlite} can lose committed writes; ${SAFE_SQLITE} fixed that. Upgrade better-sqlite3.`;
    throw new SumeError('durability_unsafe', message);
  }
  const version = schemaVersion(db);
  if (version === 0 && !create) throw notFound(file);
  if (db.pragma('journal_mode = WAL', { simple: true }) !== 'wal') {
    throw new SumeError(
      'durability_unsafe',
      'The file cannot use a write-ahead log. Put it on a local disk.',
    );
  }
  db.exec(`${DURABLE}; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 67108864`);
  if (version === MIGRATIONS.length) return;
  db.transaction(() => {
    // Read again under the lock: another process may have got there first.
    for (const migration of MIGRATIONS.slice(schemaVersion(db))) db.exec(migration);
    db.prepare('UPDATE sume_schema SET version = ?').run(MIGRATIONS.length);
  }).immediate();
}

export async function openDatabase(target: Target): Promise<Database> {
  const { file, create } = target;
  let db: Database | undefined;
  try {
    if (create) mkdirSync(dirname(file), { recursive: true });
    else if (!existsSync(file)) throw notFound(file);
    const opened = connect(target);
    db = opened;
    // SQLite opens a read-only file without complaint.
    if (create) accessSync(file, constants.W_OK);
    await whenUnlocked(() => prepare(opened, target));
    return opened;
  } catch (error) {
    db?.close();
    if (error instanceof SumeError || PASSING.test(sqliteCode(error))) throw error;
    const reason = (error as Error).message;
    const fix = /bindings file|NODE_MODULE_VERSION/.test(reason)
      ? 'better-sqlite3 is not built for this Node. Allow its install script, then run: npm rebuild better-sqlite3'
      : `${reason}. Check the path and its permissions.`;
    throw new SumeError('store_misconfigured', `Cannot open ${JSON.stringify(file)}: ${fix}`);
  }
}
