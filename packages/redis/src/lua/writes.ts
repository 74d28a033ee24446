// Each script's `input` is built in writes.ts. A `body` in it is a place in ARGV.

/** Fails at maxmemory, on a replica and whenever else Redis takes no new data. It leaves nothing. */
const requireRoom = `
local function require_room()
  redis.call('SETRANGE', KEYS[2], '0', '')
end
`;

const newRows = `
local function set_body(key, body) gather(additions, 'HSET', bodies, key, ARGV[body]) end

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
    set_body(wanted.key, wanted.body)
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
load(keys)
for i = 1, #keys do
  local old = loaded[keys[i]]
  if is_duplicate(old) then
    known[#known + 1] = {index = i - 1, state = old.state}
  else
    if arrived == 0 then require_room() end
    arrived = arrived + 1
    local row, kept = add_event(keys[i], jsons[i], i + 1)
    if kept then known[#known + 1] = {index = i - 1, kept = kept} end
    if tokens[i] ~= 0 then row.state, row.attempts, row.token, row.at = 'running', 1, tokens[i], now + leases[i] end
  end
end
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
    set_body(key, i + 1)
  end
  digests[i] = cjson.decode(loaded[key].json).digest or ''
end
flush()
return digests`;

const applyUpdates = `
local arrived, failed = 0, 0

local function follow_up(row, rest)
  if rest.expectation then expect(rest.expectation) end
  local event = rest.event
  if event and not is_duplicate(find(event.key)) then
    add_event(event.key, event.json, event.body)
    arrived = arrived + 1
  end
  if rest.onDead then add(rest.onDead, 'onDead', cjson.encode({link = row.key})) end
end

local function update(row, token, state, due_in, attempts, lapses, rest)
  -- Match the token: once a lease expires, the row may be running again elsewhere.
  if not row or row.token ~= token then return false end
  local was = row.state
  if was ~= 'running' and was ~= 'expected' then return was == state end
  change(row)
  row.state, row.at, row.attempts, row.lapses = state, now + due_in, attempts, lapses
  if not rest then return true end

  local has = details(row)
  has.history, has.link = rest.history or has.history, rest.link or has.link
  if rest.untilExpected and has.expectedAt then row.at = now end
  if rest.isSent ~= nil then set_sent(row, rest.isSent and (has.sentAt or now) or nil) end
  if rest.error then
    redis.call('HSET', errors, row.key, rest.error)
    if was == 'running' and row.kind == 'event' then failed = failed + 1 end
  end
  follow_up(row, rest)
  return true
end
`;

const takeClaims = `
local function add_due(keys, kind, state, limit)
  if #keys >= limit then return end
  local due = redis.call('ZRANGEBYSCORE', by_due(kind, state), '-inf', '(' .. text(now + 1), 'LIMIT', '0', text(limit - #keys))
  for i = 1, #due do keys[#keys + 1] = due[i] end
end

local function add_unhandled(keys, types, limit)
  local adoptable, found = base .. 'adoptable', {}
  if #types == 0 or redis.call('EXISTS', adoptable) == 0 then return end
  for _, name in ipairs(types) do
    for _, entry in ipairs(redis.call('ZRANGEBYLEX', adoptable, '[' .. name .. ' ', '(' .. name .. '!', 'LIMIT', '0', text(limit))) do
      found[#found + 1] = {at = tonumber(string.sub(entry, #name + 2, #name + 16)), key = string.sub(entry, #name + 17)}
    end
  end
  table.sort(found, function(a, b) return a.at < b.at end)
  for i = 1, math.min(#found, limit - #keys) do keys[#keys + 1] = found[i].key end
end

-- The names of each row's step records, by the row's place.
local function finished_steps(taken)
  local owners, names = {}, {}
  if #taken == 0 or redis.call('EXISTS', base .. 'steps') == 0 then return names end
  for i, row in ipairs(taken) do owners[i] = step_owner(row) end
  for i, has in ipairs(fields(base .. 'steps', owners)) do
    if has then names[text(i - 1)] = redis.call('HKEYS', base .. 'steps:' .. owners[i]) end
  end
  return names
end

local function claim(request)
  local queue, due = request.queue, {}
  add_due(due, queue.kind, queue.from[1], request.limit)
  local lapsed = queue.to == 'running' and #due or 0
  if queue.from[2] then
    add_unhandled(due, request.types, request.limit)
    add_due(due, queue.kind, queue.from[2], request.limit)
  end
  load(due)

  local keys, taken, taken_records, taken_bodies, bytes = {}, {}, {}, {}, 0
  for i, key in ipairs(due) do
    if bytes >= request.maxBytes then break end
    local row, body = loaded[key], redis.call('HGET', bodies, key)
    change(row)
    row.state, row.token, row.at, row.attempts = queue.to, request.token, now + request.leaseMs, row.attempts + 1
    if i <= lapsed then row.lapses = row.lapses + 1 end
    keys[i], taken[i], taken_bodies[i], bytes = key, row, body, bytes + (body and #body or 0)
  end
  flush()
  for i, row in ipairs(taken) do taken_records[i] = row.record end

  local finished = queue.kind == 'event' and queue.to == 'running' and finished_steps(taken) or {}
  local about = {keys = keys, lapsed = lapsed, finished = finished, nextDueAt = next_due(queue) or cjson.null}
  return {cjson.encode(about), taken_records, fields(errors, keys), taken_bodies}
end
`;

// Returns the updates that did not apply, then each request's claims.
const commit = `${newRows}${applyUpdates}${takeClaims}
local keys, updates, requests = unpack(input)
local refused, claimed = {}, {}
allow_at_maxmemory()
load(keys)
for i = 1, #keys do
  if not update(loaded[keys[i]], unpack(updates[i])) then refused[#refused + 1] = i - 1 end
end
flush()
count('arrived', arrived)
count('failed', failed)
for i, request in ipairs(requests) do claimed[i] = claim(request) end
return {cjson.encode({now = now, hasUnansweredSend = has_unanswered(), refused = refused}), claimed}`;

const check = `${requireRoom}
require_room()
redis.call('HSET', bodies, '', '')
redis.call('HDEL', bodies, '')`;

export const writes = { insert, expect, submit, commit, check };
