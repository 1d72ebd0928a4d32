-- Watches a race and then its replay, and compares them.

local bbc = require("bbc")
local menus = require("menus")

local replays = {}
local layout = bbc.layout
local RESULTS_BYTES = layout.OUTING_BYTES - layout.OUTING_ORDER
local FIELD = { "car_segment_low", "car_segment_high", "car_progress", "car_line", "car_speed", "car_status",
    "car_yaw" }
local WORDS = { "player_line", "player_heading", "forward_velocity", "random_state", "race_clock", "lap_clock" }

local function state()
    local parts = { bbc.read(bbc.outing("order"), RESULTS_BYTES), bbc.read("player_damage", 1) }
    for _, name in ipairs(FIELD) do
        parts[#parts + 1] = bbc.read(name, layout.CARS)
    end
    for _, name in ipairs(WORDS) do
        parts[#parts + 1] = bbc.read(name, 2)
    end
    return table.concat(parts)
end

-- The state before each tick of the last race, and after them all; and how far a replay has matched it.
local race, matched, fault = {}, 0, nil

local function is_replay()
    return bbc.peek(bbc.outing("mode")) == layout.MODE_REPLAY
end

local function compare()
    matched = matched + 1
    fault = fault or state() ~= race[matched] and ("the replay differs before tick %d"):format(matched)
end

bbc.on_engine_entry(function()
    matched, fault = 0, nil
    race = is_replay() and race or {}
end)
bbc.on_execute("race_tick", function()
    if is_replay() then
        compare()
    else
        race[#race + 1] = state()
    end
end)
bbc.on_execute("recorder_stop", function()
    race[#race + 1] = state()
end)
bbc.on_execute("video_stop", function()
    if is_replay() then
        compare()
    end
end)

function replays.race_ticks()
    return #race - 1
end

function replays.ticks_played()
    return matched
end

-- The bytes of tape that the race has used so far.
function replays.tape_used()
    local later_banks = bbc.peek("tape_bank")
    local later_bytes = layout.BANK_END - layout.LATER_TAPE_START
    return bbc.peek16("tape_place") - layout.BANK_SPARE_START - layout.REPLAY_BYTES + later_banks * later_bytes
end

-- From the result page. `start` may stand in for the key.
function replays.start(start)
    menus.wait()
    replays.result_page = bbc.text()
    assert(replays.result_page:find("R,] replay", 1, true), replays.result_page);
    (start or bbc.press)("R")
    bbc.wait_for("the replay", bbc.driving, 20)
    bbc.wait_for_calls("remote_read", 3)
end

-- Presses a key for long enough, however slow the pictures are.
function replays.press(key)
    for _, down in ipairs({ true, false }) do
        bbc.set_key(key, down)
        bbc.wait_for_calls("remote_read", 2)
    end
end

-- Waits for the way back, and checks the replay and the page. Returns how many ticks it played.
function replays.finish(seconds)
    bbc.wait_for("the replay to end", function() return not bbc.in_engine() end, seconds)
    assert(not fault, fault)
    menus.wait()
    assert(bbc.text() == replays.result_page, bbc.text())
    return matched - 1
end

-- Drives the next race by presses and jerks at random, which use a great deal of tape.
function replays.thrash()
    return bbc.on_execute("recorder_tick", function()
        bbc.poke("input_keys", math.random(0, 255))
        bbc.poke("input_stick_x", math.random(-127, 127))
        bbc.poke("input_stick_y", math.random(-127, 127))
    end)
end

return replays
