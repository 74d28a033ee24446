import { HOUR_MS, STORE_TIMEOUT_MS } from '@org/sume-core/store';

export const WAKE_CHANNEL = 'sume_wake';

/**
 * Functions keep their plans on the server, which prepared statements cannot do through PgBouncer.
 * A plan may be made while the table is empty, so it is held to plain index scans.
 * A server that waits for a lock does not notice its client hanging up, so it gives up when the client
 * does: otherwise a long migration would use up `max_connections`.
 */
export const PLANNED = `LANGUAGE plpgsql SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan SET lock_timeout = ${STORE_TIMEOUT_MS}`;

/** The fields of a row in the store contract, as arguments to `json_build_object`. */
export const ROW = `'key', e.key, 'state', e.state, 'type', e.type, 'source', e.source,
      'attempts', e.attempts, 'error', e.error, 'receivedAt', e.received_at, 'dueAt', e.due_at`;
export const STORED_ROW = `${ROW},
      'meta', e.meta, 'trace', e.trace, 'suspicion', e.suspicion`;

/** The body of the row `e`. */
export const base64Body = (s: string): string =>
  `(SELECT encode(body, 'base64') FROM ${s}.sume_bodies WHERE id = e.id)`;

/** A new row's body. `p_spans` maps its key to [start, size] in `p_bodies`. */
export const NEW_BODY = `substring(p_bodies FROM (p_spans -> key -> 0)::integer + 1 FOR (p_spans -> key -> 1)::integer)`;

export const helpers = (s: string): string => `
CREATE FUNCTION ${s}.sume_now() RETURNS bigint LANGUAGE sql AS $$
  SELECT floor(date_part('epoch', clock_timestamp()) * 1000)::bigint
$$;

-- Makes this transaction wait for the disk whatever the default, and returns the time.
CREATE FUNCTION ${s}.sume_begin() RETURNS bigint LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN
    PERFORM set_config('synchronous_commit', 'on', true);
  END IF;
  RETURN ${s}.sume_now();
END $$;

-- Each entry of p_up adds one to that counter, and each of p_down takes one away. It takes the
-- last locks of a transaction, in order, so it cannot deadlock.
CREATE FUNCTION ${s}.sume_count(p_name text, p_now bigint, p_up text[], p_down text[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO ${s}.sume_counters AS c
  SELECT p_name, CASE WHEN counter IN ('arrived', 'failed') THEN p_now / ${HOUR_MS} ELSE 0 END,
         counter, pg_backend_pid() % 16, sum(change)
  FROM (SELECT unnest(p_up), 1 UNION ALL SELECT unnest(p_down), -1) AS changes (counter, change)
  GROUP BY counter HAVING sum(change) <> 0 ORDER BY counter
  ON CONFLICT (name, hour, counter, shard) DO UPDATE SET value = c.value + excluded.value;
END $$;

CREATE FUNCTION ${s}.sume_next_due(p_name text, p_states text[]) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (
    SELECT min((
      SELECT due_at FROM ${s}.sume_events
      WHERE name = p_name AND state = wanted AND due_at IS NOT NULL ORDER BY due_at LIMIT 1))
    FROM unnest(p_states) AS wanted);
END $$;
`;
