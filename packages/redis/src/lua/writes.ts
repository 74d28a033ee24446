/** Each script's `input` is built in session.ts. */
export const writes = {
  // Returns the time, the inserts whose key was there already, and the updates that did not apply.
  commit: `
local inserts, updates, token, lease_ms, leased = unpack(input)
local found, refused, arrived, failed, is_pending = {}, {}, 0, 0, false

for i, old in ipairs(load(inserts)) do
  local key, kind, source, trace, start, size = unpack(inserts[i])
  if old and old[TYPE] then
    found[#found + 1] = {i - 1, old[STATE], false}
  else
    local meta = old and old[META]
    if old then
      unindex(key, old)
      found[#found + 1] = {i - 1, false, meta}
    end
    if i <= leased then
      save(key, {'running', kind, source, 1, 0, token, now, now + lease_ms, false, meta, trace})
    else
      save(key, {'pending', kind, source, 0, 0, false, now, now, false, meta, trace})
      is_pending = true
    end
    save_body(key, start, size)
    arrived = arrived + 1
  end
end
flush()

for i, row in ipairs(load(updates)) do
  local key, held, state, due_in, attempts, suspicion, failure = unpack(updates[i])
  local was = row and row[STATE]
  -- Match the token: once a lease expires, the row may be running again elsewhere.
  if row and row[TOKEN] == held and (was == 'running' or was == 'expected' or was == state) then
    unindex(key, row)
    row[STATE], row[DUE], row[ATTEMPTS], row[SUSPICION] = state, due_in and now + due_in, attempts, suspicion
    row[ERROR] = failure or row[ERROR]
    save(key, row)
    if failure and was == 'running' then failed = failed + 1 end
    if state == 'pending' and due_in == 0 then is_pending = true end
  else
    refused[#refused + 1] = i - 1
  end
end
flush()

if arrived > 0 then redis.call('HINCRBY', hours, 'arrived:' .. hour, arrived) end
if failed > 0 then redis.call('HINCRBY', hours, 'failed:' .. hour, failed) end
if is_pending then wake() end
return {now, found, refused}`,

  claim: `
local states, to, limit, token, lease_ms, adopt_types, adopt_within = unpack(input)
local candidates = {}
for _, state in ipairs(states) do
  local found = redis.call('ZRANGEBYSCORE', due[state], '-inf', text(now), 'WITHSCORES', 'LIMIT', 0, limit)
  for i = 1, #found, 2 do candidates[#candidates + 1] = {found[i], tonumber(found[i + 1])} end
end
for _, kind in ipairs(adopt_types) do
  local from = adoptable_name(kind, now - adopt_within, '')
  for _, name in ipairs(redis.call('ZRANGEBYLEX', adoptable, '[' .. from, '(' .. kind .. '!', 'LIMIT', 0, limit)) do
    candidates[#candidates + 1] = {string.sub(name, #from + 1), tonumber(string.sub(name, #kind + 2, #from))}
  end
end
table.sort(candidates, function(a, b) return a[2] < b[2] end)
for i = #candidates, limit + 1, -1 do candidates[i] = nil end

local claims, found_bodies = {}, {}
for i, row in ipairs(load(candidates)) do
  local key, lapsed = candidates[i][1], row[STATE] == 'running'
  unindex(key, row)
  row[STATE], row[TOKEN], row[DUE], row[ATTEMPTS] = to, token, now + lease_ms, row[ATTEMPTS] + 1
  save(key, row)
  claims[i], found_bodies[i] = {key, row, lapsed}, redis.call('HGET', bodies, key)
end
flush()
return {now, next_due(states), cjson.encode(claims), found_bodies}`,

  expect: `
for i, old in ipairs(load(input)) do
  local key, meta, due_in, start, size = unpack(input[i])
  if not old then
    save(key, {'expected', false, false, 0, 0, false, now, now + due_in, false, meta, false})
    save_body(key, start, size)
  elseif meta then
    old[META] = meta
    save(key, old)
  end
end
flush()`,

  move: `
local keys, from, to = unpack(input)
local allowed, moved = {}, 0
for _, state in ipairs(from) do allowed[state] = true end
for i, row in ipairs(load(keys)) do
  if row and allowed[row[STATE]] then
    unindex(keys[i], row)
    row[STATE], row[TOKEN], row[DUE] = to, false, now
    if to ~= 'discarded' then row[ATTEMPTS], row[SUSPICION] = 0, 0 end
    if to == 'expected' then row[RECEIVED] = now end
    save(keys[i], row)
    moved = moved + 1
  end
end
flush()
if moved > 0 and to == 'pending' then wake() end
return moved`,

  prune: `
local older_than, limit = unpack(input)
local pruned = 0
for _, state in ipairs({'done', 'discarded'}) do
  local keys = redis.call('ZRANGEBYSCORE', due[state], '-inf', text(now - older_than), 'LIMIT', 0, limit - pruned)
  for i, row in ipairs(load(keys)) do
    unindex(keys[i], row)
    queue(removed, 'HDEL', bodies, keys[i])
    row[DUE], row[META] = false, false
    save(keys[i], row)
  end
  pruned = pruned + #keys
end
flush()
return pruned`,

  swapBookmark: `
if redis.call('GET', bookmark) ~= input[1] then return 0 end
redis.call('SET', bookmark, input[2])
return 1`,

  // Returns the format's version, after setting it if there is none and one is given.
  open: `
local found = redis.call('GET', version)
if found or not input[1] then return tonumber(found or 0) end
redis.call('SET', version, input[1])
return input[1]`,
};
