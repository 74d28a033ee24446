export const reads = {
  get: `
local row = load(input)[1]
return row and {cjson.encode({input[1], row}), redis.call('HGET', bodies, input[1])}`,

  // For each state: every row at the cursor's own time, then a page of older ones. The caller merges them.
  list: `
local states, since, before, has_cursor, limit = unpack(input)
local listed = {}
local function add(keys)
  for _, key in ipairs(keys) do
    local row = load({key})[1]
    row[META] = false
    local at = row[RECEIVED]
    if at >= since and (at < before or has_cursor and at == before) then listed[#listed + 1] = {key, row} end
  end
end
for _, state in ipairs(states) do
  if state == 'running' then add(redis.call('ZRANGE', due.running, 0, -1)) end
  if has_cursor then add(redis.call('ZRANGEBYSCORE', received[state], text(before), text(before))) end
  add(redis.call('ZREVRANGEBYSCORE', received[state], '(' .. text(before), text(since), 'LIMIT', 0, limit))
end
return cjson.encode(listed)`,

  summary: `
local counts = {}
for state, index in pairs(received) do counts[state] = redis.call('ZCARD', index) end
counts.running = redis.call('ZCARD', due.running)
return {now, cjson.encode(counts), lowest(received.pending), next_due({'pending', 'running'}), next_due({'expected'})}`,

  activity: `
local busy = {}
for past = hour - input[1] + 1, hour do
  local arrived, failed = unpack(redis.call('HMGET', hours, 'arrived:' .. past, 'failed:' .. past))
  if arrived or failed then busy[#busy + 1] = {past, tonumber(arrived or 0), tonumber(failed or 0)} end
end
return busy`,

  bookmark: `return {now, redis.call('GET', bookmark)}`,
};
