-- Replays the recorded race in the game, from the trace that the host's replay leaves.
--
--     local race = recorded_race.start()     -- from power-on, or any page of the menus
--     bbc.wait_for("the flag", race.is_over, race.seconds)
--
-- race.tick counts the ticks begun, of race.ticks. race.difference is nil, or says where the
-- game's state first differed from the host's.

local bbc = require("bbc")
local menus = require("menus")

local TICKS_A_SECOND, END_RETIRED = 25, 2

local recorded_race = {}

local BYTE_OF_DIGITS = {}
for byte = 0, 255 do
    BYTE_OF_DIGITS[("%02x"):format(byte)] = string.char(byte)
end

local function from_hex(hex)
    return (hex:gsub("..", BYTE_OF_DIGITS))
end

local function to_hex(bytes)
    return ("%02x"):rep(#bytes):format(bytes:byte(1, -1))
end

-- Returns the trace's named lines, and its ticks in order.
local function read_trace(name)
    local trace = {}
    for line in io.lines("build/tests/" .. name .. ".trace") do
        local kind, rest = line:match("^(%a+) (.*)$")
        trace[kind == "tick" and #trace + 1 or kind] = rest
    end
    return trace
end

local function first_difference(variables, expected)
    local position = 1
    for _, variable in ipairs(variables) do
        local got = bbc.read(variable.address, variable.size)
        local wanted = expected:sub(position, position + #got - 1)
        if got ~= wanted then
            return ("%s is %s, and on the host %s"):format(variable.label, to_hex(got), to_hex(wanted))
        end
        position = position + #got
    end
end

-- With options.compare == false it only drives, which is quicker. options.trace names another of
-- the host's traces, and options.mode its mode as menus.start takes it.
function recorded_race.start(options)
    options = options or {}
    local trace = read_trace(options.trace or "recorded_race")
    local race = { tick = 0, ticks = #trace, seconds = #trace / TICKS_A_SECOND + 10 }
    local mode, over, stops = options.mode or "race", false, nil

    local variables = {}
    for label, size in trace.state:gmatch("(%S+):(%d+)") do
        local address = label == "results" and bbc.outing("to_beat") or bbc.address(mode .. "." .. label)
        table.insert(variables, { label = label, address = address, size = tonumber(size) })
    end

    local function compare(expected)
        if not race.difference and options.compare ~= false then
            local difference = first_difference(variables, from_hex(expected))
            race.difference = difference and ("after %d ticks, %s"):format(race.tick, difference)
        end
    end

    -- The keys, the volume and the stick's set-up stay this machine's own.
    local function set_up()
        local described, start = from_hex(trace.outing), bbc.address("outing")
        bbc.write(start, described:sub(1, bbc.outing("volume") - start))
        bbc.write(bbc.outing("gearing"), described:sub(bbc.outing("gearing") - start + 1))
        bbc.write("circuit", from_hex(trace.circuit))
    end

    local function begin_tick()
        local line = trace[race.tick + 1]
        if not line then
            race.difference = race.difference or "the race went on after the host's had ended"
            over = true
            return
        end
        local expected, aids, keys, stick_x, stick_y = line:match("(%x+) (%S+) (%S+) (%S+) (%S+)")
        compare(expected)
        bbc.poke("aids", tonumber(aids))
        bbc.poke("input_keys", tonumber(keys))
        bbc.poke("input_stick_x", tonumber(stick_x) & 0xFF)
        bbc.poke("input_stick_y", tonumber(stick_y) & 0xFF)
        race.tick = race.tick + 1
        if trace.retires and race.tick == race.ticks then
            bbc.poke(bbc.outing("end"), END_RETIRED)
        end
    end

    local function finish()
        compare(trace["end"])
        over = true
        for _, stop in ipairs(stops) do
            stop()
        end
    end

    function race.is_over()
        return over
    end

    stops = {
        bbc.on_execute("mode_start", set_up),
        bbc.on_execute("mode_tick", begin_tick),
        bbc.on_execute("video_stop", finish),
    }
    menus.start({ mode = mode })
    return race
end

return recorded_race
