-- The delay from a steering key to the first 3D picture that shows it, on an open road. The same
-- stretch of practice is driven with and without the key, and pictures of the same tick are compared.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")

local KEY_TICK, LAST_TICK = 75, 90
local LEFT, RIGHT, THROTTLE = 0, 1, 2 -- bits of input_keys
local CRTC_VALUE, SECOND_VIEW_BIT, VIEW_DISTANCE = 0xFE01, 0x04, 0x2000
local NEAR_BYTES = 24 * 40 -- the lowest lines; further off, two runs may shed different scenery
local FLIP_TO_VIEW_SECONDS = 200 * 64e-6 -- the beam takes this many lines to finish the view

-- Returns the pictures by tick, and when the last scan of the keyboard that missed the key began.
local function drive(steering_key)
    local tick, missed, projected, pictures, view = 0, nil, {}, {}, nil
    local stops = {
        bbc.on_execute("controls_read", function()
            tick = tick + 1
            missed = tick == KEY_TICK and bbc.seconds() or missed
        end),
        -- MAME's keys change between fields, so the keyboard scan's result is set in their place.
        bbc.on_execute("mode_tick", function()
            bbc.poke("input_keys", 1 << THROTTLE | (steering_key and tick > KEY_TICK and 1 << steering_key or 0))
        end),
        bbc.on_execute("picture_project", function()
            table.insert(projected, tick)
        end),
        bbc.on_write(CRTC_VALUE, 1, function(_, value)
            view = bbc.address("__VIEW_A_START__") + (value & SECOND_VIEW_BIT ~= 0 and VIEW_DISTANCE or 0)
        end),
        laps.on_picture(function()
            pictures[table.remove(projected, 1)] = { seconds = bbc.seconds() + FLIP_TO_VIEW_SECONDS,
                bytes = bbc.read(view, bbc.address("__VIEW_A_SIZE__")):sub(-NEAR_BYTES) }
        end),
    }
    menus.start({ mode = "practice", circuit = 1 })
    bbc.wait_for("the end of the stretch", function()
        return tick > LAST_TICK
    end)
    for _, stop in ipairs(stops) do
        stop()
    end
    menus.retire()
    return pictures, missed
end

-- In milliseconds, for a key that goes down at the worst moment, and the slower of left and right.
return function()
    local straight, worst = drive(nil), 0
    for _, steering_key in ipairs({ LEFT, RIGHT }) do
        local steered, missed = drive(steering_key)
        local tick = KEY_TICK - 10
        repeat
            tick = tick + 1
            assert(tick < LAST_TICK, "steering does not change the picture")
        until straight[tick] and steered[tick] and straight[tick].bytes ~= steered[tick].bytes
        assert(tick > KEY_TICK, "the pictures differ before the key")
        worst = math.max(worst, steered[tick].seconds - missed)
    end
    return worst * 1000
end
