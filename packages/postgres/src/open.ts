import { SumeError } from '@org/sume-core';
import { checkSchemaVersion, HOUR_MS, needsUpgrade, type OpenOptions } from '@org/sume-core/store';
import type { Inbox } from './inbox.js';
import { postgresSchemaSql, SCHEMA_VERSION } from './schema.js';
import { DATABASE_ID, IS_SYNCED } from './sql/helpers.js';

export interface Settings extends OpenOptions {
  migrate: boolean;
  isStrict: boolean;
}

export const NOT_SYNCED =
  "PostgreSQL runs with fsync=off, so a crash of its machine can lose acknowledged events. Set fsync=on, or accept that with `durability: 'relaxed'`.";

async function inspect(inbox: Inbox) {
  const { s, f } = inbox.names;
  const [[encoding, isSynced, databaseId, table, functions] = []] = await inbox.database.run(
    `SELECT current_setting('server_encoding'), ${IS_SYNCED}, ${DATABASE_ID}, to_regclass($1), to_regproc($2)`,
    [`${s}.sume_schema`, f('now')],
  );
  inbox.databaseId = databaseId ?? '';
  const [[format] = []] = table ? await inbox.database.run(`SELECT max(version) FROM ${s}.sume_schema`) : [];
  return {
    encoding,
    isSynced: isSynced === 't',
    format: Number(format ?? 0),
    hasFunctions: functions !== null,
  };
}

async function migrate({ database, schema }: Inbox): Promise<void> {
  // Whoever waited for the lock must see what its holder did, however long that took.
  const settings =
    'SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0';
  await database.run(`${settings}; ${postgresSchemaSql({ schema })}`, [], HOUR_MS);
}

/** Checks the server, brings the schema up to date, and finds or creates the receiver's name. */
export async function openInbox(inbox: Inbox, settings: Settings): Promise<void> {
  const { encoding, isSynced, format, hasFunctions } = await inspect(inbox);
  const notFound = () =>
    new SumeError(
      'store_not_found',
      `There is no Sume inbox named "${inbox.name}" in schema "${inbox.schema}". Check the database, the schema and the name.`,
    );
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new SumeError(
      'store_misconfigured',
      `The database's encoding is ${encoding}. Create one with UTF8.`,
    );
  }
  checkSchemaVersion(format, SCHEMA_VERSION);
  if (format === 0 && !settings.create) throw notFound();
  if (!isSynced && settings.isStrict && settings.create) throw new SumeError('durability_unsafe', NOT_SYNCED);
  if (format > 0 && format < SCHEMA_VERSION && !settings.upgrade) throw needsUpgrade(format, SCHEMA_VERSION);
  if (format < SCHEMA_VERSION || !hasFunctions) {
    if (!settings.migrate) {
      const found =
        format < SCHEMA_VERSION
          ? `is at version ${format}, and ${SCHEMA_VERSION} is needed`
          : "lacks this release's functions";
      throw new SumeError(
        'store_misconfigured',
        `Schema "${inbox.schema}" ${found}. \`migrate\` is off, so run the SQL from \`postgresSchemaSql()\`.`,
      );
    }
    await migrate(inbox);
  }
  if (!(await inbox.call('open', settings.create))) throw notFound();
}
