-- `make edition-pictures`: the same moments of three races, in whichever edition this machine runs.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")

local MOMENTS = { { "Larkdown", 14.7 }, { "Crag Tor", 21 }, { "Quayside", 13.6 } } -- seconds into the race
local AREA = "640x288+0+136" -- of a screenshot: the view, the dashboard and some sky

local command = { "convert" }
for number, moment in ipairs(MOMENTS) do
    laps.line_up(moment[1])
    bbc.wait_for("the moment", function()
        return bbc.peek16("race_clock") >= moment[2] * 50
    end, 40)
    table.insert(command, ("%s[%s]"):format(bbc.screenshot(number), AREA))
    menus.retire()
end
table.move({ "+repage", "-append", ("build/edition-%s.png"):format(bbc.edition) }, 1, 3, #command + 1, command)
bbc.shell(table.unpack(command))
