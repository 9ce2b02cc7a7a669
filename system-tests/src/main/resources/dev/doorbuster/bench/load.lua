-- wrk script, for one thread: sends each prepared request at most once and checks every answer.
--
-- args[1]  file of NUL-terminated fields: the expected status, text that the body must hold, then the requests
-- args[2]  seconds after which no further request is sent
-- args[3]  milliseconds that a connection rests before each request
-- args[4]  "true" to rest for a random time with about that mean, so that many connections do not send in step
--
-- Ends wrk as soon as all that was sent is answered, so that nothing is in flight and the counts are exact.
-- Prints one line of JSON last: see Wrk.Summary.

local ffi = require("ffi")
ffi.cdef [[
  typedef struct { long seconds; int micros; int padding; } bench_time;
  int gettimeofday(bench_time *time, void *zone);
  int getpid(void);
  int kill(int pid, int signal);
]]
local SIGINT, TICK_MILLIS = 2, 20
local find, time = string.find, ffi.new("bench_time")

local function micros()
  ffi.C.gettimeofday(time, nil)
  return tonumber(time.seconds) * 1e6 + time.micros
end

-- The sending thread.

local requests, count, expected_status, expected_text = {}, 0, nil, nil
local sent, answered, probed = 0, 0, false
local allowed_micros, deadline, cpu_at_start
tally = { sent = 0, answered = 0, wrong = 0, refused = 0, first = 0, last = 0, cpu = 0, example = "" }
local tally = tally

-- Rests end at a tick, since waking for each request would cost wrk CPU that the system under test needs.
local function scattered(rest)
  local millis = math.random(0, 2 * rest)
  return math.max(0, millis + TICK_MILLIS / 2 - (micros() / 1000 + millis) % TICK_MILLIS)
end

function init(args)
  local file = assert(io.open(args[1], "rb"))
  local field = file:read("*a"):gmatch("(%Z*)%z")
  file:close()
  expected_status, expected_text = tonumber(field()), field()
  for prepared in field do
    count = count + 1
    requests[count] = prepared
  end
  collectgarbage()
  allowed_micros = tonumber(args[2]) * 1e6
  local rest = tonumber(args[3])
  if rest > 0 then
    delay = function() return args[4] == "true" and scattered(rest) or rest end
  end
end

function request()
  -- wrk asks for one request to check its syntax, and never sends it.
  if not probed then
    probed = true
    return requests[1]
  end
  if sent == 0 then
    tally.first, cpu_at_start = micros(), os.clock()
    deadline = tally.first + allowed_micros
  end
  -- With nothing to write, the connection stays idle.
  if sent == count then return "" end
  sent = sent + 1
  tally.sent = sent
  return requests[sent]
end

function response(status, _, body)
  answered = answered + 1
  tally.answered = answered
  if status ~= expected_status or not find(body, expected_text, 1, true) then
    if tally.wrong == 0 then tally.example = status .. " " .. body end
    tally.wrong = tally.wrong + 1
    if status == 429 or status == 503 then tally.refused = tally.refused + 1 end
  end
  local now = micros()
  if now >= deadline then count = sent end
  if answered == count then
    tally.last, tally.cpu = now, os.clock() - cpu_at_start
    wrk.thread:stop()
    -- wrk's main thread sleeps for the whole --duration unless it is interrupted.
    ffi.C.kill(ffi.C.getpid(), SIGINT)
  end
end

-- The main thread.

local sender

function setup(thread)
  sender = thread
end

function done(_, latency)
  local t = sender:get("tally")
  local example = t.example:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end)
  print(('{"sent":%d,"answered":%d,"wrong":%d,"refused":%d,"firstWrong":"%s","startMicros":%.0f,"endMicros":%.0f,'
    .. '"cpuMicros":%.0f,"p50Micros":%d,"p99Micros":%d}'):format(
    t.sent, t.answered, t.wrong, t.refused, example, t.first, t.last, t.cpu * 1e6,
    latency:percentile(50), latency:percentile(99)))
end
