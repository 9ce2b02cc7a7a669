-- Stores sessions, and their users' rights unless newer ones are known. A bucket that names no trusted run has lost
-- everything, old sessions too, and so is trusted.
-- KEYS: the trusted run, the admin, the rights, then the sessions
-- ARGV: the idle time in milliseconds, then for each session its caller and their rights
-- Returns 1 if this run of Redis is trusted, or else 0.
local idle = ARGV[1]
local run = redis.call('INFO', 'server'):match('run_id:(%x+)')
local trusted = redis.call('GET', KEYS[1]) or run

for n = 1, #KEYS - 3 do
  local caller, rights = ARGV[2 * n], ARGV[2 * n + 1]
  local user, revision = caller:match('%d+'), tonumber(rights:match('%d+'))
  if revision > 0 and revision > tonumber((redis.call('HGET', KEYS[3], user) or '0'):match('%d+')) then
    redis.call('HSET', KEYS[3], user, rights)
  end
  redis.call('SET', KEYS[n + 3], caller, 'PX', idle)
  if caller:find(':', 1, true) then
    redis.call('SET', KEYS[2], caller, 'PX', idle)
  end
end
redis.call('SET', KEYS[1], trusted, 'PX', idle)
return trusted == run and 1 or 0
