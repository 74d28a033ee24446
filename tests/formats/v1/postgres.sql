SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
CREATE SCHEMA sume;
CREATE FUNCTION sume.sume_activity(p_name text, p_hours integer) RETURNS json
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
DECLARE
  v_after integer := "sume".sume_now() / 3600000 - p_hours;
BEGIN
  RETURN (
    SELECT coalesce(json_agg(hours), '[]') FROM (
      SELECT hour, coalesce(sum(value) FILTER (WHERE counter = 'arrived'), 0) AS arrived,
                   coalesce(sum(value) FILTER (WHERE counter = 'failed'), 0) AS failed
      FROM "sume".sume_counters WHERE name = p_name AND hour > v_after GROUP BY hour) AS hours);
END $$;
CREATE FUNCTION sume.sume_begin() RETURNS bigint
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF current_setting('synchronous_commit') = 'off' THEN
    PERFORM set_config('synchronous_commit', 'on', true);
  END IF;
  RETURN "sume".sume_now();
END $$;
CREATE FUNCTION sume.sume_bookmark(p_name text) RETURNS json
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
BEGIN
  RETURN json_build_object('now', "sume".sume_now(), 'value', (SELECT value FROM "sume".sume_bookmarks WHERE name = p_name));
END $$;
CREATE FUNCTION sume.sume_claim(p_name text, p_states text[], p_to text, p_limit integer, p_token bigint, p_lease_ms bigint, p_adopt_types text[], p_adopt_within_ms bigint) RETURNS TABLE(fields json, base64 text)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
DECLARE
  v_now bigint := "sume".sume_begin();
  v_keys text[];
  v_was text[];
BEGIN
  SELECT array_agg(key ORDER BY at), array_agg(state) INTO v_keys, v_was FROM (
    SELECT due.* FROM unnest(p_states) AS wanted, LATERAL (
      SELECT key, state, due_at AS at FROM "sume".sume_events
      WHERE name = p_name AND state = wanted AND due_at <= v_now
      ORDER BY due_at LIMIT p_limit FOR UPDATE SKIP LOCKED) AS due
    UNION ALL
    SELECT * FROM (
      SELECT key, state, received_at FROM "sume".sume_events
      WHERE p_adopt_types IS NOT NULL AND name = p_name AND state = 'unhandled' AND type = ANY (p_adopt_types)
        AND received_at >= v_now - p_adopt_within_ms
      ORDER BY received_at LIMIT p_limit FOR UPDATE SKIP LOCKED) AS adopted
    ORDER BY at LIMIT p_limit) AS taken;

  IF v_keys IS NOT NULL THEN
    -- Bodies are sent before the commit. A worker that stops reading them must not keep the locks.
    PERFORM set_config('tcp_user_timeout', '5s', true);
    RETURN QUERY WITH claimed AS (
      UPDATE "sume".sume_events
      SET was = state, state = p_to, token = p_token, due_at = v_now + p_lease_ms, attempts = attempts + 1
      WHERE key = ANY (v_keys) AND name = p_name RETURNING *
    )
    SELECT json_build_object('key', e.key, 'state', e.state, 'type', e.type, 'source', e.source,
      'attempts', e.attempts, 'error', e.error, 'receivedAt', e.received_at, 'dueAt', e.due_at,
      'meta', e.meta, 'trace', e.trace, 'suspicion', e.suspicion, 'lapsed', e.was = 'running'), (SELECT encode(body, 'base64') FROM "sume".sume_bodies WHERE id = e.id)
    FROM claimed e JOIN unnest(v_keys) WITH ORDINALITY AS wanted (key, place) USING (key) ORDER BY place;
    PERFORM "sume".sume_count(p_name, v_now, array_fill(p_to, ARRAY[cardinality(v_keys)]), v_was);
  END IF;
  RETURN QUERY SELECT json_build_object('now', v_now, 'nextDueAt', "sume".sume_next_due(p_name, p_states)), NULL;
END $$;
CREATE FUNCTION sume.sume_commit(p_name text, p_inserts jsonb, p_spans jsonb, p_bodies bytea, p_token bigint, p_lease_ms bigint, p_updates jsonb) RETURNS json
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
DECLARE
  v_now bigint := "sume".sume_begin();
  v_up text[] := '{}';
  v_down text[] := '{}';
  v_added text[] := '{}';
  v_keys text[];
  v_ids text[];
  v_applied text[];
  v_filled jsonb;
  v_found json;
  v_wake boolean := false;
