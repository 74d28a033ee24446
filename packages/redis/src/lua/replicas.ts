// See replicas.ts.

/** Sets `history` to the replication ID, unless the server has had no replica of late. Stops on a replica. */
export const readHistory = `
local replication = redis.call('INFO', 'replication')
if not string.find(replication, 'role:master', 1, true) then return redis.error_reply('READONLY This server is a replica.') end
local history = string.find(replication, 'repl_backlog_active:1', 1, true) and string.match(replication, 'master_replid:(%x+)')
`;

/** Returns the offset that the replicas must reach. WAIT waits only for its own connection's writes, so it makes one, which skips the disk. */
const mark = `${readHistory}
redis.set_repl(redis.REPL_REPLICA)
allow_at_maxmemory()
redis.call('HSET', base .. 'replicas', 'mark', '')
return string.match(replication, 'master_repl_offset:(%d+)')`;

/** Records when the count of departures was first seen and, given `input.checked`, that it has been checked. */
const replication = `${readHistory}
local stats, offsets = redis.call('INFO', 'stats'), {}
local joined = string.match(stats, 'sync_full:(%d+)') + string.match(stats, 'sync_partial_ok:(%d+)')
-- A replica that is still loading its copy has the offset 0.
for offset, lag in string.gmatch(replication, 'state=online,offset=(%d+),lag=(%d+)') do
  if offset ~= '0' and tonumber(lag) < input.silentSeconds then offsets[#offsets + 1] = offset end
end

local departures = joined - string.match(replication, 'connected_slaves:(%d+)')
local about, count, since, checked = unpack(redis.call('HMGET', base .. 'replicas', 'history', 'departures', 'since', 'checked'))
if about ~= history then count, since, checked = 0, 0, 'yes' end
local is_new = tonumber(count) ~= departures
if is_new then since, checked = now, 'no' end
if input.history == history and input.checked == departures then is_new, checked = true, 'yes' end
if history and is_new then
  allow_at_maxmemory()
  redis.call('HSET', base .. 'replicas', 'history', history, 'departures', departures, 'since', text(tonumber(since)), 'checked', checked)
end
return cjson.encode({history = history, offsets = offsets, departures = departures, isChecked = checked == 'yes', knownForMs = now - since})`;

/** Fails if the user may not run what every write needs. */
const permissions = `redis.call('INFO', 'replication')`;

export const replicas = { mark, replication, permissions };
