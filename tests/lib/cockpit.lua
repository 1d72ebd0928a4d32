-- What the cockpit's scenarios share.

local bbc = require("bbc")
local driving = require("driving")

local cockpit = {}
local RTS = 0x60

-- Holds a key for long enough for the slowest picture to pass.
function cockpit.tap(action)
    bbc.hold(driving.key(action))
    bbc.wait(0.2)
    bbc.release(driving.key(action))
    bbc.wait(0.2)
end

-- Stops the simulation, and nothing else, so that a scenario can set any state for the cockpit.
function cockpit.freeze()
    bbc.poke("race_tick", RTS)
    bbc.wait_fields(2)
end

function cockpit.wait_for_green()
    bbc.wait_for("the green light", function() return bbc.peek16("race_clock") > 0 end)
end

return cockpit
