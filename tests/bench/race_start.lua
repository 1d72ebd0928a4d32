-- `make readme-pictures`: an animation of the start of a race, and a screenshot from its first lap.

local bbc = require("bbc")
local laps = require("laps")

local LEAD_IN_LAMPS, ANIMATION_SECONDS, SCREENSHOT_SECONDS = 2, 15, 14.7
local AREA = "640x320+0+112" -- of a screenshot: the view, the dashboard and some sky
local HUNDREDTHS_A_FIELD = 2

laps.line_up(laps.circuits()[1])
bbc.wait_for("the lights", function()
    return bbc.peek("race_lights") >= LEAD_IN_LAMPS
end)

-- One frame for each of the game's pictures, shown for as long as the game showed it.
local command, count, still = { "convert" }, 0, nil
local shown, fields, frame = nil, 0, nil
while bbc.peek16("race_clock") < ANIMATION_SECONDS * 50 do
    local counter = bbc.peek("frames_shown")
    bbc.wait_fields(1)
    fields = fields + 1
    if counter ~= shown then
        if frame then
            table.move({ "-delay", fields * HUNDREDTHS_A_FIELD, frame }, 1, 3, #command + 1, command)
        end
        count = count + 1
        shown, fields, frame = counter, 0, ("%s[%s]"):format(bbc.screenshot(count), AREA)
        still = bbc.peek16("race_clock") <= SCREENSHOT_SECONDS * 50 and frame or still
    end
end

table.move({ "+repage", "-layers", "Optimize", "-strip", "docs/images/race-start.gif" }, 1, 5, #command + 1, command)
bbc.shell(table.unpack(command))
bbc.shell("convert", still, "+repage", "-strip", "docs/images/race.png")
