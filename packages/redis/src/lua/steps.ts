/** A step record is JSON with its `order`, its `finishedAt` and any `result`. */
const status = `
local function status(step)
  local row = find(step.key)
  if not row or row.token ~= step.token or row.state ~= 'running' then return 'lease_lost' end
  return redis.call('HGET', base .. 'steps:' .. step.owner, step.name) or 'new'
end
`;

export const readSteps = `${status}
local statuses = {}
for i, step in ipairs(input) do statuses[i] = status(step) end
return statuses`;

export const writeSteps = `${status}
allow_at_maxmemory()
local statuses = {}
for i, step in ipairs(input) do
  statuses[i] = status(step)
  if statuses[i] == 'new' then
    local order = redis.call('HINCRBY', base .. 'steps', step.owner, '1')
    redis.call('HSET', base .. 'steps:' .. step.owner, step.name, cjson.encode({order = order, finishedAt = now, result = step.result}))
  end
end
return statuses`;
