import { newRows } from './writes.js';

const applyUpdates = `
local arrived, failed = 0, 0
local done_by_received, done_by_ended = by_received('event', 'done'), by_due('event', 'done')

local function follow_up(row, rest)
  -- It may read a row that an earlier update has finished.
  flush()
  if rest.expectation then expect(rest.expectation) end
  local event = rest.event
  if event and not is_duplicate(find(event.key)) then
    add_event(event.key, event.json, ARGV[event.body])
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
  if rest.expectation or rest.event or rest.onDead then follow_up(row, rest) end
  return true
end

-- What \`update\` does for a running event that is simply done, without the cost of a row table.
local function finish(key, record, token, state, _, attempts, lapses, rest)
  local kind, was, flags, _, _, held, received = struct.unpack(HEADER, record)
  if rest or state ~= 'done' or kind ~= EVENT or was ~= RUNNING or held ~= token then return false end
  local json = string.sub(record, HEADER_BYTES + 1)
  gather(additions, 'HSET', records, key, struct.pack(RECORD, EVENT, DONE, flags, attempts, lapses, token, received, now, json))
  gather(removals, 'ZREM', running_events, key)
  gather(additions, 'ZADD', done_by_received, text(received), key)
  gather(additions, 'ZADD', done_by_ended, text(now), key)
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
export const commit = `${newRows}${applyUpdates}${takeClaims}
local keys, updates, requests = unpack(input)
local refused, claimed = {}, {}
allow_at_maxmemory()
for i, record in ipairs(fields(records, keys)) do
  local key = keys[i]
  local is_finished = record and not loaded[key] and finish(key, record, unpack(updates[i]))
  if not is_finished and not update(remember(key, record), unpack(updates[i])) then refused[#refused + 1] = i - 1 end
end
flush()
count('arrived', arrived)
count('failed', failed)
for i, request in ipairs(requests) do claimed[i] = claim(request) end
return {cjson.encode({now = now, hasUnansweredSend = has_unanswered(), refused = refused}), claimed}`;
