import { NEW_BODY, PLANNED, WAKE_CHANNEL } from './helpers.js';

const arrivals = `
      SELECT key, type, source, trace,
             CASE WHEN leased THEN 'running' ELSE 'pending' END AS state, leased::integer AS attempts,
             CASE WHEN leased THEN p_token END AS token,
             v_now + CASE WHEN leased THEN p_lease_ms ELSE 0 END AS due_at
      FROM jsonb_to_recordset(p_inserts)
        AS i (key text COLLATE "C", type text, source text, trace text, leased boolean)`;

/**
 * `p_updates` maps "<token> <key>" to [state, dueInMs, attempts, suspicion, error]. The result lists
 * only the inserts whose key was there already, and the updates that did not apply.
 */
export const commit = (s: string): string => `
CREATE FUNCTION ${s}.sume_commit(
  p_name text, p_inserts jsonb, p_spans jsonb, p_bodies bytea, p_token bigint, p_lease_ms bigint, p_updates jsonb
) RETURNS json ${PLANNED} AS $$
DECLARE
  v_now bigint := ${s}.sume_begin();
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
      INSERT INTO ${s}.sume_events (name, received_at, key, type, source, trace, state, attempts, token, due_at)
      SELECT p_name, v_now, a.* FROM (${arrivals} ORDER BY key) AS a
      ON CONFLICT DO NOTHING RETURNING id, key, state
    ), bodies AS (
      INSERT INTO ${s}.sume_bodies SELECT id, ${NEW_BODY} FROM added
    )
    SELECT coalesce(array_agg(key), '{}'), coalesce(array_agg(state), '{}') INTO v_added, v_up FROM added;

    IF cardinality(v_added) < jsonb_array_length(p_inserts) THEN
      v_keys := ARRAY(SELECT i ->> 'key' FROM jsonb_array_elements(p_inserts) AS i EXCEPT SELECT unnest(v_added));
      WITH arrival AS MATERIALIZED (${arrivals}), filled AS (
        UPDATE ${s}.sume_events e
        SET (type, source, trace, state, attempts, token, due_at) =
              (SELECT type, source, trace, state, attempts, token, due_at FROM arrival WHERE key = e.key),
            was = e.state, received_at = v_now, suspicion = 0, error = NULL
        WHERE e.key = ANY (v_keys) AND e.name = p_name AND e.type IS NULL
        RETURNING e.id, e.key, e.state, e.was, e.meta
      ), bodies AS (
        INSERT INTO ${s}.sume_bodies SELECT id, ${NEW_BODY} FROM filled
        ON CONFLICT (id) DO UPDATE SET body = excluded.body
      )
      SELECT jsonb_object_agg(key, jsonb_build_object('stored', true, 'meta', meta)),
             v_up || array_agg(state), v_down || array_agg(was)
      INTO v_filled, v_up, v_down FROM filled;

      SELECT json_object_agg(key, coalesce((v_filled -> key)::json, json_build_object('stored', false, 'state', state)))
      INTO v_found FROM ${s}.sume_events WHERE key = ANY (v_keys) AND name = p_name;
    END IF;
    v_wake := 'pending' = ANY (v_up);
    v_up := v_up || array_fill('arrived'::text, ARRAY[cardinality(v_up)]);
  END IF;

  IF p_updates <> '{}' THEN
    SELECT array_agg(id), array_agg(substr(id, strpos(id, ' ') + 1)) INTO v_ids, v_keys
    FROM jsonb_object_keys(p_updates) AS id;
    WITH changed AS (
      UPDATE ${s}.sume_events e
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

  PERFORM ${s}.sume_count(p_name, v_now, v_up, v_down);
  IF v_wake THEN PERFORM pg_notify('${WAKE_CHANNEL}', p_name); END IF;
  RETURN json_build_object('now', v_now, 'found', v_found, 'refused', v_ids);
END $$;
`;
