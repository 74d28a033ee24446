import { HOUR_MS } from '@org/sume-core/store';
import { DETAILS, type Names, planned, ROW, STEP_OWNER } from './helpers.js';

const inRange = (s: string): string => `
        SELECT * FROM ${s}.sume_rows
        WHERE name = p_name AND kind = p_kind AND received_at BETWEEN p_since AND p_before_at
          AND (received_at < p_before_at OR key < p_before_key)`;

export const reads = ({ s, f }: Names): string => `
CREATE FUNCTION ${f('get')}(p_name text, p_keys text[]) RETURNS TABLE (fields json, base64 text) STABLE ${planned()} AS $$
BEGIN
  RETURN QUERY
  SELECT json_build_object(${ROW}, ${DETAILS}, 'isErased', r.is_erased, 'steps', (
           SELECT coalesce(json_agg(json_build_object('name', step, 'result', result, 'finishedAt', finished_at) ORDER BY finished_at, place), '[]')
           FROM ${s}.sume_steps WHERE owner = ${STEP_OWNER} AND name = p_name)),
         (SELECT encode(body, 'base64') FROM ${s}.sume_bodies WHERE id = r.id)
  FROM ${s}.sume_rows r WHERE key = ANY (p_keys) AND name = p_name;
END $$;

CREATE FUNCTION ${f('peek')}(p_name text, p_keys text[]) RETURNS json STABLE ${planned()} AS $$
BEGIN
  RETURN (SELECT coalesce(json_agg(json_build_object(${ROW})), '[]') FROM ${s}.sume_rows r WHERE key = ANY (p_keys) AND name = p_name);
END $$;

-- The tiebreak is in hex, which JavaScript orders as the server orders the key.
-- The rows from p_since on that come before (p_before_at, p_before_key). Each half repeats the
-- condition of its partial index. That index has no key, so ties are fetched whole and sorted after.
CREATE FUNCTION ${f('list')}(
  p_name text, p_kind text, p_states text[], p_since bigint, p_before_at bigint, p_before_key text, p_limit integer
) RETURNS json STABLE ${planned()} AS $$
BEGIN
  RETURN (
    SELECT coalesce(json_agg(json_build_object(${ROW}, 'tiebreak', encode(convert_to(r.key, 'UTF8'), 'hex')) ORDER BY received_at DESC, key DESC), '[]')
    FROM (
      SELECT page.* FROM unnest(p_states) AS wanted, LATERAL (${inRange(s)}
          AND state = wanted AND state <> 'running'
        ORDER BY received_at DESC FETCH FIRST p_limit ROWS WITH TIES) AS page
      UNION ALL${inRange(s)}
          AND state = 'running' AND due_at IS NOT NULL AND 'running' = ANY (p_states)
      ORDER BY received_at DESC, key DESC LIMIT p_limit) AS r);
END $$;

-- The one call that reads the whole table. In the "C" collation, lower() changes only ASCII, and is quick.
CREATE FUNCTION ${f('search')}(p_name text, p_text text, p_limit integer) RETURNS json
STABLE ${planned()} SET enable_seqscan = on SET enable_indexscan = off AS $$
BEGIN
  RETURN to_json(ARRAY(
    SELECT key FROM ${s}.sume_rows
    WHERE name = p_name AND (strpos(lower(key), p_text) > 0 OR strpos(lower(error), p_text) > 0) LIMIT p_limit));
END $$;

CREATE FUNCTION ${f('ended_since')}(p_name text, p_since bigint, p_limit integer) RETURNS json ${planned()} AS $$
DECLARE
  v_now bigint := ${f('now')}();
BEGIN
  RETURN json_build_object('now', v_now, 'keys', ARRAY(
    SELECT ended.key FROM unnest(ARRAY['done', 'dead', 'discarded', 'lost']) AS wanted, LATERAL (
      SELECT key FROM ${s}.sume_rows WHERE name = p_name AND state = wanted AND ended_at >= p_since AND NOT is_pruned
      ORDER BY ended_at LIMIT p_limit) AS ended
    LIMIT p_limit));
END $$;

CREATE FUNCTION ${f('summary')}(p_name text, p_queues jsonb) RETURNS json STABLE ${planned()} AS $$
BEGIN
  RETURN json_build_object(
    'now', ${f('now')}(),
    'createdAt', (SELECT created_at FROM ${s}.sume_names WHERE name = p_name),
    'counts', (
      SELECT json_object_agg(counter, total) FROM (
        SELECT counter, sum(value) AS total FROM ${s}.sume_counters WHERE name = p_name AND hour = 0 GROUP BY counter
        UNION ALL
        SELECT 'submission pending', count(*) FROM ${s}.sume_rows
        WHERE name = p_name AND kind = 'submission' AND state = 'pending') AS totals),
    'oldestPendingAt', (
      SELECT received_at FROM ${s}.sume_rows
      WHERE name = p_name AND kind = 'event' AND state = 'pending' ORDER BY received_at LIMIT 1),
    'dueAt', (SELECT json_object_agg(key, ${f('next_due')}(p_name, value)) FROM jsonb_each(p_queues)),
    'notes', (SELECT coalesce(json_object_agg(note, value), '{}') FROM ${s}.sume_notes WHERE name = p_name));
END $$;

CREATE FUNCTION ${f('activity')}(p_name text, p_hours integer) RETURNS json STABLE ${planned()} AS $$
DECLARE
  v_after integer := greatest(${f('now')}() / ${HOUR_MS} - p_hours, 0);
BEGIN
  RETURN (
    SELECT coalesce(json_agg(hours), '[]') FROM (
      SELECT hour, coalesce(sum(value) FILTER (WHERE counter = 'arrived'), 0) AS arrived,
                   coalesce(sum(value) FILTER (WHERE counter = 'failed'), 0) AS failed
      FROM ${s}.sume_counters WHERE name = p_name AND hour > v_after GROUP BY hour) AS hours);
END $$;
`;
