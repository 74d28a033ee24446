import { createHash } from 'node:crypto';
import { invalidOption, knownOptions } from '@org/sume-core/store';
import { MIGRATIONS, rightsOn } from './migrations.js';
import { commit } from './sql/commit.js';
import { helpers, type Names } from './sql/helpers.js';
import { inserts } from './sql/inserts.js';
import { reads } from './sql/reads.js';
import { steps } from './sql/steps.js';
import { writes } from './sql/writes.js';

export const SCHEMA_VERSION = MIGRATIONS.length;

const functions = (names: Names): string =>
  [helpers, inserts, commit, steps, writes, reads].map((part) => part(names)).join('');

/**
 * Each function's name ends in this hash of them all. A release that changes a query adds its own set
 * and leaves the others, so two releases can run side by side, and a rollback needs no step.
 */
const REVISION = createHash('sha256')
  .update(functions({ s: '', f: (name) => name }))
  .digest('hex')
  .slice(0, 8);

export const namesIn = (schema: string): Names => ({
  s: `"${schema}"`,
  f: (name) => `"${schema}".sume_${name}_${REVISION}`,
});

/** The name is written into function bodies, so it is held to characters that need no escaping. */
export function checkSchemaName(schema: unknown = 'sume'): string {
  if (typeof schema === 'string' && /^\w[\w-]{0,62}$/.test(schema)) return schema;
  throw invalidOption('schema', '1 to 63 letters, digits, dashes or underscores', schema);
}

/** One statement that creates or upgrades the schema. It is safe to run again, and from many processes. */
export function postgresSchemaSql(options: { schema?: string | undefined } = {}): string {
  knownOptions('postgresSchemaSql', options, ['schema']);
  const schema = checkSchemaName(options.schema);
  const { s, f } = namesIn(schema);
  const migrations = MIGRATIONS.map(
    (migration, index) => `
IF v_format <= ${index} THEN
${migration(s)}
INSERT INTO ${s}.sume_schema VALUES (${index + 1});
END IF;
`,
  );
  return `DO $migration$
DECLARE
  v_format integer;
  v_found record;
  v_lock_timeout text := current_setting('lock_timeout');
BEGIN
PERFORM pg_advisory_xact_lock(hashtext('sume-webhooks ${schema}'));
-- IF NOT EXISTS would need the right to create a schema even when it is there.
IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = '${schema}') THEN CREATE SCHEMA ${s}; END IF;
CREATE TABLE IF NOT EXISTS ${s}.sume_schema (version integer PRIMARY KEY);
v_format := (SELECT coalesce(max(version), 0) FROM ${s}.sume_schema);
IF v_format > ${SCHEMA_VERSION} THEN RETURN; END IF;
-- At a stricter level, the copy would miss what was stored while it waited for its lock.
IF v_format BETWEEN 1 AND ${SCHEMA_VERSION - 1} AND current_setting('transaction_isolation') <> 'read committed' THEN
  RAISE 'Run this upgrade after BEGIN ISOLATION LEVEL READ COMMITTED.';
END IF;
${migrations.join('')}
PERFORM set_config('lock_timeout', v_lock_timeout, true);

IF NOT EXISTS (SELECT FROM pg_proc WHERE pronamespace = '${s}'::regnamespace AND proname = 'sume_now_${REVISION}') THEN
${functions({ s, f })}
-- For a database where new functions are not open to everyone.
FOR v_found IN
  SELECT DISTINCT oid::regprocedure AS signature, role FROM pg_proc, (${rightsOn(`${s}.sume_rows`)}) AS rights
  WHERE pronamespace = '${s}'::regnamespace AND proname LIKE 'sume%${REVISION}'
LOOP
  EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO %s', v_found.signature, v_found.role);
END LOOP;
END IF;
END $migration$;
`;
}
