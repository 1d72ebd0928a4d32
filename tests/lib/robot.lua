-- Drivers for the player's car, in the engines that players get.

local bbc = require("bbc")

local robot = {}
local FULL, HALF_TURN, RING_MASK = 127, 0x8000, bbc.layout.RING_MASK

local function hex(place, length)
    return (bbc.read(place, length):gsub(".", function(byte) return ("%02x"):format(byte:byte()) end))
end

-- Drives the next outing by keys, well and through traffic. tests/simulation/robot.c drives it first
-- on the host, so nothing else may touch the race. MAME's keys change only between fields, so the
-- keyboard scan's result is set in their place: just before the tick, or before the routine given.
function robot.drive_next_outing(before)
    local keys, tick, stops = "", 0, nil
    stops = {
        bbc.on_execute("mode_start", function()
            keys = bbc.shell("build/tests/simulation_robot", hex("outing", bbc.layout.OUTING_BYTES),
                hex("circuit", bbc.layout.CIRCUIT_BYTES))
        end),
        bbc.on_execute(before or "mode_tick", function()
            tick = tick + 1
            bbc.poke("input_keys", tonumber(keys:sub(2 * tick - 1, 2 * tick), 16) or 0)
        end),
        bbc.on_execute("video_stop", function()
            for _, stop in ipairs(stops) do
                stop()
            end
        end),
    }
end

-- From wherever the car is, follows the middle of the road slowly by the stick, blind to other cars.
-- `direction` is 1, or -1 for the wrong way. Returns a function that lets go.
-- A race that is to be replayed needs the joystick on, and the stick set at the label "recorder_tick".
function robot.follow_road(direction, label)
    local SPEED = 30
    local stop = bbc.on_execute(label or "mode_tick", function()
        local road = bbc.peek("ring_heading", bbc.peek("player_slot") + (direction > 0 and 2 or -1) & RING_MASK)
        local aside = math.max(-128, math.min(128, bbc.peek16_signed("player_line") - 128))
        local wanted = road * 256 + (direction > 0 and 0 or HALF_TURN) + aside * 40 * direction
        local off = (wanted - bbc.peek16("player_heading") + HALF_TURN & 0xFFFF) - HALF_TURN
        bbc.poke("input_stick_x", math.max(-FULL, math.min(FULL, off // 40)))
        bbc.poke("input_stick_y", bbc.peek("player_speed") < SPEED - math.min(16, math.abs(off) // 300) and 80 or -40)
    end)
    return function()
        stop()
        if bbc.in_engine() and not label then
            bbc.poke("input_stick_x", 0)
            bbc.poke("input_stick_y", 0)
        end
    end
end

return robot
