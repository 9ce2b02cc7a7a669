-- Writes to a key and renews its lifetime in one step, so that no crash or lost reply leaves it there for good.
-- KEYS: the key
-- ARGV: the lifetime in milliseconds, a command that is safe to run twice, and its arguments after the key
-- Returns 1.
redis.call(ARGV[2], KEYS[1], unpack(ARGV, 3))
return redis.call('PEXPIRE', KEYS[1], ARGV[1])
