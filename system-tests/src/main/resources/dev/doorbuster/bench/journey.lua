-- Each buyer reads the sale, claims, reads the order and pays, each step after the last one's answer. load.lua follows
-- it, and says what a plan is.
--
-- Fields: the four requests, with <token> and <order> to fill in; the sale's id; then each buyer's id and token.
--
-- wrk does not say which request an answer is for. But an order's id ends in its buyer's last ten bits, so buyers who
-- share those queue in one lane, and only the first of a lane is on the way. Answers to the first step are all alike.

local plan = {}
do
  local LANES, READ_SALE, CLAIM, READ_ORDER, PAY = 1024, 1, 2, 3, 4

  local function queue() return { first = 1, last = 0 } end

  local function push(line, item)
    line.last = line.last + 1
    line[line.last] = item
  end

  local function pop(line)
    local item = line[line.first]
    if item then line[line.first], line.first = nil, line.first + 1 end
    return item
  end

  -- An id has more digits than a Lua number, and 1,024 divides 10^10.
  local function lane_number(id) return tonumber(id:sub(-10)) % LANES end

  local steps, lanes, sale = {}, {}, nil
  local free, ready, reading_sale = queue(), queue(), queue()

  function plan.read(field)
    for step = READ_SALE, PAY do steps[step] = field() end
    sale = '"id":"' .. field() .. '"'
    local buyers = 0
    for id in field do
      local number = lane_number(id)
      if not lanes[number] then
        lanes[number] = { tokens = queue() }
        push(free, lanes[number])
      end
      push(lanes[number].tokens, field())
      buyers = buyers + 1
    end
    return buyers
  end

  function plan.next(may_begin)
    local lane = pop(ready)
    if not lane then
      lane = may_begin and pop(free)
      if not lane then return nil end
      lane.token, lane.order, lane.step = pop(lane.tokens), nil, READ_SALE
      push(reading_sale, lane)
    end
    return (steps[lane.step]:gsub("<(%a+)>", lane)), lane.step == READ_SALE
  end

  -- Returns the lane that an answer belongs to, if it is the right answer to that lane's step.
  local function lane_of(status, body)
    if status == 202 then
      local order = body:match('"orderId":"(%d+)"')
      local lane = order and lanes[lane_number(order)]
      if not lane or lane.step ~= CLAIM then return nil end
      lane.order = order
      return lane
    end
    if status ~= 200 then return nil end
    if body:find(sale, 1, true) then return pop(reading_sale) end
    local order = body:match('"id":"(%d+)"')
    local lane = order and lanes[lane_number(order)]
    local state = lane and lane.step == PAY and '"status":"PAID"' or '"status":"UNPAID"'
    return lane and lane.order == order and body:find(state, 1, true) and lane
  end

  function plan.check(status, body)
    local lane = lane_of(status, body)
    if not lane then return false, true end
    lane.step = lane.step + 1
    if lane.step <= PAY then
      push(ready, lane)
      return true, false
    end
    if lane.tokens.first <= lane.tokens.last then push(free, lane) end
    return true, true
  end
end

