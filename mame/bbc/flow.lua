-- A scenario's time and verdicts. It runs as a coroutine that wakes at the end of each video field.

local flow = {
    CYCLES_PER_SECOND = 2000000,
    CYCLES_PER_FIELD = 39936,
    machine_name = os.getenv("MACHINE"),
    output = os.getenv("OUTPUT"),
    cpu = manager.machine.devices[":maincpu"],
}

local FAILED_STATUS = 100 -- mame/scenario tells it from MAME's own
local BUSY_LIMIT = 120 -- seconds of the host's processor that a script may compute without waiting
local SETTINGS = { "MACHINE", "DISC", "SEED", "SOAK_SECONDS", "CIRCUIT", "VECTORS", "SPAN", "BY", "MMFS_ROM" }

local failures = 0
local current_test = os.getenv("SCENARIO")
local field_watchers = {}

function flow.seconds()
    return manager.machine.time:as_double()
end

-- Exact inside a callback from bbc.on_execute, on_read or on_write.
function flow.cycles()
    local time = manager.machine.time
    return time.seconds * flow.CYCLES_PER_SECOND + (time.attoseconds + 1) // 500000000000
end

-- Saves a 640 x 512 PNG in the scenario's output folder, and returns its path.
function flow.screenshot(name)
    manager.machine.screens[":screen"]:snapshot(name .. ".png")
    return flow.output .. "/" .. name .. ".png"
end

local function report_failure(name, why)
    failures = failures + 1
    print(("FAIL %s: %s"):format(name, why))
    local state = flow.cpu.state
    print(("    at %.2f s: PC=%04X A=%02X X=%02X Y=%02X S=%02X"):format(flow.seconds(),
        state.CURPC.value, state.A.value, state.X.value, state.Y.value, state.SP.value & 0xFF))
    print("    screenshot: " .. flow.screenshot("failure-" .. failures))
    local command = ""
    for _, setting in ipairs(SETTINGS) do
        if (os.getenv(setting) or "") ~= "" then
            command = ("%s%s='%s' "):format(command, setting, os.getenv(setting))
        end
    end
    print(("    repeat: %smame/scenario %s"):format(command, os.getenv("SCENARIO")))
end

-- MAME often crashes on its own way out after a script has run, so we never take that way.
local function finish()
    io.stdout:flush()
    os.exit(failures == 0 and 0 or FAILED_STATUS)
end

-- The handler for xpcall around whatever MAME calls: it would ignore an error, and run on.
function flow.abandon(message)
    report_failure(current_test, debug.traceback(tostring(message), 2):gsub("\n\t%[C%]: in function 'xpcall.*", ""))
    finish()
end

-- A copy of a list of callbacks less one, which is safe while the list is being called.
function flow.without(callbacks, unwanted)
    local kept = {}
    for _, callback in ipairs(callbacks) do
        kept[#kept + 1] = callback ~= unwanted and callback or nil
    end
    return kept
end

-- Reports one result and goes on. `why` is a format, used on failure.
function flow.check(name, passed, why, ...)
    if passed then
        print("ok " .. name)
    else
        report_failure(name, (why or "it is not so"):format(...))
    end
    return passed
end

function flow.check_equal(name, got, expected)
    return flow.check(name, got == expected, "got %s, expected %s", got, expected)
end

function flow.check_between(name, got, least, most)
    return flow.check(name, got >= least and got <= most, "got %s, expected %s to %s", got, least, most)
end

-- Reports `body` as one result, unless a check fails in it. An error or a timeout ends the scenario.
function flow.test(name, body)
    local outer, failures_before = current_test, failures
    current_test = name
    body()
    current_test = outer
    if failures == failures_before then
        print("ok " .. name)
    end
end

-- Reports a test that cannot be run here, and what it lacks.
function flow.skip(name, why)
    print(("skip %s: %s"):format(name, why))
end

function flow.wait_fields(count)
    for _ = 1, count or 1 do
        coroutine.yield()
    end
end

function flow.wait(seconds)
    local deadline = flow.seconds() + seconds
    repeat
        flow.wait_fields(1)
    until flow.seconds() >= deadline
end

-- Polls once a field until `condition` gives a value, and returns that. 30 s by default.
function flow.wait_for(what, condition, seconds)
    seconds = seconds or 30
    local deadline = flow.seconds() + seconds
    while true do
        local value = condition()
        if value then
            return value
        elseif flow.seconds() > deadline then
            error(("waited %g s for %s"):format(seconds, what), 2)
        end
        flow.wait_fields(1)
    end
end

-- Checks that `read`, polled once a field, comes to give `expected` within the time, 1 s by default.
function flow.check_becomes(name, read, expected, seconds)
    local deadline, got = flow.seconds() + (seconds or 1)
    repeat
        flow.wait_fields(1)
        got = read()
    until got == expected or flow.seconds() > deadline
    return flow.check_equal(name, got, expected)
end

-- Calls back at the end of every field, until the returned function is called.
function flow.each_field(callback)
    table.insert(field_watchers, callback)
    return function()
        field_watchers = flow.without(field_watchers, callback)
    end
end

function flow.start(body)
    io.stdout:setvbuf("line")
    local woke
    local scenario = coroutine.create(function()
        xpcall(body, flow.abandon)
    end)
    debug.sethook(scenario, function()
        assert(os.clock() - woke < BUSY_LIMIT, "the script is looping without waiting")
    end, "", 10000000)
    local function resume()
        woke = os.clock()
        assert(coroutine.resume(scenario))
        if coroutine.status(scenario) == "dead" then
            finish()
        end
    end
    emu.register_frame_done(function()
        for _, callback in ipairs(field_watchers) do
            xpcall(callback, flow.abandon)
        end
        xpcall(resume, flow.abandon)
    end)
    resume()
end

return flow
