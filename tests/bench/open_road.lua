-- `make bench`: the pictures of each circuit's first lap of practice, with no other car but the ghost.

local laps = require("laps")
local menus = require("menus")
local robot = require("robot")

local slowest, pictures, late, full_detail = math.huge, 0, 0, 0
for _, circuit in ipairs(laps.circuits()) do
    robot.drive_next_outing()
    menus.start({ mode = "practice", circuit = circuit })
    local lap = laps.rates_until(laps.wait_for_lap_end)
    menus.retire()
    slowest, pictures = math.min(slowest, lap.fps), pictures + lap.pictures
    late = late + lap.pictures * lap.percent_late
    full_detail = full_detail + lap.pictures * lap.percent_full_detail
end
print(("fps_open_road %.2f"):format(slowest))
print(("percent_late_open_road %.1f"):format(late / pictures))
print(("percent_full_detail_open_road %.1f"):format(full_detail / pictures))
