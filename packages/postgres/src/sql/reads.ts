import { HOUR_MS } from '@org/sume-core/store';
import { base64Body, PLANNED, ROW, STORED_ROW } from './helpers.js';

const inRange = (s: string): string => `
        SELECT key, state, type, source, attempts, error, received_at, due_at FROM ${s}.sume_events
        WHERE name = p_name AND received_at BETWEEN p_since AND p_before_at
          AND (received_at < p_before_at OR key < p_before_key)`;

export const reads = (s: string): string => `
CREATE FUNCTION ${s}.sume_get(p_name text, p_key text) RETURNS TABLE (fields json, base64 text) STABLE ${PLANNED} AS $$
BEGIN
  RETURN QUERY SELECT json_build_object(${STORED_ROW}), ${base64Body(s)}
  FROM ${s}.sume_events e WHERE key = p_key AND name = p_name;
END $$;

-- The rows from p_since on that come before (p_before_at, p_before_key). Each half repeats the
-- condition of its partial index. That index has no key, so ties are fetched whole and sorted after.
CREATE FUNCTION ${s}.sume_list(
  p_name text, p_states text[], p_since bigint, p_before_at bigint, p_before_key text, p_limit integer
) RETURNS json STABLE ${PLANNED} AS $$
BEGIN
  RETURN (
    SELECT coalesce(json_agg(json_build_object(${ROW}, 'tiebreak', e.key) ORDER BY received_at DESC, key DESC), '[]')
    FROM (
      SELECT page.* FROM unnest(p_states) AS wanted, LATERAL (${inRange(s)}
          AND state = wanted AND state <> 'running'
        ORDER BY received_at DESC FETCH FIRST p_limit ROWS WITH TIES) AS page
      UNION ALL${inRange(s)}
          AND state = 'running' AND due_at IS NOT NULL AND 'running' = ANY (p_states)
      ORDER BY received_at DESC, key DESC LIMIT p_limit) AS e);
END $$;

CREATE FUNCTION ${s}.sume_summary(p_name text) RETURNS json STABLE ${PLANNED} AS $$
BEGIN
  RETURN json_build_object(
    'now', ${s}.sume_now(),
    'counts', (
      SELECT coalesce(json_object_agg(counter, total), '{}') FROM (
        SELECT counter, sum(value) AS total FROM ${s}.sume_counters
        WHERE name = p_name AND hour = 0 GROUP BY counter) AS totals),
    'oldestPendingAt', (
      SELECT received_at FROM ${s}.sume_events
      WHERE name = p_name AND state = 'pending' ORDER BY received_at LIMIT 1),
    'eventsDueAt', ${s}.sume_next_due(p_name, '{pending,running}'),
    'expectationsDueAt', ${s}.sume_next_due(p_name, '{expected}'));
END $$;

CREATE FUNCTION ${s}.sume_activity(p_name text, p_hours integer) RETURNS json STABLE ${PLANNED} AS $$
DECLARE
  v_after integer := ${s}.sume_now() / ${HOUR_MS} - p_hours;
BEGIN
  RETURN (
    SELECT coalesce(json_agg(hours), '[]') FROM (
      SELECT hour, coalesce(sum(value) FILTER (WHERE counter = 'arrived'), 0) AS arrived,
                   coalesce(sum(value) FILTER (WHERE counter = 'failed'), 0) AS failed
      FROM ${s}.sume_counters WHERE name = p_name AND hour > v_after GROUP BY hour) AS hours);
END $$;

CREATE FUNCTION ${s}.sume_bookmark(p_name text) RETURNS json STABLE ${PLANNED} AS $$
BEGIN
  RETURN json_build_object('now', ${s}.sume_now(), 'value', (SELECT value FROM ${s}.sume_bookmarks WHERE name = p_name));
END $$;
`;
