-- A stopped race as a stage: takes the cars, signs and scenery out of the view, and puts back chosen ones.
-- What a thing looks like is then the difference that it makes to the picture.

local bbc = require("bbc")
local cockpit = require("cockpit")
local driving = require("driving")
local scenery = require("scenery")
local world = require("world")

local stage = {}
local CARS, RING_SIZE, SECTION_POSTS, RTS = 20, 64, 0x10, 0x60
local PICTURES_TO_DISPLAY = 3 -- the one under way, a new one, and the delay in MAME's bitmap
local BORROWED = { mode_tick = 1, ring_flags = RING_SIZE, car_ahead = CARS, car_behind = CARS, car_line = CARS,
    car_progress = CARS, car_segment_low = CARS, car_segment_high = CARS, player_heading = 2, player_line = 2,
    judge_last_picture = 1, paint_dash = 1, paint_rails = 1 }
local layout = bbc.layout
local SCENERY, LOOK = scenery.START, scenery.LOOK
BORROWED[SCENERY] = layout.VIEW_B_START - SCENERY

-- Holds a level of detail, whatever the pictures cost.
function stage.hold_detail(level)
    bbc.poke("judge_last_picture", RTS)
    bbc.wait_for_calls("judge_last_picture", 1, 1)
    bbc.poke("detail", level)
end

-- Keeps full detail from the first picture of each outing.
function stage.never_shed()
    return bbc.on_execute("mode_start", function()
        bbc.poke("judge_last_picture", RTS)
    end)
end

-- Leaves plain ground under a plain sky, so that whatever is black is road.
local function clear_scenery()
    bbc.poke("paint_dash", RTS)
    bbc.poke("paint_rails", RTS)
    bbc.write(scenery.THINGS, ("\0"):rep(bbc.peek(SCENERY + layout.SCENERY_CELLS)))
    bbc.write(LOOK + layout.LOOK_GROUND_INKS, ("\xFF"):rep(4))
    local sky = bbc.read(LOOK + layout.LOOK_SKY_INK, 1)
    bbc.write(LOOK + layout.LOOK_TILES, sky:rep(layout.SKYLINE_ROWS * layout.SKYLINE_TILES))
end

-- Shows just these rivals, which are given nearest first.
function stage.show_cars(drivers)
    local player = bbc.peek("player")
    local last = player
    for _, driver in ipairs(drivers) do
        bbc.poke("car_ahead", driver, last)
        last = driver
    end
    bbc.poke("car_ahead", player, last)
    bbc.poke("car_behind", player, player)
end

-- Moves a rival to a place as world.lua gives them.
function stage.move_car(driver, along, across)
    local segment = (bbc.peek16("player_segment") + math.floor(along)) % bbc.peek16("lap_segments")
    bbc.poke("car_segment_low", segment, driver)
    bbc.poke("car_segment_high", segment >> 8, driver)
    bbc.poke("car_progress", math.floor(along % 1 * 256), driver)
    bbc.poke("car_line", 128 + math.floor(across / world.LINE_STEP), driver)
end

local function ring_slot(along)
    return (bbc.peek("player_slot") + along) % RING_SIZE
end

local flags_before

-- Shows the sign that the engine had for a segment, or one of another kind in its place. Kind 0 is none.
function stage.show_sign(along, kind)
    local slot = ring_slot(along)
    kind = kind or flags_before:byte(slot + 1) & world.SECTION_SIGN
    bbc.poke("ring_flags", bbc.peek("ring_flags", slot) & ~world.SECTION_SIGN | kind, slot)
end

-- Stops the race and empties the view for `body`, which gets the rivals ahead, nearest first. The race
-- then goes on as it was.
function stage.borrow(body)
    local before = { mode_tick = bbc.read("mode_tick", 1) }
    cockpit.freeze()
    for place, length in pairs(BORROWED) do
        before[place] = before[place] or bbc.read(place, length)
    end
    local rivals, driver = {}, bbc.peek("player")
    for place = 1, CARS - 1 do
        driver = bbc.peek("car_ahead", driver)
        rivals[place] = driver
    end
    flags_before = before.ring_flags
    bbc.write("ring_flags", (flags_before:gsub(".", function(flags)
        return string.char(flags:byte() & ~(world.SECTION_SIGN | SECTION_POSTS))
    end)))
    stage.show_cars({})
    stage.hold_detail(0)
    clear_scenery()
    body(rivals)
    for place, bytes in pairs(before) do
        bbc.write(place, bytes)
    end
end

-- The picture once it shows the stage as it is now, and the horizon has come to rest.
function stage.picture()
    local horizon, steady = nil, 0
    local stop = bbc.on_execute("picture_paint", function()
        steady, horizon = bbc.peek("ground_top") == horizon and steady + 1 or 0, bbc.peek("ground_top")
    end)
    bbc.wait_for("new pictures", function()
        return steady > PICTURES_TO_DISPLAY
    end, 4)
    stop()
    return bbc.picture()
end

-- Where the view differs between two pictures: nil, or { left, right, top, bottom, pixels }. The right
-- and bottom lie just outside, and `pixels` gives the first picture's colours, by line * WIDTH + pixel.
function stage.difference(with, without)
    local box = { left = math.huge, right = 0, top = math.huge, bottom = 0, pixels = {} }
    for y = 0, driving.VIEW_LINES - 1 do
        local line = driving.VIEW_TOP + y
        for x = 0, with.line(line) == without.line(line) and -1 or driving.WIDTH - 1 do
            if with.colour(x, line) ~= without.colour(x, line) then
                box.pixels[y * driving.WIDTH + x] = with.colour(x, line)
                box.left, box.right = math.min(box.left, x), math.max(box.right, x + 1)
                box.top, box.bottom = math.min(box.top, y), y + 1
            end
        end
    end
    return next(box.pixels) and box
end

-- The difference that one of the engine's routines makes. Taking a car or a sign off the stage would not
-- do, since the road is walked in shorter steps beside one, and so may move by a pixel.
function stage.drawn_by(routine)
    local with, opcode = stage.picture(), bbc.peek(routine)
    bbc.poke(routine, RTS)
    local without = stage.picture()
    bbc.poke(routine, opcode)
    return stage.difference(with, without)
end

return stage
