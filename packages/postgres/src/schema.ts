import { invalidOption, knownOptions } from '@org/sume-core/store';
import { commit } from './sql/commit.js';
import { helpers } from './sql/helpers.js';
import { reads } from './sql/reads.js';
import { tables } from './sql/tables.js';
import { writes } from './sql/writes.js';

/** Entry n takes the schema from version n to n + 1. A released entry never changes. */
const MIGRATIONS = [(s: string) => [tables, helpers, commit, writes, reads].map((part) => part(s)).join('')];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** The name is written into function bodies, so it is held to characters that need no escaping. */
export function checkSchemaName(schema: unknown = 'sume'): string {
  if (typeof schema === 'string' && /^\w[\w-]{0,62}$/.test(schema)) return schema;
  throw invalidOption('schema', '1 to 63 letters, digits, dashes or underscores', schema);
}

/** One statement that creates or upgrades the schema. It is safe to run again, and from many processes. */
export function postgresSchemaSql(options: { schema?: string | undefined } = {}): string {
  knownOptions('postgresSchemaSql', options, ['schema']);
  const schema = checkSchemaName(options.schema);
  const s = `"${schema}"`;
  const steps = MIGRATIONS.map(
    (migration, index) => `
IF NOT EXISTS (SELECT FROM ${s}.sume_schema WHERE version > ${index}) THEN
${migration(s)}
INSERT INTO ${s}.sume_schema VALUES (${index + 1});
END IF;
`,
  );
  return `DO $migration$ BEGIN
PERFORM pg_advisory_xact_lock(hashtext('sume-webhooks ${schema}'));
-- IF NOT EXISTS would need the right to create a schema even when it is there.
IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = '${schema}') THEN CREATE SCHEMA ${s}; END IF;
CREATE TABLE IF NOT EXISTS ${s}.sume_schema (version integer PRIMARY KEY);
${steps.join('')}
END $migration$;
`;
}
