-- On every circuit, a keyboard driver laps among 19 rivals without leaving the road, and pictures come fast.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")
local shedding = require("shedding")
local steering_delay = require("steering_delay")

-- Each is just under what `make bench` gives: pictures a second at the start and over the lap. A circuit
-- that is not one of ours is held to the slowest of them.
local FLOORS = {
    ["Larkdown"] = { start = 23.5, lap = 24.3 },
    ["Harrier Field"] = { start = 23.5, lap = 24.65 },
    ["Crag Tor"] = { start = 23.5, lap = 23.6 },
    ["Quayside"] = { start = 23.75, lap = 24.4 },
    ["King's Mile"] = { start = 23.25, lap = 24.65 },
    ["Blackmoor"] = { start = 23.5, lap = 24.4 },
}
local ANY_CIRCUIT = { start = 23.25, lap = 23.6 }
local SLOWEST_PICTURE_MS = 60
local ROAD_WIDTH = 256 -- in line steps

bbc.check_between("a key shows on the screen within 100 ms", steering_delay(), 40, 100)

for _, circuit in ipairs(laps.circuits()) do
    local name = menus.circuit_name(circuit)
    local floor, left_at = FLOORS[name] or ANY_CIRCUIT, nil
    laps.line_up(circuit)
    local stop = bbc.on_execute("mode_tick", function()
        local line = bbc.peek16_signed("player_line")
        left_at = left_at or (line < 0 or line >= ROAD_WIDTH) and bbc.peek16("player_segment")
    end)
    local stop_watching = shedding.watch()
    local lap = laps.measure()
    local fault, lacking = stop_watching()
    stop()
    bbc.check(name .. ": shedding detail drops no near car or board, and nothing pops", not fault and lacking > 0,
        "%s, in %d pictures that lacked something", fault, lacking)
    bbc.check(name .. ": the driver keeps to the road", not left_at, "it left at segment %s", left_at)
    bbc.check_between(name .. ": pictures a second at the start", lap.fps_start, floor.start, 25.5)
    bbc.check_between(name .. ": pictures a second over a lap", lap.fps_lap, floor.lap, 25.5)
    bbc.check_between(name .. ": the slowest picture, in ms", lap.worst_frame_ms, 39, SLOWEST_PICTURE_MS)
    menus.retire()
end
