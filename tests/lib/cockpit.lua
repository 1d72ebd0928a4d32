-- What the cockpit's scenarios share.

local bbc = require("bbc")

local cockpit = {}
local RTS = 0x60

cockpit.KEYS = { "left", "right", "throttle", "brake", "gear_up", "gear_down", "clutch", "starter", "pause", "sound" }

-- The key number that outing.keys has for an action.
function cockpit.key(action)
    for index, name in ipairs(cockpit.KEYS) do
        if name == action then
            return bbc.peek(bbc.outing("keys"), index - 1)
        end
    end
    error("no action " .. action)
end

-- Holds a key for long enough for the slowest picture to pass.
function cockpit.tap(action)
    bbc.hold(cockpit.key(action))
    bbc.wait(0.2)
    bbc.release(cockpit.key(action))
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
