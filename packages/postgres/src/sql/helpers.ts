import { HOUR_MS, STORE_TIMEOUT_MS } from '@org/sume-core/store';

/** `s` is the quoted schema, and `f` gives the full name of one of this release's functions. */
export interface Names {
  s: string;
  f(name: string): string;
}

export const CHANNEL = 'sume_notifications';

/**
 * For the functions that the client calls. They keep their plans on the server, which prepared statements
 * cannot do through PgBouncer. A plan may be made while the table is empty, so it is held to index scans.
 * A server that waits for a lock does not notice its client hanging up, so it gives up when the client
 * does: otherwise a long migration would use up `max_connections`. The settings end with the call.
 */
export const planned = (lockTimeoutMs = STORE_TIMEOUT_MS): string =>
  `LANGUAGE plpgsql SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = ${lockTimeoutMs}`;

/** The contract's `Row` and `RowDetails` of the row `r`, less its body, as arguments to `json_build_object`. */
export const ROW = `'key', r.key, 'kind', r.kind, 'state', r.state, 'type', r.type, 'source', r.source,
      'attempts', r.attempts, 'error', r.error, 'receivedAt', r.received_at, 'dueAt', r.due_at,
      'endedAt', r.ended_at, 'link', r.link`;
export const DETAILS = `'meta', r.meta, 'trace', r.trace, 'history', r.history,
      'expectedAt', r.expected_at, 'sentAt', r.sent_at, 'lapses', r.lapses`;

/** The contract's `stepOwner` of the row `r`. */
export const STEP_OWNER = `CASE WHEN r.kind = 'event' THEN coalesce(r.link, r.key) ELSE r.key END`;

/** A call's bodies come joined in `p_bodies`, and each row's `fields` say where its own is. */
export const bodyOf = (fields: string): string =>
  `substring(p_bodies FROM (${fields} -> 'start')::integer + 1 FOR (${fields} -> 'size')::integer)`;

/** Tells apart every running server and each of its databases, copies included. */
export const DATABASE_ID = `current_database() || ' ' || (date_part('epoch', pg_postmaster_start_time()) * 1e6)::bigint::text`;

/** Neon turns fsync off, because its commits wait for separate servers that sync the log. */
export const IS_SYNCED = `(current_setting('fsync')::boolean OR coalesce(current_setting('neon.safekeepers', true), '') <> '')`;

/** Makes this transaction's commit wait for the disk, whatever the default. */
export const WAIT_FOR_DISK = `IF current_setting('synchronous_commit') = 'off' THEN PERFORM set_config('synchronous_commit', 'on', true); END IF;`;

export const helpers = ({ s, f }: Names): string => `
CREATE FUNCTION ${f('now')}() RETURNS bigint LANGUAGE sql AS $$
  SELECT floor(date_part('epoch', clock_timestamp()) * 1000)::bigint
$$;

-- Starts a write, and returns the time.
CREATE FUNCTION ${f('begin')}() RETURNS bigint LANGUAGE plpgsql AS $$
BEGIN
  ${WAIT_FOR_DISK}
  RETURN ${f('now')}();
END $$;

-- Each entry of p_up adds one to that counter, and each of p_down takes one away. A call locks its
-- rows in key order and then its counters in this order, so no two calls can deadlock.
-- Pending submissions have no counter, because an app's transaction would keep it locked.
CREATE FUNCTION ${f('count')}(p_name text, p_now bigint, p_up text[], p_down text[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO ${s}.sume_counters AS c
  SELECT p_name, CASE WHEN counter IN ('arrived', 'failed') THEN p_now / ${HOUR_MS} ELSE 0 END,
         counter, pg_backend_pid() % 16, sum(change)
  FROM (SELECT unnest(p_up) COLLATE "C", 1 UNION ALL SELECT unnest(p_down), -1) AS changes (counter, change)
  WHERE counter <> 'submission pending'
  GROUP BY counter HAVING sum(change) <> 0 ORDER BY counter
  ON CONFLICT (name, hour, counter, shard) DO UPDATE SET value = c.value + excluded.value;
END $$;

-- p_queue is one of the contract's QUEUES.
CREATE FUNCTION ${f('next_due')}(p_name text, p_queue jsonb) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (
    SELECT min((
      SELECT due_at FROM ${s}.sume_rows
      WHERE name = p_name AND kind = p_queue ->> 'kind' AND state = wanted AND due_at IS NOT NULL
      ORDER BY due_at LIMIT 1))
    FROM jsonb_array_elements_text(p_queue -> 'from') AS wanted);
END $$;

CREATE FUNCTION ${f('has_unanswered_send')}(p_name text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  PERFORM FROM ${s}.sume_rows WHERE name = p_name AND sent_at IS NOT NULL ORDER BY sent_at LIMIT 1;
  RETURN FOUND;
END $$;
`;
