import { HOUR_MS, STATES } from '@org/sume-core/store';
import { SINGLE_KEYS } from '../keys.js';

/**
 * What every script starts with. A row is a MessagePack array in the `rows` hash, with `false` for
 * null. Scripts `load` rows, `unindex` and `save` those that they change, and `flush` once.
 */
export const prelude = `
local ${SINGLE_KEYS.join(', ')} = unpack(KEYS)
local received, due = {}, {}
for i, state in ipairs({'${STATES.join("', '")}'}) do
  received[state], due[state] = KEYS[${SINGLE_KEYS.length} + 2 * i - 1], KEYS[${SINGLE_KEYS.length} + 2 * i]
end
local STATE, TYPE, SOURCE, ATTEMPTS, SUSPICION, TOKEN, RECEIVED, DUE, ERROR, META, TRACE = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11

local channel, input, packed = ARGV[1], cjson.decode(ARGV[2]), ARGV[3]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local hour = math.floor(now / ${HOUR_MS})

-- Lua writes large numbers with an exponent, and slowly.
local texts = {}
local function text(number)
  texts[number] = texts[number] or string.format('%.0f', number)
  return texts[number]
end

-- Writes are gathered, so that each key gets one command. New bodies go first: a server that is
-- out of memory refuses a script only at its first write, and must refuse new events but not the rest.
local added, removed, written = {}, {}, {}
local function queue(stage, command, key, first, second)
  local args = stage[key]
  if not args then
    args = {command, key}
    stage[key] = args
  end
  local n = #args
  args[n + 1], args[n + 2] = first, second
end
local function flush()
  for _, stage in ipairs({added, removed, written}) do
    for _, args in pairs(stage) do redis.call(unpack(args)) end
  end
  added, removed, written = {}, {}, {}
end

-- Takes keys, or arrays that start with one. A missing row is false.
local function load(list)
  if #list == 0 then return {} end
  local keys = {}
  for i = 1, #list do keys[i] = type(list[i]) == 'table' and list[i][1] or list[i] end
  local found = redis.call('HMGET', rows, unpack(keys))
  for i = 1, #found do found[i] = found[i] and cmsgpack.unpack(found[i]) end
  return found
end

-- Sorts unhandled events by type, then by time.
local function adoptable_name(kind, at, key) return kind .. string.format(' %015.0f', at) .. key end

-- Running rows are few and brief, so they are counted and listed through their due index.
local function unindex(key, row)
  if row[STATE] ~= 'running' then queue(removed, 'ZREM', received[row[STATE]], key) end
  if row[DUE] then queue(removed, 'ZREM', due[row[STATE]], key) end
  if row[STATE] == 'unhandled' then queue(removed, 'ZREM', adoptable, adoptable_name(row[TYPE], row[RECEIVED], key)) end
end

local function save(key, row)
  queue(written, 'HSET', rows, key, cmsgpack.pack(row))
  if row[STATE] ~= 'running' then queue(written, 'ZADD', received[row[STATE]], text(row[RECEIVED]), key) end
  if row[DUE] then queue(written, 'ZADD', due[row[STATE]], text(row[DUE]), key) end
  if row[STATE] == 'unhandled' then queue(written, 'ZADD', adoptable, '0', adoptable_name(row[TYPE], row[RECEIVED], key)) end
end

local function save_body(key, start, size) queue(added, 'HSET', bodies, key, string.sub(packed, start + 1, start + size)) end

local function lowest(index) return tonumber(redis.call('ZRANGE', index, 0, 0, 'WITHSCORES')[2]) or false end

local function next_due(states)
  local earliest = false
  for _, state in ipairs(states) do
    local at = lowest(due[state])
    if at and (not earliest or at < earliest) then earliest = at end
  end
  return earliest
end

-- The user may have no right to the channel; polling covers for that.
local function wake() redis.pcall('PUBLISH', channel, '') end
`;
