import { invalidOption, knownOptions, type Store } from '@org/sume-core/store';
import type pg from 'pg';
import { Database } from './database.js';
import { prepareSchema } from './open.js';
import { checkSchemaName } from './schema.js';
import { createSession } from './session.js';

export { postgresSchemaSql } from './schema.js';

export type PostgresStore = Store<<T>(fn: (client: pg.PoolClient) => T | Promise<T>) => Promise<T>>;

export interface PostgresOptions {
  /** `sume` by default. */
  schema?: string | undefined;
  /** `false`: never run DDL. The schema must come from `postgresSchemaSql()`. */
  migrate?: boolean | undefined;
}

/** Structural, so that a pool typed by another copy of `@types/pg` fits. */
interface BorrowedPool {
  connect(): Promise<unknown>;
  readonly totalCount: number;
}

/** Keeps events in PostgreSQL. The app's own pool is borrowed, and never ended. */
export function postgresStore(
  source: string | BorrowedPool | undefined,
  options: PostgresOptions = {},
): PostgresStore {
  knownOptions('postgresStore', options, ['schema', 'migrate']);
  const { migrate = true } = options;
  if (typeof migrate !== 'boolean') throw invalidOption('migrate', 'true or false', migrate);
  const schema = checkSchemaName(options.schema);
  const given = typeof source === 'string' ? source.trim() : source;
  const isUsable =
    typeof given === 'string' ? /^postgres(ql)?:\/\//.test(given) : typeof given?.totalCount === 'number';
  if (!isUsable) throw invalidOption('postgresStore(url)', 'a postgres:// URL or a pg.Pool', source);

  return {
    async open({ name, create }) {
      const database = new Database(given as string | pg.Pool);
      try {
        await prepareSchema(database, schema, { create, migrate });
      } catch (error) {
        void database.close();
        throw error;
      }
      return createSession(database, schema, name);
    },
  };
}
