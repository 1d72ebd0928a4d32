-- `make readme-pictures`: one screenshot of each circuit, side by side.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")
local robot = require("robot")

local SEGMENTS = { 111, 76, 118, 181, 34, 153 } -- where each is seen from, in practice
local AREA = "640x192+0+128" -- of a screenshot: the view and some sky

local command = { "montage" }
for _, circuit in ipairs(laps.circuits()) do
    robot.drive_next_outing()
    menus.start({ mode = "practice", circuit = circuit })
    bbc.wait_for("the place", function()
        return bbc.peek("race_lap") > 0 and bbc.peek16("player_segment") == SEGMENTS[circuit]
    end, 120)
    table.insert(command, ("%s[%s]"):format(bbc.screenshot(circuit), AREA))
    menus.retire()
end
table.move({ "-tile", "2x", "-geometry", "+2+2", "-strip", "PNG8:docs/images/places.png" }, 1, 6, #command + 1, command)
bbc.shell(table.unpack(command))
