import Database from 'better-sqlite3';

/** Opens a SQLite file for one piece of work. */
export function withFile<T>(file: string, use: (db: Database.Database) => T): T {
  const db = new Database(file);
  try {
    return use(db);
  } finally {
    db.close();
  }
}
