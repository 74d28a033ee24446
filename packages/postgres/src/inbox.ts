import type { Database, TextRow } from './database.js';
import { namesIn } from './schema.js';
import { DATABASE_ID, type Names } from './sql/helpers.js';

/** One receiver's rows in one schema, and the calls to the functions that read and write them. */
export class Inbox {
  readonly database: Database;
  readonly schema: string;
  readonly name: string;
  readonly names: Names;
  /** See `DATABASE_ID`. It changes when the server restarts. */
  databaseId = '';

  constructor(database: Database, schema: string, name: string) {
    this.database = database;
    this.schema = schema;
    this.name = name;
    this.names = namesIn(schema);
  }

  rows(operation: string, ...args: unknown[]): Promise<TextRow[]> {
    const placeholders = args.map((_, index) => `, $${index + 2}`).join('');
    return this.database.run(`SELECT * FROM ${this.names.f(operation)}($1${placeholders})`, [
      this.name,
      ...args,
    ]);
  }

  /** For a function that returns JSON. */
  async call<T>(operation: string, ...args: unknown[]): Promise<T> {
    return JSON.parse((await this.rows(operation, ...args))[0]?.[0] ?? 'null');
  }

  async readDatabaseId(): Promise<void> {
    this.databaseId = (await this.database.run(`SELECT ${DATABASE_ID}`))[0]?.[0] ?? '';
  }
}
