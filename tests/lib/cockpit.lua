-- What the cockpit's scenarios share.

local bbc = require("bbc")
local driving = require("driving")

local cockpit = {}
local RTS = 0x60
local REDRAW_PICTURES = 13

-- Waits until the engine has made a whole scan of the keyboard as it is now, and acted on it.
function cockpit.wait_for_scan()
    bbc.wait_for_calls("keyboard_scan", 2, 1)
end

function cockpit.tap(action)
    bbc.hold(driving.key(action))
    cockpit.wait_for_scan()
    bbc.release(driving.key(action))
    cockpit.wait_for_scan()
end

-- Waits until every instrument has had its turn to be redrawn, however slow the pictures are.
function cockpit.wait_for_redraw()
    bbc.wait_for_calls("dashboard_update", REDRAW_PICTURES, 3)
end

-- Stops the simulation, and nothing else, so that a scenario can set any state for the cockpit.
function cockpit.freeze()
    bbc.poke("mode_tick", RTS)
    bbc.wait_for_calls("mode_tick", 1, 1)
end

function cockpit.wait_for_green()
    bbc.wait_for("the green light", function() return bbc.peek16("race_clock") > 0 end)
end

return cockpit
