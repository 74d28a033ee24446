// Writes that an operator or the housekeeping asks for. All of them work at maxmemory.

const move = `
local allowed, moved = {}, 0
for _, state in ipairs(input.from) do allowed[state] = true end
allow_at_maxmemory()
load(input.keys)
for _, key in ipairs(input.keys) do
  local row = loaded[key]
  if row and allowed[row.state] and row.flags == 0 then
    change(row)
    row.state, row.token, row.at = input.to, 0, now
    if input.to == 'pending' or input.to == 'expected' then row.attempts, row.lapses = 0, 0 end
    if input.link then
      details(row).link = input.link
      set_sent(row, nil)
    end
    moved = moved + 1
  end
end
flush()
return moved`;

/** Removes all that pruning and erasing both remove. */
const strip = `
local function strip(row)
  local has = details(row)
  has.meta, has.trace, has.history = nil, nil, nil
  gather(removals, 'HDEL', bodies, row.key)
  gather(removals, 'HDEL', errors, row.key)
  -- An accepted submission leaves its step records to its job.
  if row.kind ~= 'event' and has.link then return end
  local owner = step_owner(row)
  if redis.call('HDEL', base .. 'steps', owner) == 1 then redis.call('UNLINK', base .. 'steps:' .. owner) end
end
`;

const erase = `${strip}
allow_at_maxmemory()
local row = find(input.key) or add(input.key, 'event', '{}')
if row.state == 'running' then return 0 end
change(row)
if row.state ~= 'done' and row.state ~= 'discarded' then row.state, row.at = 'discarded', now end
row.token, row.flags = 0, bit.bor(row.flags, ERASED)
strip(row)
flush()
return 1`;

const prune = `${strip}
local pruned = 0
allow_at_maxmemory()
for _, kind in ipairs(KINDS) do
  for _, state in ipairs({'done', 'discarded'}) do
    local ended = by_due(kind, state)
    local keys = redis.call('ZRANGEBYSCORE', ended, '-inf', text(now - input.olderThanMs), 'LIMIT', '0', text(input.limit - pruned))
    load(keys)
    for _, key in ipairs(keys) do
      local row = loaded[key]
      row.flags = bit.bor(row.flags, PRUNED)
      strip(row)
      set_sent(row, nil)
      save(row)
    end
    if #keys > 0 then redis.call('ZREMRANGEBYRANK', ended, '0', text(#keys - 1)) end
    pruned = pruned + #keys
  end
end
flush()
return pruned`;

const swapNote = `
allow_at_maxmemory()
if redis.call('HGET', base .. 'notes', input.name) ~= (input.from or false) then return 0 end
redis.call('HSET', base .. 'notes', input.name, input.to)
return 1`;

export const upkeep = { move, erase, prune, swapNote };
