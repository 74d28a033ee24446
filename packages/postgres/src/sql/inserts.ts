// The calls that add rows. Each takes a JSON object from key to fields, and goes through it once, in
// key order. `up` and `down` are changes to the counters, which the caller makes last.
import { bodyOf, type Names, planned } from './helpers.js';

export const inserts = ({ s, f }: Names): string => `
-- "results" has only the keys that had a row. A duplicate is locked too. That is a write, so its answer
-- waits for a synchronous standby, which the first copy may not have reached.
CREATE FUNCTION ${f('add_events')}(
  p_name text, p_now bigint, p_events jsonb, p_bodies bytea, OUT results jsonb, OUT up text[], OUT down text[]
) LANGUAGE plpgsql AS $$
DECLARE
  v_stored text[];
  v_duplicates jsonb;
BEGIN
  WITH stored AS (
    INSERT INTO ${s}.sume_rows AS r (name, key, kind, type, source, trace, received_at, state, attempts, token, due_at)
    SELECT p_name, key, 'event', e ->> 'type', e ->> 'source', e ->> 'trace', p_now,
           CASE WHEN e ? 'token' THEN 'running' ELSE 'pending' END, (e ? 'token')::integer,
           (e -> 'token')::bigint, p_now + coalesce((e -> 'leaseMs')::bigint, 0)
    FROM jsonb_each(p_events) AS events (key, e) ORDER BY key COLLATE "C"
    ON CONFLICT (key, name) DO UPDATE
    SET was = r.kind || ' ' || r.state, state = excluded.state, type = excluded.type, source = excluded.source, trace = excluded.trace,
        received_at = p_now, attempts = excluded.attempts, token = excluded.token, due_at = excluded.due_at,
        ended_at = NULL, sent_at = NULL, error = NULL, lapses = 0, is_pruned = false
    WHERE r.type IS NULL AND NOT r.is_erased
    RETURNING id, key, state, was, meta, link, history, expected_at
  ), bodies AS (
    INSERT INTO ${s}.sume_bodies SELECT id, ${bodyOf('p_events -> key')} FROM stored
    ON CONFLICT (id) DO UPDATE SET body = excluded.body
  )
  SELECT array_agg(key), array_agg('event ' || state) || array_agg('arrived'::text),
         array_agg(was) FILTER (WHERE was IS NOT NULL),
         jsonb_object_agg(key, jsonb_build_object('stored', true, 'expectation', jsonb_build_object(
           'meta', meta, 'link', link, 'history', history, 'expectedAt', expected_at))) FILTER (WHERE was IS NOT NULL)
  INTO v_stored, up, down, results FROM stored;

  v_duplicates := p_events - coalesce(v_stored, '{}');
  IF v_duplicates <> '{}' THEN
    SELECT coalesce(results, '{}') || jsonb_object_agg(key, jsonb_build_object('stored', false, 'state', state))
    INTO results FROM ${s}.sume_rows WHERE key = ANY (ARRAY(SELECT jsonb_object_keys(v_duplicates))) AND name = p_name;
  END IF;
END $$;

CREATE FUNCTION ${f('insert')}(p_name text, p_events jsonb, p_bodies bytea) RETURNS json ${planned()} AS $$
DECLARE
  v_now bigint := ${f('begin')}();
  v_added record := ${f('add_events')}(p_name, v_now, p_events, p_bodies);
  v_has_unanswered_send boolean := ${f('has_unanswered_send')}(p_name);
BEGIN
  PERFORM ${f('count')}(p_name, v_now, v_added.up, v_added.down);
  RETURN json_build_object('now', v_now, 'results', v_added.results, 'hasUnansweredSend', v_has_unanswered_send);
END $$;

CREATE FUNCTION ${f('add_expectations')}(p_name text, p_now bigint, p_expectations jsonb, p_bodies bytea, OUT up text[])
LANGUAGE plpgsql AS $$
BEGIN
  WITH written AS (
    INSERT INTO ${s}.sume_rows AS r (name, key, kind, state, meta, link, history, received_at, expected_at, due_at)
    SELECT p_name, key, 'event', 'expected', e ->> 'meta', e ->> 'link', e ->> 'history', p_now, p_now,
           p_now + (e -> 'dueInMs')::bigint
    FROM jsonb_each(p_expectations) AS expectations (key, e) ORDER BY key COLLATE "C"
    ON CONFLICT (key, name) DO UPDATE
    SET was = r.kind || ' ' || r.state, meta = coalesce(excluded.meta, r.meta), link = coalesce(r.link, excluded.link),
        history = coalesce(r.history, excluded.history), expected_at = coalesce(r.expected_at, p_now),
        due_at = CASE WHEN r.expected_at IS NULL AND r.state = 'pending' AND r.attempts = 0
                      THEN least(r.due_at, p_now) ELSE r.due_at END
    WHERE NOT r.is_pruned AND NOT r.is_erased
    RETURNING id, key, was
  ), bodies AS (
    INSERT INTO ${s}.sume_bodies SELECT id, ${bodyOf('p_expectations -> key')} FROM written WHERE was IS NULL
  )
  SELECT array_agg('event expected'::text) INTO up FROM written WHERE was IS NULL;
END $$;

CREATE FUNCTION ${f('expect')}(p_name text, p_expectations jsonb, p_bodies bytea) RETURNS json ${planned()} AS $$
DECLARE
  v_now bigint := ${f('begin')}();
BEGIN
  PERFORM ${f('count')}(p_name, v_now, ${f('add_expectations')}(p_name, v_now, p_expectations, p_bodies), NULL);
  RETURN 'null';
END $$;

-- Returns the digest of each key that had a row. It locks no such row and no counter, and reads only
-- such rows, so it suits an app's transaction: a serializable one conflicts with no other over new keys.
CREATE FUNCTION ${f('add_submissions')}(p_name text, p_submissions jsonb, p_bodies bytea) RETURNS json
LANGUAGE plpgsql AS $$
DECLARE
  v_now bigint := ${f('now')}();
  v_known jsonb;
BEGIN
  WITH added AS (
    INSERT INTO ${s}.sume_rows (name, key, kind, state, meta, trace, digest, place, received_at, due_at)
    SELECT p_name, key, 'submission', 'pending', e ->> 'meta', e ->> 'trace', e ->> 'digest', (e -> 'place')::smallint, v_now, v_now
    FROM jsonb_each(p_submissions) AS submissions (key, e) ORDER BY key COLLATE "C"
    ON CONFLICT DO NOTHING RETURNING id, key
  ), bodies AS (
    INSERT INTO ${s}.sume_bodies SELECT id, ${bodyOf('p_submissions -> key')} FROM added
  )
  SELECT p_submissions - coalesce(array_agg(key), '{}') INTO v_known FROM added;

  IF v_known = '{}' THEN RETURN '{}'; END IF;
  RETURN (
    SELECT json_object_agg(key, coalesce(digest, '')) FROM ${s}.sume_rows
    WHERE key = ANY (ARRAY(SELECT jsonb_object_keys(v_known))) AND name = p_name);
END $$;

CREATE FUNCTION ${f('submit')}(p_name text, p_submissions jsonb, p_bodies bytea, p_wait_ms text) RETURNS json ${planned()} AS $$
BEGIN
  PERFORM ${f('begin')}(), set_config('lock_timeout', p_wait_ms, true);
  RETURN ${f('add_submissions')}(p_name, p_submissions, p_bodies);
END $$;

CREATE FUNCTION ${f('add_on_dead')}(p_name text, p_now bigint, p_calls jsonb, OUT up text[], OUT down text[])
LANGUAGE plpgsql AS $$
BEGIN
  WITH written AS (
    INSERT INTO ${s}.sume_rows AS r (name, key, kind, state, link, received_at, due_at)
    SELECT p_name, key, 'onDead', 'pending', e ->> 'after', p_now, p_now FROM jsonb_each(p_calls) AS calls (key, e)
    ON CONFLICT (key, name) DO UPDATE
    SET was = r.kind || ' ' || r.state, state = 'pending', link = excluded.link, received_at = p_now, due_at = p_now, attempts = 0, lapses = 0,
        token = NULL, ended_at = NULL, sent_at = NULL, error = NULL, history = NULL, is_pruned = false, is_erased = false,
        kind = 'onDead'
    RETURNING was
  )
  SELECT array_agg('onDead pending'::text), array_agg(was) INTO up, down FROM written;
END $$;
`;
