-- On every circuit, the autopilot laps among 19 rivals without leaving the road, and pictures come fast.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")

local LEAST_FPS_START, LEAST_FPS_LAP, LONGEST_FRAME_MS = 16.2, 21.4, 80
local ROAD_WIDTH = 256 -- in line steps

for _, circuit in ipairs(laps.circuits()) do
    local name = menus.circuit_name(circuit)
    local left_at
    laps.line_up(circuit)
    local stop = bbc.on_execute("race_tick", function()
        local line = bbc.peek16_signed("player_line")
        left_at = left_at or (line < 0 or line >= ROAD_WIDTH) and bbc.peek16("player_segment")
    end)
    local lap = laps.measure()
    stop()
    bbc.check(name .. ": the autopilot keeps to the road", not left_at, "it left at segment %s", left_at)
    bbc.check_between(name .. ": pictures a second at the start", lap.fps_start, LEAST_FPS_START, 25.5)
    bbc.check_between(name .. ": pictures a second over a lap", lap.fps_lap, LEAST_FPS_LAP, 25.5)
    bbc.check_between(name .. ": the slowest picture, in ms", lap.worst_frame_ms, 39, LONGEST_FRAME_MS)
    menus.retire()
end
