// Step records. A status is "lease_lost", "new", "finished", or "finished:" and the result. It is text
// and not JSON, because it passes through ORMs and their plugins.
import { CHANNEL, DATABASE_ID, type Names, planned, WAIT_FOR_DISK } from './helpers.js';

/** How long a call waits for a record that another transaction has written and not committed. */
export const BUSY_MS = 3_000;

/** The SQLSTATEs that these functions raise. */
export const LEASE_LOST = 'SU001';
export const TRANSACTION_ENDED = 'SU002';

const STEP = 'p_name text, p_key text, p_token bigint, p_owner text, p_step text';
const NOW_US = `(date_part('epoch', statement_timestamp()) * 1e6)::bigint`;
const IDLE_LIMIT = 'idle_in_transaction_session_timeout';
const FINISHED = `coalesce('finished:' || result, 'finished')`;

// These three are pasted into the functions, because a nested call costs a tenth of a whole transaction.

/** Finds the claim's row if the claim holds. It locks nothing. */
const heldClaim = (s: string): string =>
  `FROM ${s}.sume_rows WHERE key = p_key AND name = p_name AND token = p_token AND state = 'running'`;

const insertRecord = (s: string, result = 'NULL', place = '0'): string =>
  `INSERT INTO ${s}.sume_steps (owner, name, step, result, finished_at, place)
  VALUES (p_owner, p_name, p_step, ${result}, ${NOW_US} / 1000, ${NOW_US} + ${place})`;

const recordStatus = (s: string): string =>
  `(SELECT ${FINISHED} FROM ${s}.sume_steps WHERE owner = p_owner AND name = p_name AND step = p_step)`;

const stepArguments = `p_name, e #>> '{claim,key}', (e #> '{claim,token}')::bigint, e ->> 'owner', e ->> 'name'`;

const records = ({ s, f }: Names): string => `
CREATE FUNCTION ${f('read_step')}(${STEP}) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  RETURN coalesce((SELECT coalesce(${recordStatus(s)}, 'new') ${heldClaim(s)}), 'lease_lost');
END $$;

CREATE FUNCTION ${f('read_steps')}(p_name text, p_steps jsonb) RETURNS json ${planned()} AS $$
BEGIN
  RETURN (
    SELECT json_agg(${f('read_step')}(${stepArguments}) ORDER BY place)
    FROM jsonb_array_elements(p_steps) WITH ORDINALITY AS steps (e, place));
END $$;

CREATE FUNCTION ${f('write_step')}(${STEP}, p_result text, p_place bigint) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  PERFORM ${heldClaim(s)};
  IF NOT FOUND THEN RETURN 'lease_lost'; END IF;
  ${insertRecord(s, 'p_result', 'p_place')} ON CONFLICT DO NOTHING;
  IF FOUND THEN RETURN 'new'; END IF;
  RETURN coalesce(${recordStatus(s)}, 'finished');
END $$;

-- In a fixed order, so that two calls cannot deadlock.
CREATE FUNCTION ${f('write_steps')}(p_name text, p_steps jsonb, p_wait_ms text) RETURNS json ${planned()} AS $$
BEGIN
  PERFORM ${f('begin')}(), set_config('lock_timeout', p_wait_ms, true);
  RETURN (
    WITH written AS MATERIALIZED (
      SELECT place, ${f('write_step')}(${stepArguments}, e ->> 'result', place) AS status
      FROM jsonb_array_elements(p_steps) WITH ORDINALITY AS steps (e, place) ORDER BY e ->> 'owner', e ->> 'name')
    SELECT json_agg(status ORDER BY place) FROM written);
END $$;
`;

