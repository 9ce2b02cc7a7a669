-- Lets through the buyers who may win: those it has let through before, and one newcomer for each unit that remains.
-- Run twice, it lets the same buyers through and takes no more units.
-- KEYS: for each sale its gate, its set of buyers, and its set of those who are out of tries
-- ARGV: now in milliseconds, 'true' to let everybody through a gate that is stale, then for each sale the number of its
--       buyers and their distinct ids
-- Returns 'FRESH REFUSAL VERDICTS' for each sale, with commas between them: true or false, the code for those who stop
-- here, and a letter for each buyer: R passes as a returning buyer, N passes as a newcomer, T stops for want of tries,
-- A for too new an account, and - stops for REFUSAL.
local now, openIfStale = tonumber(ARGV[1]), ARGV[2] == 'true'

-- The sale's buyers are ARGV[before + 1] to ARGV[last].
local function admit(gate, buyers, outOfTries, before, last)
  local closed, remaining, freshUntil, lastAccount =
    unpack(redis.call('HMGET', gate, 'closed', 'remaining', 'freshUntil', 'lastAccount'))
  local fresh = now < tonumber(freshUntil or 0)
  local units = closed == '' and tonumber(remaining) or 0
  local everybody = not fresh and openIfStale
  local newest = not everybody and tonumber(lastAccount or '')
  local barred = not everybody and redis.call('EXISTS', outOfTries) == 1
    and redis.call('SMISMEMBER', outOfTries, unpack(ARGV, before + 1, last))

  local verdicts, newcomers = redis.call('SMISMEMBER', buyers, unpack(ARGV, before + 1, last)), {}
  for i, known in ipairs(verdicts) do
    if barred and barred[i] == 1 then
      verdicts[i] = 'T'
    elseif newest and tonumber(ARGV[before + i]) > newest then
      verdicts[i] = 'A'
    elseif known == 1 then
      verdicts[i] = 'R'
    elseif everybody or #newcomers < units then
      verdicts[i] = 'N'
      newcomers[#newcomers + 1] = ARGV[before + i]
    else
      verdicts[i] = '-'
    end
  end

  if #newcomers > 0 then
    redis.call('SADD', buyers, unpack(newcomers))
    -- The set ends with its gate. Without one it outlasts only the claims under way, so made-up ids cannot fill Redis.
    redis.call('PEXPIRE', buyers, math.max(redis.call('PTTL', gate), 10000))
    if units > 0 then
      redis.call('HINCRBY', gate, 'remaining', -math.min(units, #newcomers))
    end
  end

  local refusal = (closed and closed ~= '') and closed or 'SOLD_OUT'
  return (fresh and 'true ' or 'false ') .. refusal .. ' ' .. table.concat(verdicts)
end

local replies, last = {}, 2
for key = 1, #KEYS, 3 do
  local before = last + 1
  last = before + tonumber(ARGV[before])
  replies[#replies + 1] = admit(KEYS[key], KEYS[key + 1], KEYS[key + 2], before, last)
end
return table.concat(replies, ',')
