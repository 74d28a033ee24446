import { FORMAT_VERSION } from '../wire.js';

/**
 * Returns the format of the data, or 0 if there is none. If `input.write` is set, it first creates the
 * name, or begins the migration. Format 1 does not set its version again after a restart with no data,
 * so its rows count as well.
 */
const open = `
local version = tonumber(redis.call('GET', KEYS[1])) or 0
local has_rows, has_bookmark = redis.call('TYPE', base .. 'rows').ok == 'hash', redis.call('TYPE', base .. 'bookmark').ok == 'string'
if version == 0 and (has_rows or has_bookmark) then version = 1 end

if input.write and version < ${FORMAT_VERSION} then
  if version == 1 then allow_at_maxmemory() end
  redis.call('MSET', KEYS[1], '${FORMAT_VERSION}', base .. 'created', version == 1 and '0' or text(now))
  if has_rows then
    redis.call('RENAME', base .. 'rows', base .. 'rows:1')
    redis.call('SET', base .. 'migration', '0')
  end
  if has_bookmark then
    redis.call('HSET', base .. 'notes', 'discovery', redis.call('GET', base .. 'bookmark'))
    redis.call('DEL', base .. 'bookmark')
  end
  -- Each of format 1's scripts reads one of these keys before it writes, and now fails on its type.
  redis.call('SET', base .. 'rows', 'moved in format 2')
  redis.call('HSET', base .. 'bookmark', 'moved', 'in format 2')
  version = ${FORMAT_VERSION}
end
return redis.call('EXISTS', base .. 'migration') == 1 and version == 2 and 1 or version`;

/** Converts some rows of format 1, whose bodies, indexes and hourly counts stay as they are. Returns 1 while more remain. */
const migrate = `
local old_rows, cursor = base .. 'rows:1', redis.call('GET', base .. 'migration')
if not cursor then return 0 end
allow_at_maxmemory()
local next_cursor, found = unpack(redis.call('HSCAN', old_rows, cursor, 'COUNT', '500'))
for i = 1, #found, 2 do
  local key = found[i]
  local state, type, source, attempts, suspicion, token, received, due, failure, meta, trace = unpack(cmsgpack.unpack(found[i + 1]))
  local has_ended = state == 'done' or state == 'discarded'
  local pruned = has_ended and not due
  local has = {type = type or nil, source = source or nil, expectedAt = (meta or not type) and received or nil}
  if not pruned then
    has.meta, has.trace = meta or nil, trace or nil
    if not type and suspicion > 0 then has.history = '{"failedPolls":' .. suspicion .. '}' end
    if failure then gather(additions, 'HSET', errors, key, failure) end
  end
  if due and (state == 'dead' or state == 'unhandled' or state == 'lost') then
    gather(removals, 'ZREM', by_due('event', state), key)
    due = false
  end
  save({
    key = key, kind = 'event', state = state, flags = pruned and PRUNED or 0, attempts = attempts,
    lapses = type and math.min(suspicion, 1) or 0, token = token or 0, received = received, at = due or 0, details = has,
  })
  gather(removals, 'HDEL', old_rows, key)
end
flush()
-- A cursor means nothing after a restart, so the scan goes round until no row is left.
if redis.call('EXISTS', old_rows) == 1 then
  redis.call('SET', base .. 'migration', next_cursor)
  return 1
end
redis.call('DEL', base .. 'migration')
return 0`;

export const migrations = { open, migrate };
