import { type Names, planned } from './helpers.js';

const due = (s: string, state: string): string => `
        SELECT ctid, * FROM ${s}.sume_rows
        WHERE name = p_name AND kind = v_kind AND state = ${state} AND due_at <= v_now
        ORDER BY due_at, place LIMIT v_limit FOR UPDATE SKIP LOCKED`;

/** The rows that the request `v_request` may take, in order. A later part is read only if there is room. */
const claimable = (s: string): string => `
      SELECT * FROM (${due(s, `'running' AND v_to = 'running'`)}) AS lapsed
      UNION ALL (
        SELECT found.* FROM jsonb_array_elements_text(v_request -> 'types') AS wanted, LATERAL (
          SELECT ctid, * FROM ${s}.sume_rows WHERE name = p_name AND state = 'unhandled' AND type = wanted
          ORDER BY received_at LIMIT v_limit FOR UPDATE SKIP LOCKED) AS found
        ORDER BY received_at)
      UNION ALL
      SELECT * FROM (${due(s, 'v_waiting')}) AS waiting
      LIMIT v_limit`;

export const commit = ({ s, f }: Names): string => `
-- Locks the keys in order, whether they have a row or not: a row that this transaction inserts and
-- deletes still makes another's insert of that key wait.
CREATE FUNCTION ${f('lock_keys')}(p_name text, p_keys text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  v_added text[];
BEGIN
  WITH added AS (
    INSERT INTO ${s}.sume_rows (name, key, kind, state, received_at)
    SELECT p_name, key, 'lock', 'running', 0 FROM unnest(p_keys) AS key ORDER BY key COLLATE "C"
    ON CONFLICT (key, name) DO UPDATE SET was = NULL WHERE false RETURNING key
  )
  SELECT array_agg(key) INTO v_added FROM added;
  DELETE FROM ${s}.sume_rows WHERE key = ANY (v_added) AND name = p_name;
END $$;

-- p_updates maps each key to its update. "refused" has the place of each that is neither applied nor a repeat.
CREATE FUNCTION ${f('update')}(
  p_name text, p_now bigint, p_updates jsonb, OUT changed text[], OUT refused jsonb, OUT up text[], OUT down text[]
) LANGUAGE plpgsql AS $$
DECLARE
  v_others jsonb;
BEGIN
  WITH updated AS (
    UPDATE ${s}.sume_rows r
    SET was = kind || ' ' || state, (state, attempts, lapses, error, history, link, due_at, ended_at, sent_at) = (
      SELECT u ->> 'state', (u -> 'attempts')::integer, (u -> 'lapses')::integer,
             coalesce(u ->> 'error', r.error), coalesce(u ->> 'history', r.history), coalesce(u ->> 'link', r.link),
             CASE WHEN NOT u ? 'dueInMs' THEN NULL
                  WHEN r.expected_at IS NOT NULL AND (u -> 'untilExpected')::boolean THEN p_now
                  ELSE p_now + (u -> 'dueInMs')::bigint END,
             CASE WHEN NOT u ? 'dueInMs' THEN p_now END,
             CASE (u -> 'isSent')::boolean WHEN true THEN coalesce(r.sent_at, p_now) WHEN false THEN NULL ELSE r.sent_at END
      FROM (SELECT p_updates -> r.key OFFSET 0) AS found (u))
    -- Match the token: once a lease expires, the row may be running again elsewhere.
    WHERE key = ANY (ARRAY(SELECT jsonb_object_keys(p_updates))) AND name = p_name
      AND token = (p_updates -> key -> 'token')::bigint AND state IN ('running', 'expected')
    RETURNING key, kind, state, was, error
  )
  SELECT coalesce(array_agg(key), '{}'), array_agg(was),
         array_agg(kind || ' ' || state) || array_agg('failed'::text) FILTER (
           WHERE error IS NOT NULL AND was = 'event running' AND p_updates -> key ? 'error')
  INTO changed, down, up FROM updated;

  v_others := p_updates - changed;
  refused := '[]';
  IF v_others <> '{}' THEN
    SELECT coalesce(jsonb_agg(u -> 'place'), '[]') INTO refused FROM jsonb_each(v_others) AS others (wanted, u)
    WHERE (SELECT token = (u -> 'token')::bigint AND state = u ->> 'state'
           FROM ${s}.sume_rows WHERE key = wanted AND name = p_name) IS NOT TRUE;
  END IF;
END $$;

-- Those of p_follow_ups whose update changed its row.
CREATE FUNCTION ${f('following')}(p_follow_ups jsonb, p_changed text[]) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
  RETURN (SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(p_follow_ups) WHERE value ->> 'after' = ANY (p_changed));
END $$;

-- Each of p_groups has updates and their follow-ups. p_keys is every key that they name, or null if
-- there is just one statement to run, which locks in order by itself.
-- Returns each claim with the number of its request, then one row with the rest of the answer.
CREATE FUNCTION ${f('commit')}(p_name text, p_groups jsonb, p_keys text[], p_bodies bytea, p_requests jsonb)
RETURNS TABLE (fields json, base64 text, request integer) ${planned()} AS $$
DECLARE
  v_now bigint := ${f('begin')}();
  v_up text[];
  v_down text[];
  v_refused jsonb := '[]';
  v_next_due bigint[] := '{}';
  v_group jsonb;
  v_updated record;
  v_added record;
  v_calls record;
  v_request jsonb;
  v_kind text;
  v_to text;
  v_waiting text;
  v_limit integer;
  v_due_at bigint;
  v_room bigint;
  v_taken tid[];
  r record;
BEGIN
  IF p_keys IS NOT NULL THEN PERFORM ${f('lock_keys')}(p_name, p_keys); END IF;
  FOR i IN 0 .. jsonb_array_length(p_groups) - 1 LOOP
    v_group := p_groups -> i;
    v_updated := ${f('update')}(p_name, v_now, v_group -> 'updates');
    v_up := v_up || v_updated.up;
    v_down := v_down || v_updated.down;
    v_refused := v_refused || v_updated.refused;
    IF v_group ? 'expectations' THEN
      v_up := v_up || ${f('add_expectations')}(p_name, v_now, ${f('following')}(v_group -> 'expectations', v_updated.changed), p_bodies);
    END IF;
    IF v_group ? 'events' THEN
      v_added := ${f('add_events')}(p_name, v_now, ${f('following')}(v_group -> 'events', v_updated.changed), p_bodies);
      v_up := v_up || v_added.up;
      v_down := v_down || v_added.down;
    END IF;
    IF v_group ? 'onDead' THEN
      v_calls := ${f('add_on_dead')}(p_name, v_now, ${f('following')}(v_group -> 'onDead', v_updated.changed));
      v_up := v_up || v_calls.up;
      v_down := v_down || v_calls.down;
    END IF;
  END LOOP;

  FOR i IN 0 .. jsonb_array_length(p_requests) - 1 LOOP
    request := i;
    v_request := p_requests -> i;
    v_kind := v_request ->> 'kind';
    v_to := v_request ->> 'to';
    v_waiting := CASE v_to WHEN 'running' THEN 'pending' ELSE v_to END;
    v_limit := v_request -> 'limit';
    v_room := v_request -> 'maxBytes';
    v_due_at := v_now + (v_request -> 'leaseMs')::bigint;
    v_taken := '{}';
    FOR r IN
      SELECT c.*, (SELECT body FROM ${s}.sume_bodies WHERE id = c.id),
             ARRAY(SELECT step FROM ${s}.sume_steps WHERE v_kind = 'event' AND v_to = 'running'
                   AND owner = coalesce(c.link, c.key) AND name = p_name) AS finished
      FROM (${claimable(s)}) AS c
    LOOP
      EXIT WHEN v_room <= 0;
      v_room := v_room - coalesce(octet_length(r.body), 0);
      v_taken := v_taken || r.ctid;
      v_down := v_down || (v_kind || ' ' || r.state);
      v_up := v_up || (v_kind || ' ' || v_to);
      -- What decodeClaim needs of the row as it was. Names would double the cost of building it.
      fields := json_build_array(
        r.key, r.state, r.type, r.source, r.attempts, r.lapses, r.error, r.received_at, r.link,
        r.meta, r.trace, r.history, r.expected_at, r.sent_at, r.finished);
      base64 := encode(r.body, 'base64');
      RETURN NEXT;
    END LOOP;
    IF cardinality(v_taken) > 0 THEN
      UPDATE ${s}.sume_rows
      SET state = v_to, token = (v_request -> 'token')::bigint, due_at = v_due_at, ended_at = NULL,
          attempts = attempts + 1, lapses = lapses + (state = 'running')::integer
      WHERE ctid = ANY (v_taken);
      -- Bodies are sent before the commit. A worker that stops reading them must not keep the locks.
      PERFORM set_config('tcp_user_timeout', '5s', true);
    END IF;
    v_next_due := array_append(v_next_due, ${f('next_due')}(p_name, v_request));
  END LOOP;

  fields := json_build_object(
    'now', v_now, 'refused', v_refused, 'nextDueAt', v_next_due, 'hasUnansweredSend', ${f('has_unanswered_send')}(p_name));
  base64 := NULL;
  IF v_up IS NOT NULL THEN PERFORM ${f('count')}(p_name, v_now, v_up, v_down); END IF;
  RETURN NEXT;
END $$;
`;
