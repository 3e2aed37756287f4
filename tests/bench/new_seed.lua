-- For wrk: posts the body given as an argument, or with none gets the URL. SEED in either is a new seed every time.
local before, after
local seed = 100000000

function init(arguments)
  local template = arguments[1] == "" and wrk.format("GET", (wrk.path:gsub("SEED", "#########")))
    or wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, (arguments[1]:gsub("SEED", "#########")))
  before, after = template:match("^(.-)#########(.*)$")
end

function request()
  seed = seed + 1
  return before .. seed .. after
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format("RESULT %f %d %d %d\n", summary.requests / summary.duration * 1e6, latency:percentile(50),
    latency:percentile(99), errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