BEGIN
  IF p_inserts <> '[]' THEN
    -- In key order, and locking no duplicate, so that two batches cannot deadlock.
    WITH added AS (
      INSERT INTO "sume".sume_events (name, received_at, key, type, source, trace, state, attempts, token, due_at)
      SELECT p_name, v_now, a.* FROM (
      SELECT key, type, source, trace,
             CASE WHEN leased THEN 'running' ELSE 'pending' END AS state, leased::integer AS attempts,
             CASE WHEN leased THEN p_token END AS token,
             v_now + CASE WHEN leased THEN p_lease_ms ELSE 0 END AS due_at
      FROM jsonb_to_recordset(p_inserts)
        AS i (key text COLLATE "C", type text, source text, trace text, leased boolean) ORDER BY key) AS a
      ON CONFLICT DO NOTHING RETURNING id, key, state
    ), bodies AS (
      INSERT INTO "sume".sume_bodies SELECT id, substring(p_bodies FROM (p_spans -> key -> 0)::integer + 1 FOR (p_spans -> key -> 1)::integer) FROM added
    )
    SELECT coalesce(array_agg(key), '{}'), coalesce(array_agg(state), '{}') INTO v_added, v_up FROM added;

    IF cardinality(v_added) < jsonb_array_length(p_inserts) THEN
      v_keys := ARRAY(SELECT i ->> 'key' FROM jsonb_array_elements(p_inserts) AS i EXCEPT SELECT unnest(v_added));
      WITH arrival AS MATERIALIZED (
      SELECT key, type, source, trace,
             CASE WHEN leased THEN 'running' ELSE 'pending' END AS state, leased::integer AS attempts,
             CASE WHEN leased THEN p_token END AS token,
             v_now + CASE WHEN leased THEN p_lease_ms ELSE 0 END AS due_at
      FROM jsonb_to_recordset(p_inserts)
        AS i (key text COLLATE "C", type text, source text, trace text, leased boolean)), filled AS (
        UPDATE "sume".sume_events e
        SET (type, source, trace, state, attempts, token, due_at) =
              (SELECT type, source, trace, state, attempts, token, due_at FROM arrival WHERE key = e.key),
            was = e.state, received_at = v_now, suspicion = 0, error = NULL
        WHERE e.key = ANY (v_keys) AND e.name = p_name AND e.type IS NULL
        RETURNING e.id, e.key, e.state, e.was, e.meta
      ), bodies AS (
        INSERT INTO "sume".sume_bodies SELECT id, substring(p_bodies FROM (p_spans -> key -> 0)::integer + 1 FOR (p_spans -> key -> 1)::integer) FROM filled
        ON CONFLICT (id) DO UPDATE SET body = excluded.body
      )
      SELECT jsonb_object_agg(key, jsonb_build_object('stored', true, 'meta', meta)),
             v_up || array_agg(state), v_down || array_agg(was)
      INTO v_filled, v_up, v_down FROM filled;

      SELECT json_object_agg(key, coalesce((v_filled -> key)::json, json_build_object('stored', false, 'state', state)))
      INTO v_found FROM "sume".sume_events WHERE key = ANY (v_keys) AND name = p_name;
    END IF;
    v_wake := 'pending' = ANY (v_up);
    v_up := v_up || array_fill('arrived'::text, ARRAY[cardinality(v_up)]);
  END IF;

  IF p_updates <> '{}' THEN
    SELECT array_agg(id), array_agg(substr(id, strpos(id, ' ') + 1)) INTO v_ids, v_keys
    FROM jsonb_object_keys(p_updates) AS id;
    WITH changed AS (
      UPDATE "sume".sume_events e
      SET (state, due_at, attempts, suspicion, error) = (
            SELECT u ->> 0, v_now + (u ->> 1)::bigint, (u -> 2)::integer, (u -> 3)::integer, coalesce(u ->> 4, e.error)
            FROM (SELECT p_updates -> (e.token::text || ' ' || e.key) OFFSET 0) AS found (u)),
          was = e.state
      -- Match the token: once a lease expires, the row may be running again elsewhere.
      WHERE e.key = ANY (v_keys) AND e.name = p_name AND p_updates ? (e.token::text || ' ' || e.key)
        AND (e.state IN ('running', 'expected') OR e.state = p_updates -> (e.token::text || ' ' || e.key) ->> 0)
      RETURNING e.token::text || ' ' || e.key AS id, e.state, e.was, e.due_at, e.error
    )
    SELECT array_agg(id), v_down || array_agg(was),
           v_up || array_agg(state) || array_agg('failed'::text) FILTER (
             WHERE error IS NOT NULL AND was = 'running' AND p_updates -> id ->> 4 IS NOT NULL),
           v_wake OR bool_or(state = 'pending' AND due_at = v_now)
    INTO v_applied, v_down, v_up, v_wake FROM changed;
    v_ids := CASE WHEN cardinality(v_applied) = cardinality(v_ids) THEN NULL
                  ELSE ARRAY(SELECT unnest(v_ids) EXCEPT SELECT unnest(v_applied)) END;
  END IF;

  PERFORM "sume".sume_count(p_name, v_now, v_up, v_down);
  IF v_wake THEN PERFORM pg_notify('sume_wake', p_name); END IF;
  RETURN json_build_object('now', v_now, 'found', v_found, 'refused', v_ids);
