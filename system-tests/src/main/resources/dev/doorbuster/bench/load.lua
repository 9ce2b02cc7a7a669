-- wrk script, for one thread: runs a plan's tasks, each of one request or more, and checks every answer. The plan's file
-- comes before this one, and defines:
--
-- plan.read(field)          takes the fields from an iterator, and returns the number of tasks
-- plan.next(may_begin)      returns a request, if there is one to send, and whether it begins a task
-- plan.check(status, body)  returns whether the answer is right, and whether it ends a task
--
-- args[1]  file of NUL-terminated fields
-- args[2]  seconds after which no further task begins
-- args[3]  milliseconds that a connection rests before each request
-- args[4]  "true" to rest for a random time with about that mean, so that many connections do not send in step
--
-- Ends wrk as soon as every task that was begun has ended, so that nothing is in flight and the counts are exact.
-- Prints one line of JSON last: see Wrk.Summary.

local ffi = require("ffi")
ffi.cdef [[
  typedef struct { long seconds; int micros; int padding; } bench_time;
  int gettimeofday(bench_time *time, void *zone);
  int getpid(void);
  int kill(int pid, int signal);
]]
local SIGINT, TICK_MILLIS = 2, 20
local time = ffi.new("bench_time")

local function micros()
  ffi.C.gettimeofday(time, nil)
  return tonumber(time.seconds) * 1e6 + time.micros
end

-- The sending thread.

local tasks, probed = 0, false
local allowed_micros, deadline, cpu_at_start
tally = { begun = 0, ended = 0, wrong = 0, refused = 0, first = 0, last = 0, cpu = 0, example = "" }
local tally = tally

-- Rests end at a tick, since waking for each request would cost wrk CPU that the system under test needs.
local function scattered(rest)
  local millis = math.random(0, 2 * rest)
  return math.max(0, millis + TICK_MILLIS / 2 - (micros() / 1000 + millis) % TICK_MILLIS)
end

function init(args)
  local file = assert(io.open(args[1], "rb"))
  tasks = plan.read(file:read("*a"):gmatch("(%Z*)%z"))
  file:close()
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
    return wrk.format()
  end
  if tally.begun == 0 then
    tally.first, cpu_at_start = micros(), os.clock()
    deadline = tally.first + allowed_micros
  end
  local text, begins = plan.next(tally.begun < tasks)
  if begins then tally.begun = tally.begun + 1 end
  -- With nothing to write, the connection stays idle.
  return text or ""
end

function response(status, _, body)
  local right, ends = plan.check(status, body)
  if ends then tally.ended = tally.ended + 1 end
  if not right then
    if tally.wrong == 0 then tally.example = status .. " " .. body end
    tally.wrong = tally.wrong + 1
    if status == 429 or status == 503 then tally.refused = tally.refused + 1 end
  end
  local now = micros()
  if now >= deadline then tasks = tally.begun end
  if tally.ended == tasks then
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
  print(('{"begun":%d,"ended":%d,"wrong":%d,"refused":%d,"firstWrong":"%s","startMicros":%.0f,"endMicros":%.0f,'
    .. '"cpuMicros":%.0f,"p50Micros":%d,"p99Micros":%d}'):format(
    t.begun, t.ended, t.wrong, t.refused, example, t.first, t.last, t.cpu * 1e6,
    latency:percentile(50), latency:percentile(99)))
end
