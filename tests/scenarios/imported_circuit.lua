-- A survey of a hilly lap that crosses itself is imported, and the autopilot laps the result.
-- SURVEY=file tries another, in any format that imports.

local bbc = require("bbc")
local flow = require("bbc.flow")
local laps = require("laps")
local front = require("front")
local menus = require("menus")

local function figure_of_eight()
    local rows, path = { "x,y,height" }, flow.output .. "/Eight.csv"
    for point = 0, 299 do
        local round = 2 * math.pi * point / 300 + 1.4
        local x = 260 * math.cos(round)
        local y = (110 + 60 * math.cos(round)) * math.sin(2 * round) + 14 * math.sin(7 * round)
        table.insert(rows, ("%.2f,%.2f,%.2f"):format(x, y, 9 * math.sin(round)))
    end
    bbc.save_host_file(path, table.concat(rows, "\n"))
    return path
end

local source = flow.output .. "/imported.circuit"
bbc.save_host_file(source, bbc.shell("build/circuit", "import", os.getenv("SURVEY") or figure_of_eight()))
local road = front.replace_first_circuit(source):sub(1, bbc.layout.CIRCUIT_SCENERY)

menus.start({ mode = "demo", class = "amateur", laps = 3 })
bbc.check_equal("the engine has the imported circuit", bbc.read("circuit", #road) == road, true)
local widest = 0 -- line steps from the middle of the road
bbc.on_execute("mode_tick", function()
    widest = math.max(widest, math.abs(bbc.peek16_signed("player_line") - 127.5))
end)
laps.wait_for_green()
laps.wait_for_lap_end()
bbc.check_between("the autopilot laps an imported circuit without leaving the road", widest, 1, 127.5)
