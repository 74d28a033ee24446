// Each script's `input` is built in reads.ts.

const peek = `return {fields(records, input), fields(errors, input)}`;

const get = `
local found, steps = fields(records, input), {}
for i, record in ipairs(found) do
  steps[i] = record and redis.call('HGETALL', base .. 'steps:' .. step_owner(decode(input[i], record))) or {}
end
return {found, fields(errors, input), fields(bodies, input), steps}`;

// For each state: every row at the cursor's own time, then a page of older ones. The caller merges them.
const list = `
local keys = {}
local function add(found)
  for _, key in ipairs(found) do keys[#keys + 1] = key end
end
for _, state in ipairs(input.states) do
  if state == 'running' then
    add(redis.call('ZRANGE', by_due(input.kind, state), '0', '-1'))
  else
    local index = by_received(input.kind, state)
    if input.hasCursor then add(redis.call('ZRANGEBYSCORE', index, input.before, input.before)) end
    add(redis.call('ZREVRANGEBYSCORE', index, '(' .. input.before, input.since, 'LIMIT', '0', text(input.limit)))
  end
end
return {keys, fields(records, keys), fields(errors, keys)}`;

const contains = `
local function contains(whole, part) return string.find(string.lower(whole), part, 1, true) end`;

// These two read one part, and return the cursor of the next, if any, and the keys that match.
const searchKeys = `${contains}
local index = (input.state == 'running' and by_due or by_received)(input.kind, input.state)
local keys, found = redis.call('ZRANGEBYSCORE', index, input.cursor or '-inf', '+inf', 'LIMIT', '0', '5000'), {}
local last = #keys == 5000 and redis.call('ZSCORE', index, keys[#keys])
if last then
  for _, key in ipairs(redis.call('ZRANGEBYSCORE', index, last, last)) do keys[#keys + 1] = key end
end
if contains(table.concat(keys, '\\n'), input.text) then
  for _, key in ipairs(keys) do
    if contains(key, input.text) then found[#found + 1] = key end
  end
end
return {last and '(' .. last, found}`;

const searchErrors = `${contains}
local cursor, found = unpack(redis.call('HSCAN', errors, input.cursor or '0', 'COUNT', '1000'))
local keys = {}
for i = 1, #found, 2 do
  if contains(found[i + 1], input.text) then keys[#keys + 1] = found[i] end
end
return {cursor ~= '0' and cursor, keys}`;

const endedSince = `
local keys = {}
for _, kind in ipairs(KINDS) do
  for _, state in ipairs({'done', 'dead', 'discarded', 'lost'}) do
    local found = redis.call('ZRANGEBYSCORE', by_due(kind, state), input.since, '+inf', 'LIMIT', '0', text(input.limit - #keys))
    for _, key in ipairs(found) do keys[#keys + 1] = key end
  end
end
return cjson.encode({now = now, keys = keys})`;

const summary = `
local counts, due, notes = {}, {}, {}
for _, kind in ipairs(KINDS) do
  counts[kind] = {}
  for _, state in ipairs(STATES) do
    counts[kind][state] = redis.call('ZCARD', (state == 'running' and by_due or by_received)(kind, state))
  end
end
for name, queue in pairs(input) do due[name] = next_due(queue) or cjson.null end
local found = redis.call('HGETALL', base .. 'notes')
for i = 1, #found, 2 do notes[found[i]] = found[i + 1] end
return cjson.encode({
  now = now,
  createdAt = tonumber(redis.call('GET', base .. 'created')) or cjson.null,
  counts = counts,
  oldestPendingAt = lowest(by_received('event', 'pending')) or cjson.null,
  dueAt = due,
  notes = notes,
})`;

const activity = `
local busy = {}
for past = hour - input.hours + 1, hour do
  local arrived, failed = unpack(redis.call('HMGET', base .. 'hours', 'arrived:' .. past, 'failed:' .. past))
  if arrived or failed then busy[#busy + 1] = {hour = past, arrived = tonumber(arrived or 0), failed = tonumber(failed or 0)} end
end
return cjson.encode(busy)`;

export const reads = { peek, get, list, searchKeys, searchErrors, endedSince, summary, activity };
