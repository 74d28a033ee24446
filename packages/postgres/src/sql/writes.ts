import { base64Body, NEW_BODY, PLANNED, STORED_ROW, WAKE_CHANNEL } from './helpers.js';

/** The SQLSTATEs that `sume_complete` raises. */
export const LEASE_LOST = 'SU001';
export const TRANSACTION_ENDED = 'SU002';

export const writes = (s: string): string => `
-- Returns each claim, then one row with the time and the next due time.
CREATE FUNCTION ${s}.sume_claim(
  p_name text, p_states text[], p_to text, p_limit integer, p_token bigint, p_lease_ms bigint,
  p_adopt_types text[], p_adopt_within_ms bigint
) RETURNS TABLE (fields json, base64 text) ${PLANNED} AS $$
DECLARE
  v_now bigint := ${s}.sume_begin();
  v_keys text[];
  v_was text[];
BEGIN
  SELECT array_agg(key ORDER BY at), array_agg(state) INTO v_keys, v_was FROM (
    SELECT due.* FROM unnest(p_states) AS wanted, LATERAL (
      SELECT key, state, due_at AS at FROM ${s}.sume_events
      WHERE name = p_name AND state = wanted AND due_at <= v_now
      ORDER BY due_at LIMIT p_limit FOR UPDATE SKIP LOCKED) AS due
    UNION ALL
    SELECT * FROM (
      SELECT key, state, received_at FROM ${s}.sume_events
      WHERE p_adopt_types IS NOT NULL AND name = p_name AND state = 'unhandled' AND type = ANY (p_adopt_types)
        AND received_at >= v_now - p_adopt_within_ms
      ORDER BY received_at LIMIT p_limit FOR UPDATE SKIP LOCKED) AS adopted
    ORDER BY at LIMIT p_limit) AS taken;

  IF v_keys IS NOT NULL THEN
    -- Bodies are sent before the commit. A worker that stops reading them must not keep the locks.
    PERFORM set_config('tcp_user_timeout', '5s', true);
    RETURN QUERY WITH claimed AS (
      UPDATE ${s}.sume_events
      SET was = state, state = p_to, token = p_token, due_at = v_now + p_lease_ms, attempts = attempts + 1
      WHERE key = ANY (v_keys) AND name = p_name RETURNING *
    )
    SELECT json_build_object(${STORED_ROW}, 'lapsed', e.was = 'running'), ${base64Body(s)}
    FROM claimed e JOIN unnest(v_keys) WITH ORDINALITY AS wanted (key, place) USING (key) ORDER BY place;
    PERFORM ${s}.sume_count(p_name, v_now, array_fill(p_to, ARRAY[cardinality(v_keys)]), v_was);
  END IF;
  RETURN QUERY SELECT json_build_object('now', v_now, 'nextDueAt', ${s}.sume_next_due(p_name, p_states)), NULL;
END $$;

CREATE FUNCTION ${s}.sume_expect(p_name text, p_rows jsonb, p_spans jsonb, p_bodies bytea) RETURNS json ${PLANNED} AS $$
DECLARE
  v_now bigint := ${s}.sume_begin();
  v_up text[];
  v_metas jsonb := (SELECT jsonb_object_agg(r ->> 'key', r -> 'meta') FROM jsonb_array_elements(p_rows) AS r WHERE r ->> 'meta' IS NOT NULL);
BEGIN
  WITH added AS (
    INSERT INTO ${s}.sume_events (name, key, state, meta, received_at, due_at)
    SELECT p_name, key, 'expected', meta, v_now, v_now + "dueInMs"
    FROM jsonb_to_recordset(p_rows) AS r (key text COLLATE "C", meta text, "dueInMs" bigint)
    ORDER BY key ON CONFLICT DO NOTHING RETURNING id, key, state
  ), bodies AS (
    INSERT INTO ${s}.sume_bodies SELECT id, ${NEW_BODY} FROM added
  )
  SELECT array_agg(state) INTO v_up FROM added;

  UPDATE ${s}.sume_events SET meta = v_metas ->> key
  WHERE key = ANY (ARRAY(SELECT jsonb_object_keys(v_metas))) AND name = p_name AND meta IS DISTINCT FROM v_metas ->> key;
  PERFORM ${s}.sume_count(p_name, v_now, v_up, NULL);
  RETURN 'null';
END $$;

CREATE FUNCTION ${s}.sume_move(p_name text, p_keys text[], p_from text[], p_to text) RETURNS json ${PLANNED} AS $$
DECLARE
  v_now bigint := ${s}.sume_begin();
  v_up text[];
  v_down text[];
BEGIN
  WITH moved AS (
    UPDATE ${s}.sume_events
    SET was = state, state = p_to, token = NULL, due_at = v_now,
        attempts = CASE WHEN p_to = 'discarded' THEN attempts ELSE 0 END,
        suspicion = CASE WHEN p_to = 'discarded' THEN suspicion ELSE 0 END,
        received_at = CASE WHEN p_to = 'expected' THEN v_now ELSE received_at END
    WHERE key = ANY (p_keys) AND name = p_name AND state = ANY (p_from) RETURNING state, was
  )
  SELECT array_agg(state), array_agg(was) INTO v_up, v_down FROM moved;
  PERFORM ${s}.sume_count(p_name, v_now, v_up, v_down);
  IF 'pending' = ANY (v_up) THEN PERFORM pg_notify('${WAKE_CHANNEL}', p_name); END IF;
  RETURN to_json(coalesce(cardinality(v_up), 0));
END $$;

CREATE FUNCTION ${s}.sume_prune(p_name text, p_older_than_ms bigint, p_limit integer) RETURNS json ${PLANNED} AS $$
DECLARE
  v_before bigint := ${s}.sume_begin() - p_older_than_ms;
  v_keys text[] := ARRAY(
    SELECT old.key FROM unnest(ARRAY['done', 'discarded']) AS wanted, LATERAL (
      SELECT key FROM ${s}.sume_events WHERE name = p_name AND state = wanted AND due_at <= v_before
      ORDER BY due_at LIMIT p_limit FOR UPDATE SKIP LOCKED) AS old
    LIMIT p_limit);
BEGIN
  WITH pruned AS (
    UPDATE ${s}.sume_events SET meta = NULL, due_at = NULL WHERE key = ANY (v_keys) AND name = p_name RETURNING id
  )
  DELETE FROM ${s}.sume_bodies WHERE id = ANY (ARRAY(SELECT id FROM pruned));
  RETURN to_json(cardinality(v_keys));
END $$;

CREATE FUNCTION ${s}.sume_swap_bookmark(p_name text, p_from text, p_to text) RETURNS json ${PLANNED} AS $$
BEGIN
  PERFORM ${s}.sume_begin();
  IF p_from IS NULL THEN
    INSERT INTO ${s}.sume_bookmarks VALUES (p_name, p_to) ON CONFLICT DO NOTHING;
  ELSE
    UPDATE ${s}.sume_bookmarks SET value = p_to WHERE name = p_name AND value = p_from;
  END IF;
  RETURN to_json(FOUND);
END $$;

-- The last statement of a ctx.transaction. It raises, so that the COMMIT sent with it is skipped.
CREATE FUNCTION ${s}.sume_complete(p_name text, p_key text, p_token bigint) RETURNS void ${PLANNED} AS $$
DECLARE
  v_now bigint := ${s}.sume_begin();
BEGIN
  IF current_setting('sume.transaction', true) IS DISTINCT FROM 'open' THEN
    RAISE 'the transaction has ended' USING ERRCODE = '${TRANSACTION_ENDED}';
  END IF;
  UPDATE ${s}.sume_events SET was = state, state = 'done', due_at = v_now, suspicion = 0
  WHERE key = p_key AND name = p_name AND token = p_token AND state = 'running';
  IF NOT FOUND THEN RAISE 'the lease was lost' USING ERRCODE = '${LEASE_LOST}'; END IF;
  PERFORM ${s}.sume_count(p_name, v_now, '{done}', '{running}');
END $$;
`;