const ownTransaction = ({ s, f }: Names): string => `
-- Follows the BEGIN of a ctx.transaction. Returns null if the record exists, else the transaction's id.
-- Unless the app has a limit of its own, the server will end the transaction if the client is silent for
-- twice what is left of its lease. That limit then follows the id.
CREATE FUNCTION ${f('begin_transaction')}(${STEP}) RETURNS text ${planned(BUSY_MS)} AS $$
DECLARE
  v_lease_ms bigint;
BEGIN
  SELECT due_at - ${NOW_US} / 1000 INTO v_lease_ms ${heldClaim(s)};
  IF NOT FOUND THEN RAISE 'the lease was lost' USING ERRCODE = '${LEASE_LOST}'; END IF;
  ${insertRecord(s)} ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN RETURN NULL; END IF;
  ${WAIT_FOR_DISK}
  IF current_setting('${IDLE_LIMIT}') <> '0' THEN RETURN pg_current_xact_id()::text; END IF;
  RETURN pg_current_xact_id()::text || ' ' || set_config('${IDLE_LIMIT}', least(greatest(2 * v_lease_ms, 5000), 2000000000)::text, true);
END $$;

-- It raises, so that the COMMIT sent with it is skipped.
CREATE FUNCTION ${f('end_transaction')}(p_name text, p_key text, p_token bigint, p_id xid8) RETURNS void ${planned()} AS $$
BEGIN
  IF p_id = pg_current_xact_id_if_assigned() THEN
    PERFORM ${heldClaim(s)};
    IF NOT FOUND THEN RAISE 'the lease was lost' USING ERRCODE = '${LEASE_LOST}'; END IF;
  ELSIF pg_xact_status(p_id) <> 'committed' THEN
    RAISE 'the transaction has ended' USING ERRCODE = '${TRANSACTION_ENDED}';
  END IF;
END $$;
`;

/**
 * Work in an app's transaction takes two calls. The first leaves a mark that lasts as long as the
 * transaction, and the second looks for it, so that anything but an open transaction is found out.
 */
const appTransaction = ({ s, f }: Names): string => `
CREATE FUNCTION ${f('join')}(p_database text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  IF p_database <> ${DATABASE_ID} THEN RETURN 'other_database'; END IF;
  RETURN set_config('sume.transaction', 'joined', true);
END $$;

-- Outside a transaction the record does not last, because sume_step_finished refuses the commit.
CREATE FUNCTION ${f('begin_step')}(p_database text, p_mark text, ${STEP}) RETURNS text ${planned(BUSY_MS)} AS $$
BEGIN
  IF p_database <> ${DATABASE_ID} THEN RETURN 'other_database'; END IF;
  IF current_setting('sume.step', true) <> '' THEN RETURN 'unfinished'; END IF;
  p_mark := set_config('sume.step', p_mark, true);
  SET CONSTRAINTS ${s}.sume_step_finished DEFERRED;
  RETURN ${f('write_step')}(p_name, p_key, p_token, p_owner, p_step, NULL, 0);
END $$;

-- An UPDATE would read the index, and serializable transactions would then conflict over unrelated steps.
CREATE FUNCTION ${f('end_step')}(p_mark text, p_name text, p_owner text, p_step text, p_result text) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('sume.step', true) IS DISTINCT FROM p_mark THEN RETURN 'ended'; END IF;
  p_mark := set_config('sume.step', '', true);
  IF p_result IS NOT NULL THEN
    ${insertRecord(s, 'p_result')}
    ON CONFLICT (owner, name, step) DO UPDATE SET result = excluded.result, finished_at = excluded.finished_at;
  END IF;
  RETURN 'finished';
END $$;

CREATE FUNCTION ${f('submit_joined')}(p_name text, p_submissions text, p_base64 text, p_notification text)
RETURNS text ${planned()} AS $$
BEGIN
  IF current_setting('sume.transaction', true) IS DISTINCT FROM 'joined' THEN RETURN 'ended'; END IF;
  PERFORM pg_notify('${CHANNEL}', p_notification);
  RETURN 'digests:' || ${f('add_submissions')}(p_name, p_submissions::jsonb, decode(p_base64, 'base64'))::text;
END $$;
`;

export const steps = (names: Names): string => records(names) + ownTransaction(names) + appTransaction(names);
