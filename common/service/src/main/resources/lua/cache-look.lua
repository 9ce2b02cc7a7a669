-- Reads cache entries, and leases each one that is missing or stale to the caller unless another loader holds it.
-- KEYS: the id of this run of Redis, then an entry and its lease for each id.
-- ARGV: the caller's token, a lease's milliseconds, the last milliseconds of an entry's life in which it is stale,
--       the MySQL server that the caller reads from.
-- Returns for each id: 'U' .. value (use it), 'R' .. value (use and refresh it), 'L' (load it) or 'W' (wait).

-- Entries start with their era, which stands for that run and that server. One that came back from a snapshot or a
-- replica may have missed its eviction, and one from a demoted server an edit, so those count as missing.
local run = redis.call('GET', KEYS[1])
if not run then
    run = string.match(redis.call('INFO', 'server'), 'run_id:(%x+)')
    redis.call('SET', KEYS[1], run, 'PX', 1000)
end
local era = string.sub(redis.sha1hex(run .. ARGV[4]), 1, 8)
local holder = era .. ARGV[1]
local function lease(key)
    local earlier = redis.call('SET', key, holder, 'NX', 'GET', 'PX', ARGV[2])
    return not earlier or earlier == holder
end

local staleMillis = tonumber(ARGV[3])
local found = {}
for i = 2, #KEYS, 2 do
    local entry = redis.call('GET', KEYS[i])
    if entry and string.sub(entry, 1, 8) == era then
        local refresh = redis.call('PTTL', KEYS[i]) <= staleMillis and lease(KEYS[i + 1])
        found[i / 2] = (refresh and 'R' or 'U') .. string.sub(entry, 9)
    else
        found[i / 2] = lease(KEYS[i + 1]) and 'L' or 'W'
    end
end
return found
