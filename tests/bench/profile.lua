-- `make profile`: cycles a picture, over the start of a race or its whole first lap.

local bbc = require("bbc")
local laps = require("laps")
local profiler = require("profiler")

local spans = {
    start = function()
        bbc.wait(laps.START_SECONDS)
    end,
    lap = laps.wait_for_lap_end,
}
local span = assert(spans[os.getenv("SPAN")], "SPAN is start or lap")

laps.line_up(laps.circuits()[1])
laps.wait_for_green()
local pictures = 0
laps.on_picture(function()
    pictures = pictures + 1
end)
local stop = profiler.start()
span()
local cycles_at = stop()
for grouping in os.getenv("BY"):gmatch("%a+") do
    profiler.report(cycles_at, pictures, grouping)
end
