import { DATABASE_ID, IS_SYNCED, type Names, planned } from './helpers.js';

/** How long `check` waits for a lock. */
export const CHECK_LOCK_MS = 2_000;

export const writes = ({ s, f }: Names): string => `
CREATE FUNCTION ${f('move')}(p_name text, p_keys text[], p_from text[], p_to text, p_link text) RETURNS json ${planned()} AS $$
DECLARE
  v_now bigint := ${f('begin')}();
  v_ends boolean := p_to IN ('done', 'discarded');
  v_up text[];
  v_down text[];
BEGIN
  WITH moved AS (
    UPDATE ${s}.sume_rows
    SET was = kind || ' ' || state, state = p_to, token = NULL,
        due_at = CASE WHEN NOT v_ends THEN v_now END, ended_at = CASE WHEN v_ends THEN v_now END,
        attempts = CASE WHEN v_ends THEN attempts ELSE 0 END, lapses = CASE WHEN v_ends THEN lapses ELSE 0 END,
        link = coalesce(p_link, link), sent_at = CASE WHEN p_link IS NULL THEN sent_at END
    WHERE key = ANY (p_keys) AND name = p_name AND state = ANY (p_from) AND NOT is_pruned AND NOT is_erased
    RETURNING kind, was
  )
  SELECT array_agg(kind || ' ' || p_to), array_agg(was) INTO v_up, v_down FROM moved;
  PERFORM ${f('count')}(p_name, v_now, v_up, v_down);
  RETURN to_json(coalesce(cardinality(v_up), 0));
END $$;

-- Deletes the bodies and the step records of rows that the caller has locked. See the contract's stepsGoWith.
CREATE FUNCTION ${f('delete_contents')}(p_name text, p_keys text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  v_ids bigint[];
  v_owners text[];
BEGIN
  SELECT array_agg(id), array_agg(coalesce(link, key)) FILTER (WHERE kind = 'event' OR link IS NULL)
  INTO v_ids, v_owners FROM ${s}.sume_rows WHERE key = ANY (p_keys) AND name = p_name;
  DELETE FROM ${s}.sume_bodies WHERE id = ANY (v_ids);
  DELETE FROM ${s}.sume_steps WHERE owner = ANY (v_owners) AND name = p_name;
END $$;

CREATE FUNCTION ${f('erase')}(p_name text, p_key text) RETURNS json ${planned()} AS $$
DECLARE
  v_now bigint := ${f('begin')}();
  v_up text;
  v_down text;
BEGIN
  INSERT INTO ${s}.sume_rows AS r (name, key, kind, state, received_at, ended_at, is_erased)
  VALUES (p_name, p_key, 'event', 'discarded', v_now, v_now, true)
  ON CONFLICT (key, name) DO UPDATE
  SET was = r.kind || ' ' || r.state, state = CASE r.state WHEN 'done' THEN 'done' ELSE 'discarded' END,
      ended_at = CASE WHEN r.state IN ('done', 'discarded') THEN r.ended_at ELSE v_now END, is_erased = true,
      due_at = NULL, token = NULL, meta = NULL, trace = NULL, error = NULL, history = NULL
  WHERE r.state <> 'running'
  RETURNING kind || ' ' || state, was INTO v_up, v_down;
  IF NOT FOUND THEN RETURN 'false'; END IF;
  PERFORM ${f('delete_contents')}(p_name, ARRAY[p_key]);
  PERFORM ${f('count')}(p_name, v_now, ARRAY[v_up], ARRAY[v_down]);
  RETURN 'true';
END $$;

CREATE FUNCTION ${f('prune')}(p_name text, p_older_than_ms bigint, p_limit integer) RETURNS json ${planned()} AS $$
DECLARE
  v_before bigint := ${f('begin')}() - p_older_than_ms;
  v_keys text[] := ARRAY(
    SELECT old.key FROM unnest(ARRAY['done', 'discarded']) AS wanted, LATERAL (
      SELECT key FROM ${s}.sume_rows WHERE name = p_name AND state = wanted AND ended_at <= v_before AND NOT is_pruned
      ORDER BY ended_at LIMIT p_limit FOR UPDATE SKIP LOCKED) AS old
    LIMIT p_limit);
BEGIN
  UPDATE ${s}.sume_rows SET is_pruned = true, meta = NULL, trace = NULL, error = NULL, history = NULL, sent_at = NULL
  WHERE key = ANY (v_keys) AND name = p_name;
  PERFORM ${f('delete_contents')}(p_name, v_keys);
  RETURN to_json(cardinality(v_keys));
END $$;

CREATE FUNCTION ${f('swap_note')}(p_name text, p_note text, p_from text, p_to text) RETURNS json ${planned()} AS $$
BEGIN
  PERFORM ${f('begin')}();
  IF p_from IS NULL THEN
    INSERT INTO ${s}.sume_notes VALUES (p_name, p_note, p_to) ON CONFLICT DO NOTHING;
  ELSE
    UPDATE ${s}.sume_notes SET value = p_to WHERE name = p_name AND note = p_note AND value = p_from;
  END IF;
  RETURN to_json(FOUND);
END $$;

-- Whether the name is there afterwards. It writes only if it must, so that a standby can be opened.
CREATE FUNCTION ${f('open')}(p_name text, p_create boolean) RETURNS json ${planned()} AS $$
BEGIN
  IF EXISTS (SELECT FROM ${s}.sume_names WHERE name = p_name) THEN RETURN 'true'; END IF;
  IF p_create THEN INSERT INTO ${s}.sume_names VALUES (p_name, ${f('begin')}()) ON CONFLICT DO NOTHING; END IF;
  RETURN to_json(p_create);
END $$;

-- Stores an event with a body of p_size bytes, and takes it back. A commit that waits for a standby keeps
-- its connection after the client has gone, so checks take turns on the name's row and only one can wait.
CREATE FUNCTION ${f('check')}(p_name text, p_size integer) RETURNS json ${planned(CHECK_LOCK_MS)} AS $$
DECLARE
  v_now bigint := ${f('begin')}();
BEGIN
  INSERT INTO ${s}.sume_names VALUES (p_name, v_now) ON CONFLICT (name) DO UPDATE SET created_at = 0 WHERE false;
  BEGIN
    PERFORM ${f('count')}(p_name, v_now, up, down) FROM ${f('add_events')}(
      p_name, v_now, jsonb_build_object('check', jsonb_build_object('type', 'check', 'start', 0, 'size', p_size)),
      convert_to(repeat(' ', p_size), 'UTF8'));
    RAISE SQLSTATE 'SU000';
  EXCEPTION WHEN SQLSTATE 'SU000' THEN NULL;
  END;
  RETURN json_build_object('isSynced', ${IS_SYNCED}, 'databaseId', ${DATABASE_ID});
END $$;
`;
