-- Sends each prepared request at most once. load.lua follows it, and says what a plan is.
--
-- Fields: the expected status, text that the body must hold, then the requests.

local plan = {}
do
  local requests, count, sent, expected_status, expected_text = {}, 0, 0, nil, nil

  function plan.read(field)
    expected_status, expected_text = tonumber(field()), field()
    for prepared in field do
      count = count + 1
      requests[count] = prepared
    end
    return count
  end

  function plan.next(may_begin)
    if not may_begin then return nil end
    sent = sent + 1
    return requests[sent], true
  end

  function plan.check(status, body)
    return status == expected_status and body:find(expected_text, 1, true), true
  end
end

