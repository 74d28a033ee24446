import { invalidOption, knownOptions, type Store } from '@org/sume-core/store';
import type pg from 'pg';
import { Database } from './database.js';
import { explainOpenError } from './errors.js';
import { Inbox } from './inbox.js';
import { Listener } from './notifications.js';
import { openInbox } from './open.js';
import type { PostgresTx } from './orms.js';
import { checkSchemaName } from './schema.js';
import { createSession } from './session.js';
import { labelOf } from './url.js';

export type { PostgresTx } from './orms.js';
export { postgresSchemaSql } from './schema.js';

export type PostgresStore = Store<
  <T>(fn: (client: pg.PoolClient) => T | Promise<T>) => Promise<T>,
  PostgresTx
>;

export interface PostgresOptions {
  /** `sume` by default. */
  schema?: string | undefined;
  /** `false`: never run DDL. The schema must come from `postgresSchemaSql()`. */
  migrate?: boolean | undefined;
  /** `relaxed` accepts a server with `fsync=off`, whose crash can lose acknowledged events. */
  durability?: 'strict' | 'relaxed' | undefined;
}

/** Structural, so that a pool typed by another copy of `@types/pg` fits. */
export interface BorrowedPool {
  connect(): Promise<unknown>;
  readonly totalCount: number;
}

/** Gives every session the same pool and listener, and closes them with the last. */
function share(source: string | pg.Pool) {
  let current: { database: Database; listener: Listener } | undefined;
  let sessions = 0;
  return () => {
    if (!current) {
      const database = new Database(source);
      current = { database, listener: new Listener(database) };
    }
    sessions += 1;
    const { database, listener } = current;
    const release = async () => {
      sessions -= 1;
      if (sessions > 0) return;
      current = undefined;
      await database.close();
    };
    return { database, listener, release };
  };
}

/** Keeps events in PostgreSQL. The app's own pool is borrowed, and never ended. */
export function postgresStore(
  source: string | BorrowedPool | undefined,
  options: PostgresOptions = {},
): PostgresStore {
  knownOptions('postgresStore', options, ['schema', 'migrate', 'durability']);
  const { migrate = true, durability = 'strict' } = options;
  if (typeof migrate !== 'boolean') throw invalidOption('migrate', 'true or false', migrate);
  if (durability !== 'strict' && durability !== 'relaxed') {
    throw invalidOption('durability', "'strict' or 'relaxed'", durability);
  }
  const schema = checkSchemaName(options.schema);
  const given = (typeof source === 'string' ? source.trim() : source) as string | pg.Pool;
  const isUsable =
    typeof given === 'string' ? /^postgres(ql)?:\/\//.test(given) : typeof given?.totalCount === 'number';
  if (!isUsable) throw invalidOption('postgresStore(url)', 'a postgres:// URL or a pg.Pool', source);
  const acquire = share(given);

  return {
    label: labelOf(given, schema),
    async open(openOptions) {
      const settings = { ...openOptions, migrate, isStrict: durability === 'strict' };
      const shared = acquire();
      if (settings.background) shared.database.growForWorker();
      const inbox = new Inbox(shared.database, schema, settings.name);
      try {
        await openInbox(inbox, settings);
      } catch (error) {
        void shared.release();
        throw explainOpenError(error);
      }
      return createSession(inbox, settings, shared);
    },
  };
}
