import { HOUR_MS, KINDS, STATES } from '@org/sume-core/store';
import { FLAGS, FORMAT_VERSION, HEADER, HEADER_BYTES } from '../wire.js';

const array = (names: readonly string[]) => `{'${names.join("', '")}'}`;
const numbered = (names: readonly string[]) => `{${names.map((name, i) => `${name} = ${i + 1}`).join(', ')}}`;

/** What every script starts with. ARGV is the input as JSON, any bodies, and the durability. */
export const basics = `
local base = string.sub(KEYS[1], 1, -#'version' - 1)
local input = cjson.decode(ARGV[1])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

-- Lua writes large numbers with an exponent, and slowly.
local texts = {}
local function text(number)
  local found = texts[number]
  if not found then
    found = string.format('%d', number)
    texts[number] = found
  end
  return found
end

-- A server at maxmemory refuses a script only at its first write, and only if that write adds data.
local function allow_at_maxmemory() redis.call('DEL', KEYS[2]) end
`;

/** Stops a script unless the data is in this format. With `orEmpty`, a name that has vanished passes. */
export const requireFormat = (orEmpty: boolean) => `
local version, migration = unpack(redis.call('MGET', KEYS[1], base .. 'migration'))
if migration or version ~= '${FORMAT_VERSION}'${orEmpty ? ' and version' : ''} then
  return redis.error_reply('SUMEFORMAT the data is not in format ${FORMAT_VERSION}')
end
`;

/** Scripts `load` rows, call `change` before they alter one or `add` a new one, and then `flush`. */
export const rows = `
local KINDS, KIND_NUMBERS = ${array(KINDS)}, ${numbered(KINDS)}
local STATES, STATE_NUMBERS = ${array(STATES)}, ${numbered(STATES)}
local HEADER, HEADER_BYTES, RECORD = '${HEADER}', ${HEADER_BYTES}, '${HEADER}c0'
local PRUNED, ERASED = ${FLAGS.pruned}, ${FLAGS.erased}
local records, bodies, errors = base .. 'records', base .. 'bodies', base .. 'errors'
local hour = math.floor(now / ${HOUR_MS})

local function index_names(name)
  local names = {event = {}, submission = {}, onDead = {}}
  return function(kind, state)
    local found = names[kind][state]
    if not found then
      found = base .. (kind == 'event' and '' or kind .. ':') .. name .. state
      names[kind][state] = found
    end
    return found
  end
end
local by_received, by_due = index_names('received:'), index_names('due:')

local function decode(key, record)
  local kind, state, flags, attempts, lapses, token, received, at = struct.unpack(HEADER, record)
  return {
    key = key, kind = KINDS[kind], state = STATES[state], flags = flags, attempts = attempts, lapses = lapses,
    token = token, received = received, at = at, json = string.sub(record, HEADER_BYTES + 1),
  }
end

local function encode(row)
  return struct.pack(RECORD, KIND_NUMBERS[row.kind], STATE_NUMBERS[row.state], row.flags, row.attempts,
    row.lapses, row.token, row.received, row.at, row.details and cjson.encode(row.details) or row.json)
end

local function details(row)
  row.details = row.details or cjson.decode(row.json)
  return row.details
end

local function is_pruned(row) return bit.band(row.flags, PRUNED) ~= 0 end
local function step_owner(row) return row.kind == 'event' and details(row).link or row.key end

-- Lua can pass only a few thousand arguments at once.
local MOST_ARGUMENTS = 2000

local function fields(hash, keys)
  local found = {}
  for from = 1, #keys, MOST_ARGUMENTS do
    local more = redis.call('HMGET', hash, unpack(keys, from, math.min(#keys, from + MOST_ARGUMENTS - 1)))
    if #keys == #more then return more end
    for i = 1, #more do found[from + i - 1] = more[i] end
  end
  return found
end

-- Each row that this script has read or added, by key. A key with no row has false.
local loaded = {}
local function remember(key, record)
  if loaded[key] == nil then loaded[key] = record and decode(key, record) end
  return loaded[key]
end

local function load(keys)
  for i, record in ipairs(fields(records, keys)) do remember(keys[i], record) end
end

local function find(key)
  if loaded[key] == nil then load({key}) end
  return loaded[key]
end

local function lowest(index)
  local score = redis.call('ZRANGE', index, '0', '0', 'WITHSCORES')[2]
  return score and math.floor(score)
end

local function next_due(queue)
  local earliest = false
  for _, state in ipairs(queue.from) do
    local at = lowest(by_due(queue.kind, state))
    if at and (not earliest or at < earliest) then earliest = at end
  end
  return earliest
end
`;

/** Gathers writes, so that each key gets one command. */
export const writer = `
local removals, additions, changed = {}, {}, {}

local function gather(stage, command, key, first, second)
  local args = stage[key]
  if not args then
    args = {command, key}
    stage[key] = args
  end
  local n = #args
  args[n + 1] = first
  args[n + 2] = second
end

local function adoptable_name(row) return (details(row).type or '') .. string.format(' %015d', row.received) .. row.key end

-- Running rows are few and brief, so they are counted and listed through their due index.
local function unindex(row)
  local key, kind, state = row.key, row.kind, row.state
  if state ~= 'running' then gather(removals, 'ZREM', by_received(kind, state), key) end
  if state ~= 'unhandled' then gather(removals, 'ZREM', by_due(kind, state), key)
  elseif kind == 'event' then gather(removals, 'ZREM', base .. 'adoptable', adoptable_name(row)) end
end

local function index(row)
  local key, kind, state = row.key, row.kind, row.state
  if state ~= 'running' then gather(additions, 'ZADD', by_received(kind, state), text(row.received), key) end
  if state == 'unhandled' then
    if kind == 'event' then gather(additions, 'ZADD', base .. 'adoptable', '0', adoptable_name(row)) end
  elseif row.at ~= 0 and not is_pruned(row) then
    gather(additions, 'ZADD', by_due(kind, state), row.score or text(row.at), key)
  end
end

local function change(row)
  if row.place then return end
  unindex(row)
  row.place = #changed + 1
  changed[row.place] = row
end

local function set_sent(row, at)
  if details(row).sentAt == at then return end
  row.details.sentAt = at
  redis.call(at and 'SADD' or 'SREM', base .. 'unanswered', row.key)
end

-- A pending row that is due now, in place of any row that has the key.
local function add(key, kind, json)
  local old = find(key)
  if old then
    change(old)
    set_sent(old, nil)
    redis.call('HDEL', errors, key)
  end
  local row = {
    key = key, kind = kind, state = 'pending', flags = 0, attempts = 0, lapses = 0,
    token = 0, received = now, at = now, json = json, place = old and old.place or #changed + 1,
  }
  loaded[key], changed[row.place] = row, row
  return row
end

local function save(row)
  row.record = encode(row)
  gather(additions, 'HSET', records, row.key, row.record)
end

local function send(stage)
  for _, args in pairs(stage) do
    for from = 3, #args, MOST_ARGUMENTS do
      redis.call(args[1], args[2], unpack(args, from, math.min(#args, from + MOST_ARGUMENTS - 1)))
    end
  end
end

local function flush()
  for i = 1, #changed do
    local row = changed[i]
    row.place = nil
    index(row)
    save(row)
  end
  send(removals)
  send(additions)
  removals, additions, changed = {}, {}, {}
end
`;
