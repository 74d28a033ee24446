import { SumeError } from '@org/sume-core';
import { checkSchemaVersion } from '@org/sume-core/store';
import { type Database, sqlState } from './database.js';
import { postgresSchemaSql, SCHEMA_VERSION } from './schema.js';

/** Bad credentials, no such database, a missing right or a clash of names, a bad URL or certificate. */
const MISCONFIGURED = /^(28...|3D000|3F000|42...)$|INVALID_URL|CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
/** `pg` gives these no code, and PgBouncer gives them the code of any protocol error. */
const MISCONFIGURED_TEXT = /^SASL:|does not support SSL|authentication failed|^no such (database|user)/;

async function schemaVersion(database: Database, schema: string): Promise<number> {
  const [[encoding, table] = []] = await database.run(
    `SELECT current_setting('server_encoding'), to_regclass($1)`,
    [`"${schema}".sume_schema`],
  );
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new SumeError(
      'store_misconfigured',
      `The database's encoding is ${encoding}. Create one with UTF8.`,
    );
  }
  const [[version] = []] = table
    ? await database.run(`SELECT max(version) FROM "${schema}".sume_schema`)
    : [];
  checkSchemaVersion(Number(version ?? 0), SCHEMA_VERSION);
  return Number(version ?? 0);
}

async function prepare(database: Database, schema: string, options: { create: boolean; migrate: boolean }) {
  const version = await schemaVersion(database, schema);
  if (version === SCHEMA_VERSION) return;
  if (version === 0 && !options.create) {
    throw new SumeError(
      'store_not_found',
      `There is no Sume inbox in schema "${schema}". Check the database and the schema.`,
    );
  }
  if (!options.migrate) {
    throw new SumeError(
      'store_misconfigured',
      `Schema "${schema}" is at version ${version}, and ${SCHEMA_VERSION} is needed. \`migrate\` is off, so run the SQL from \`postgresSchemaSql()\`.`,
    );
  }
  // Whoever waited for the lock must see what its holder did.
  await database.run(`SET TRANSACTION ISOLATION LEVEL READ COMMITTED; ${postgresSchemaSql({ schema })}`);
}

export async function prepareSchema(...args: Parameters<typeof prepare>): Promise<void> {
  try {
    await prepare(...args);
  } catch (error) {
    const { message } = error as Error;
    if (!MISCONFIGURED.test(sqlState(error)) && !MISCONFIGURED_TEXT.test(message)) throw error;
    const fix =
      sqlState(error) === '42501'
        ? 'Grant the right, or have the owner run the SQL from `postgresSchemaSql()`.'
        : 'Check the URL and the credentials.';
    throw new SumeError('store_misconfigured', `PostgreSQL: ${message}. ${fix}`);
  }
}