END $$;
CREATE FUNCTION sume.sume_complete(p_name text, p_key text, p_token bigint) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
DECLARE
  v_now bigint := "sume".sume_begin();
BEGIN
  IF current_setting('sume.transaction', true) IS DISTINCT FROM 'open' THEN
    RAISE 'the transaction has ended' USING ERRCODE = 'SU002';
  END IF;
  UPDATE "sume".sume_events SET was = state, state = 'done', due_at = v_now, suspicion = 0
  WHERE key = p_key AND name = p_name AND token = p_token AND state = 'running';
  IF NOT FOUND THEN RAISE 'the lease was lost' USING ERRCODE = 'SU001'; END IF;
  PERFORM "sume".sume_count(p_name, v_now, '{done}', '{running}');
END $$;
CREATE FUNCTION sume.sume_count(p_name text, p_now bigint, p_up text[], p_down text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO "sume".sume_counters AS c
  SELECT p_name, CASE WHEN counter IN ('arrived', 'failed') THEN p_now / 3600000 ELSE 0 END,
         counter, pg_backend_pid() % 16, sum(change)
  FROM (SELECT unnest(p_up), 1 UNION ALL SELECT unnest(p_down), -1) AS changes (counter, change)
  GROUP BY counter HAVING sum(change) <> 0 ORDER BY counter
  ON CONFLICT (name, hour, counter, shard) DO UPDATE SET value = c.value + excluded.value;
END $$;
CREATE FUNCTION sume.sume_expect(p_name text, p_rows jsonb, p_spans jsonb, p_bodies bytea) RETURNS json
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
DECLARE
  v_now bigint := "sume".sume_begin();
  v_up text[];
  v_metas jsonb := (SELECT jsonb_object_agg(r ->> 'key', r -> 'meta') FROM jsonb_array_elements(p_rows) AS r WHERE r ->> 'meta' IS NOT NULL);
BEGIN
  WITH added AS (
    INSERT INTO "sume".sume_events (name, key, state, meta, received_at, due_at)
    SELECT p_name, key, 'expected', meta, v_now, v_now + "dueInMs"
    FROM jsonb_to_recordset(p_rows) AS r (key text COLLATE "C", meta text, "dueInMs" bigint)
    ORDER BY key ON CONFLICT DO NOTHING RETURNING id, key, state
  ), bodies AS (
    INSERT INTO "sume".sume_bodies SELECT id, substring(p_bodies FROM (p_spans -> key -> 0)::integer + 1 FOR (p_spans -> key -> 1)::integer) FROM added
  )
  SELECT array_agg(state) INTO v_up FROM added;

  UPDATE "sume".sume_events SET meta = v_metas ->> key
  WHERE key = ANY (ARRAY(SELECT jsonb_object_keys(v_metas))) AND name = p_name AND meta IS DISTINCT FROM v_metas ->> key;
  PERFORM "sume".sume_count(p_name, v_now, v_up, NULL);
  RETURN 'null';
END $$;
CREATE FUNCTION sume.sume_get(p_name text, p_key text) RETURNS TABLE(fields json, base64 text)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
BEGIN
  RETURN QUERY SELECT json_build_object('key', e.key, 'state', e.state, 'type', e.type, 'source', e.source,
      'attempts', e.attempts, 'error', e.error, 'receivedAt', e.received_at, 'dueAt', e.due_at,
      'meta', e.meta, 'trace', e.trace, 'suspicion', e.suspicion), (SELECT encode(body, 'base64') FROM "sume".sume_bodies WHERE id = e.id)
  FROM "sume".sume_events e WHERE key = p_key AND name = p_name;
END $$;
CREATE FUNCTION sume.sume_list(p_name text, p_states text[], p_since bigint, p_before_at bigint, p_before_key text, p_limit integer) RETURNS json
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
BEGIN
  RETURN (
    SELECT coalesce(json_agg(json_build_object('key', e.key, 'state', e.state, 'type', e.type, 'source', e.source,
      'attempts', e.attempts, 'error', e.error, 'receivedAt', e.received_at, 'dueAt', e.due_at, 'tiebreak', e.key) ORDER BY received_at DESC, key DESC), '[]')
    FROM (
      SELECT page.* FROM unnest(p_states) AS wanted, LATERAL (
        SELECT key, state, type, source, attempts, error, received_at, due_at FROM "sume".sume_events
        WHERE name = p_name AND received_at BETWEEN p_since AND p_before_at
          AND (received_at < p_before_at OR key < p_before_key)
          AND state = wanted AND state <> 'running'
        ORDER BY received_at DESC FETCH FIRST p_limit ROWS WITH TIES) AS page
      UNION ALL
        SELECT key, state, type, source, attempts, error, received_at, due_at FROM "sume".sume_events
        WHERE name = p_name AND received_at BETWEEN p_since AND p_before_at
          AND (received_at < p_before_at OR key < p_before_key)
          AND state = 'running' AND due_at IS NOT NULL AND 'running' = ANY (p_states)
      ORDER BY received_at DESC, key DESC LIMIT p_limit) AS e);
END $$;
CREATE FUNCTION sume.sume_move(p_name text, p_keys text[], p_from text[], p_to text) RETURNS json
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
DECLARE
  v_now bigint := "sume".sume_begin();
  v_up text[];
  v_down text[];
BEGIN
  WITH moved AS (
    UPDATE "sume".sume_events
    SET was = state, state = p_to, token = NULL, due_at = v_now,
        attempts = CASE WHEN p_to = 'discarded' THEN attempts ELSE 0 END,
        suspicion = CASE WHEN p_to = 'discarded' THEN suspicion ELSE 0 END,
        received_at = CASE WHEN p_to = 'expected' THEN v_now ELSE received_at END
    WHERE key = ANY (p_keys) AND name = p_name AND state = ANY (p_from) RETURNING state, was
  )
  SELECT array_agg(state), array_agg(was) INTO v_up, v_down FROM moved;
  PERFORM "sume".sume_count(p_name, v_now, v_up, v_down);
  IF 'pending' = ANY (v_up) THEN PERFORM pg_notify('sume_wake', p_name); END IF;
  RETURN to_json(coalesce(cardinality(v_up), 0));
END $$;
CREATE FUNCTION sume.sume_next_due(p_name text, p_states text[]) RETURNS bigint
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (
    SELECT min((
      SELECT due_at FROM "sume".sume_events
      WHERE name = p_name AND state = wanted AND due_at IS NOT NULL ORDER BY due_at LIMIT 1))
    FROM unnest(p_states) AS wanted);
END $$;
CREATE FUNCTION sume.sume_now() RETURNS bigint
    LANGUAGE sql
    AS $$
  SELECT floor(date_part('epoch', clock_timestamp()) * 1000)::bigint
$$;
CREATE FUNCTION sume.sume_prune(p_name text, p_older_than_ms bigint, p_limit integer) RETURNS json
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
DECLARE
  v_before bigint := "sume".sume_begin() - p_older_than_ms;
  v_keys text[] := ARRAY(
    SELECT old.key FROM unnest(ARRAY['done', 'discarded']) AS wanted, LATERAL (
      SELECT key FROM "sume".sume_events WHERE name = p_name AND state = wanted AND due_at <= v_before
      ORDER BY due_at LIMIT p_limit FOR UPDATE SKIP LOCKED) AS old
    LIMIT p_limit);
BEGIN
  WITH pruned AS (
    UPDATE "sume".sume_events SET meta = NULL, due_at = NULL WHERE key = ANY (v_keys) AND name = p_name RETURNING id
  )
  DELETE FROM "sume".sume_bodies WHERE id = ANY (ARRAY(SELECT id FROM pruned));
  RETURN to_json(cardinality(v_keys));
END $$;
CREATE FUNCTION sume.sume_summary(p_name text) RETURNS json
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
BEGIN
  RETURN json_build_object(
    'now', "sume".sume_now(),
    'counts', (
      SELECT coalesce(json_object_agg(counter, total), '{}') FROM (
        SELECT counter, sum(value) AS total FROM "sume".sume_counters
        WHERE name = p_name AND hour = 0 GROUP BY counter) AS totals),
    'oldestPendingAt', (
      SELECT received_at FROM "sume".sume_events
      WHERE name = p_name AND state = 'pending' ORDER BY received_at LIMIT 1),
    'eventsDueAt', "sume".sume_next_due(p_name, '{pending,running}'),
    'expectationsDueAt', "sume".sume_next_due(p_name, '{expected}'));
END $$;
CREATE FUNCTION sume.sume_swap_bookmark(p_name text, p_from text, p_to text) RETURNS json
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '10000'
    AS $$
BEGIN
  PERFORM "sume".sume_begin();
  IF p_from IS NULL THEN
    INSERT INTO "sume".sume_bookmarks VALUES (p_name, p_to) ON CONFLICT DO NOTHING;
  ELSE
    UPDATE "sume".sume_bookmarks SET value = p_to WHERE name = p_name AND value = p_from;
  END IF;
  RETURN to_json(FOUND);
END $$;
CREATE TABLE sume.sume_bodies (
    id bigint NOT NULL,
    body bytea NOT NULL
);
ALTER TABLE ONLY sume.sume_bodies ALTER COLUMN body SET STORAGE EXTERNAL;
CREATE TABLE sume.sume_bookmarks (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE sume.sume_counters (
    name text NOT NULL COLLATE pg_catalog."C",
    hour integer NOT NULL,
    counter text NOT NULL COLLATE pg_catalog."C",
    shard integer NOT NULL,
    value bigint NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE sume.sume_events (
    id bigint NOT NULL,
    received_at bigint NOT NULL,
    due_at bigint,
    token bigint,
    attempts integer DEFAULT 0 NOT NULL,
    suspicion integer DEFAULT 0 NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    was text,
    type text,
    source text,
    error text,
    meta text,
    trace text
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='2000');
ALTER TABLE sume.sume_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME sume.sume_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE sume.sume_schema (
    version integer NOT NULL
);
INSERT INTO sume.sume_bodies VALUES (2, '{ "event": "job.completed",\011"job_id": "pending", "note": "\303\251\360\237\230\200 \\u0000 ''" }');
INSERT INTO sume.sume_bodies VALUES (4, '{ "event": "job.completed",\011"job_id": "running", "note": "\303\251\360\237\230\200 \\u0000 ''" }');
INSERT INTO sume.sume_bodies VALUES (5, '{ "event": "job.completed",\011"job_id": "done", "note": "\303\251\360\237\230\200 \\u0000 ''" }');
INSERT INTO sume.sume_bodies VALUES (6, '{ "event": "job.completed",\011"job_id": "dead", "note": "\303\251\360\237\230\200 \\u0000 ''" }');
INSERT INTO sume.sume_bodies VALUES (7, '{ "event": "job.completed",\011"job_id": "unhandled", "note": "\303\251\360\237\230\200 \\u0000 ''" }');
INSERT INTO sume.sume_bodies VALUES (8, '{ "event": "job.completed",\011"job_id": "discarded", "note": "\303\251\360\237\230\200 \\u0000 ''" }');
INSERT INTO sume.sume_bodies VALUES (9, '{"id":"polled","status":"completed"}');
INSERT INTO sume.sume_bodies VALUES (10, '{}');
INSERT INTO sume.sume_bodies VALUES (11, '{}');
INSERT INTO sume.sume_bookmarks VALUES ('fixture', '{"place":"é"}');
INSERT INTO sume.sume_counters VALUES ('fixture', 0, 'running', 15, 1);
INSERT INTO sume.sume_counters VALUES ('fixture', 0, 'done', 15, 2);
INSERT INTO sume.sume_counters VALUES ('fixture', 499741, 'failed', 15, 2);
INSERT INTO sume.sume_counters VALUES ('fixture', 0, 'unhandled', 15, 1);
INSERT INTO sume.sume_counters VALUES ('fixture', 0, 'dead', 15, 1);
INSERT INTO sume.sume_counters VALUES ('fixture', 0, 'discarded', 15, 1);
INSERT INTO sume.sume_counters VALUES ('fixture', 499741, 'arrived', 15, 8);
INSERT INTO sume.sume_counters VALUES ('fixture', 0, 'pending', 15, 2);
INSERT INTO sume.sume_counters VALUES ('fixture', 0, 'expected', 15, 1);
INSERT INTO sume.sume_counters VALUES ('fixture', 0, 'lost', 15, 1);
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (1, 1799070988043, NULL, 281474976710655, 1, 0, 'job:pruned', 'fixture', 'done', 'running', 'job.completed', 'webhook', NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (2, 1799070988051, 1483710988051, 281474976710655, 2, 0, 'job:pending', 'fixture', 'pending', 'running', 'job.completed', 'webhook', 'It failed: "é"', '{"order":7}', '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (4, 1799070988054, 1483710988054, 281474976710655, 3, 2, 'job:running', 'fixture', 'running', 'running', 'job.completed', 'webhook', NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (5, 1799070988055, 1799070988055, 281474976710655, 1, 0, 'job:done', 'fixture', 'done', 'running', 'job.completed', 'webhook', NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (6, 1799070988056, NULL, 281474976710655, 15, 0, 'job:dead', 'fixture', 'dead', 'running', 'job.completed', 'webhook', 'It failed for good.', NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (7, 1799070988057, NULL, 281474976710655, 0, 0, 'job:unhandled', 'fixture', 'unhandled', 'running', 'job.completed', 'webhook', NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (8, 1799070988058, 1799070988060, NULL, 1, 0, 'job:discarded', 'fixture', 'discarded', 'dead', 'job.completed', 'webhook', NULL, NULL, '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01');
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (9, 1799070988061, 1483710988061, 281474976710655, 1, 0, 'job:polled', 'fixture', 'pending', 'running', 'job.completed', 'poll', NULL, NULL, NULL);
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (10, 1799070988062, 1483710988066, 281474976710655, 1, 0, 'job:expected', 'fixture', 'expected', 'expected', NULL, NULL, NULL, '{"order":8}', NULL);
INSERT INTO sume.sume_events OVERRIDING SYSTEM VALUE VALUES (11, 1799070988067, NULL, 281474976710655, 4, 0, 'job:lost', 'fixture', 'lost', 'expected', NULL, NULL, 'Sume does not know it.', NULL, NULL);
INSERT INTO sume.sume_schema VALUES (1);
SELECT pg_catalog.setval('sume.sume_events_id_seq', 11, true);
ALTER TABLE ONLY sume.sume_bodies
    ADD CONSTRAINT sume_bodies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY sume.sume_bookmarks
    ADD CONSTRAINT sume_bookmarks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY sume.sume_counters
    ADD CONSTRAINT sume_counters_pkey PRIMARY KEY (name, hour, counter, shard);
ALTER TABLE ONLY sume.sume_events
    ADD CONSTRAINT sume_events_pkey PRIMARY KEY (key, name);
ALTER TABLE ONLY sume.sume_schema
    ADD CONSTRAINT sume_schema_pkey PRIMARY KEY (version);
CREATE INDEX sume_events_due ON sume.sume_events USING btree (name, state, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX sume_events_received ON sume.sume_events USING btree (name, state, received_at) WHERE (state <> 'running'::text);
