// Each script's `input` is built in writes.ts. A `body` in it is a place in ARGV.

/** Fails at maxmemory, on a replica and whenever else Redis takes no new data. It leaves nothing. */
const requireRoom = `
local function require_room()
  redis.call('SETRANGE', KEYS[2], '0', '')
end
`;

export const newRows = `
local EVENT, PENDING, RUNNING, DONE = KIND_NUMBERS.event, STATE_NUMBERS.pending, STATE_NUMBERS.running, STATE_NUMBERS.done
local running_events = by_due('event', 'running')

local function set_body(key, body) gather(additions, 'HSET', bodies, key, body) end

local function count(what, number)
  if number > 0 then redis.call('HINCRBY', base .. 'hours', what .. ':' .. text(hour), text(number)) end
end

local function has_unanswered() return redis.call('EXISTS', base .. 'unanswered') == 1 end

local function is_duplicate(old) return old and (old.flags >= ERASED or details(old).type ~= nil) end

-- Returns the row, and what it kept of an expectation.
local function add_event(key, json, body)
  local old = loaded[key]
  local row = add(key, 'event', json)
  set_body(key, body)
  if not old then return row end
  local was = details(old)
  local kept = {meta = was.meta, link = was.link, history = was.history, expectedAt = was.expectedAt}
  for name, value in pairs(kept) do details(row)[name] = value end
  return row, kept
end

local function expect(wanted)
  local row = find(wanted.key)
  if not row then
    row = add(wanted.key, 'event', '{}')
    row.state, row.at = 'expected', now + wanted.dueInMs
    set_body(wanted.key, ARGV[wanted.body])
  elseif row.flags == 0 then
    change(row)
    if not details(row).expectedAt and row.state == 'pending' and row.attempts == 0 then row.at = math.min(row.at, now) end
  else
    return
  end
  local has = details(row)
  has.meta, has.link, has.history = wanted.meta or has.meta, has.link or wanted.link, has.history or wanted.history
  has.expectedAt = has.expectedAt or now
end
`;

// Returns the inserts whose key had a row.
const insert = `${requireRoom}${newRows}
local keys, jsons, tokens, leases = unpack(input)
local known, arrived = {}, 0

-- Nearly every event has a new key, and is written without the cost of a row table.
local function add_new(key, json, body, token, lease_ms)
  set_body(key, body)
  if token ~= 0 then
    gather(additions, 'HSET', records, key, struct.pack(RECORD, EVENT, RUNNING, 0, 1, 0, token, now, now + lease_ms, json))
    gather(additions, 'ZADD', running_events, text(now + lease_ms), key)
  else
    gather(additions, 'HSET', records, key, struct.pack(RECORD, EVENT, PENDING, 0, 0, 0, 0, now, now, json))
    gather(additions, 'ZADD', by_due('event', 'pending'), text(now), key)
    gather(additions, 'ZADD', by_received('event', 'pending'), text(now), key)
  end
end

for i, record in ipairs(fields(records, keys)) do
  local key, body = keys[i], ARGV[i + 1]
  local old = record and remember(key, record)
  if not old then
    add_new(key, jsons[i], body, tokens[i], leases[i])
    arrived = arrived + 1
  elseif is_duplicate(old) then
    known[#known + 1] = {index = i - 1, state = old.state}
  else
    require_room()
    local row, kept = add_event(key, jsons[i], body)
    if tokens[i] ~= 0 then row.state, row.attempts, row.token, row.at = 'running', 1, tokens[i], now + leases[i] end
    known[#known + 1] = {index = i - 1, kept = kept}
    arrived = arrived + 1
  end
end
if arrived > 0 then require_room() end
flush()
count('arrived', arrived)
return cjson.encode({now = now, hasUnansweredSend = has_unanswered(), known = known})`;

const expect = `${requireRoom}${newRows}
require_room()
local keys = {}
for i, wanted in ipairs(input) do keys[i] = wanted.key end
load(keys)
for _, wanted in ipairs(input) do expect(wanted) end
flush()`;

const submit = `${requireRoom}${newRows}
local keys, jsons = unpack(input)
local digests = {}
load(keys)
for i, key in ipairs(keys) do
  if not loaded[key] then
    if #changed == 0 then require_room() end
    -- The fraction keeps the submissions of one call in their order.
    add(key, 'submission', jsons[i]).score = text(now) .. string.format('.%03d', i)
    set_body(key, ARGV[i + 1])
  end
  digests[i] = cjson.decode(loaded[key].json).digest or ''
end
flush()
return digests`;

const check = `${requireRoom}
require_room()
redis.call('HSET', bodies, '', '')
redis.call('HDEL', bodies, '')`;

export const writes = { insert, expect, submit, check };
