-- Each circuit is a place of its own, whose ground shows speed and whose barrier can be seen.

local bbc = require("bbc")
local cockpit = require("cockpit")
local driving = require("driving")
local laps = require("laps")
local menus = require("menus")
local scenery = require("scenery")
local stage = require("stage")
local world = require("world")

local layout = bbc.layout
local TOP, WIDTH, HORIZON = driving.VIEW_TOP, driving.WIDTH, driving.VIEW_LINES - 36
local SKYLINE_LINES, PIXEL_BYTES = 2 * layout.SKYLINE_ROWS, 4
local BARRIER = 21 -- metres from the middle of the road
local PROGRESS_IN_A_FIFTH_OF_A_SECOND = 5 / 1.313 -- for each mile an hour

local function count(box)
    local pixels = 0
    for _ in pairs(box and box.pixels or {}) do
        pixels = pixels + 1
    end
    return pixels
end

local function horizon()
    return TOP + bbc.peek("ground_top") // 4 + driving.VIEW_LINES - 56
end

-- Its colours from the top of the screen to the skyline, which must each fill whole lines.
local function sky_colours(picture)
    local colours = {}
    for y = 0, horizon() - SKYLINE_LINES - 2 do
        local plain = picture.line(y) == picture.line(y):sub(1, PIXEL_BYTES):rep(WIDTH)
        local colour = plain and picture.colour(0, y) or "ragged"
        colours[#colours + 1] = colour ~= colours[#colours] and colour or nil
    end
    return colours
end

local function skyline(picture, first, pixels)
    local lines = {}
    for y = horizon() - SKYLINE_LINES, horizon() - 3 do
        table.insert(lines, picture.line(y):sub(first * PIXEL_BYTES + 1, (first + pixels) * PIXEL_BYTES))
    end
    return table.concat(lines)
end

-- Puts the car so many progress steps on from a place in the ring.
local function mover()
    local slot, segment = bbc.peek("player_slot"), bbc.peek16("player_segment")
    return function(progress)
        bbc.poke("player_slot", slot + progress // 256 & layout.RING_MASK)
        bbc.poke16("player_segment", segment + progress // 256)
        bbc.poke("player_progress", progress)
    end
end

local function fewest_pixels_changed()
    local move, fewest = mover(), math.huge
    for _, mph in ipairs({ 90, 120, 150 }) do
        for start = 0, 384, 128 do
            move(start)
            local before = stage.picture()
            move(start + math.floor(mph * PROGRESS_IN_A_FIFTH_OF_A_SECOND))
            fewest = math.min(fewest, count(stage.difference(stage.picture(), before)))
        end
    end
    move(0)
    return fewest
end

-- Whether a pixel of the box lies on the barrier, that far along the road and to that side.
local function is_on_barrier(box, along, side)
    local x, y = world.scene().project(along, side * BARRIER, 0.4)
    for line = math.floor(y) - 2, y + 2 do
        if box and box.pixels[line * WIDTH + math.floor(x)] then
            return true
        end
    end
    return false
end

local function straighten_road()
    bbc.write("ring_heading", string.char(bbc.peek("player_heading", 1)):rep(layout.RING_MASK + 1))
    bbc.write("ring_slope", ("\0"):rep(layout.RING_MASK + 1))
    bbc.write("ring_flags", ("\0"):rep(layout.RING_MASK + 1))
    for array = 1, 2 do -- the circuit's headings and slopes, which world.lua reads
        local value = array == 1 and bbc.peek("player_heading", 1) or 0
        bbc.write(layout.CIRCUIT_START + layout.CIRCUIT_LENGTH + array * 148, string.char(value):rep(148))
    end
    bbc.poke("player_heading", 0)
end

local function check_barrier(name)
    local rails = stage.drawn_by("paint_rails")
    bbc.check(name .. ": both barriers are seen from the road",
        is_on_barrier(rails, 8, 1) and is_on_barrier(rails, 8, -1), "%d pixels", count(rails))
    local heading = bbc.peek16("player_heading")
    bbc.poke16("player_heading", heading + 30 * 256)
    bbc.check(name .. ": so is the one that the car points at", is_on_barrier(stage.drawn_by("add_barrier"), 4, -1),
        "it is not")
    bbc.poke16("player_heading", heading)
end

-- The nearest road is highest on the screen just after a segment's start, in a dip, under braking.
local function check_nearest_road()
    bbc.poke("player_progress", 0)
    bbc.poke("player_pitch", -12)
    bbc.poke("ring_slope", 40, bbc.peek("player_slot") + 1 & layout.RING_MASK)
    bbc.check_equal("the road reaches the bottom of the view in a dip",
        stage.picture().colour(WIDTH // 2 + 20, TOP + driving.VIEW_LINES - 1), "black")
end

local seen = {}
for _, circuit in ipairs(laps.circuits()) do
    local name = menus.circuit_name(circuit)
    menus.start({ mode = "practice", circuit = circuit })
    cockpit.freeze()
    stage.hold_detail(0)
    straighten_road()
    bbc.write(scenery.THINGS, ("\0"):rep(bbc.peek(scenery.START + layout.SCENERY_CELLS)))

    local picture = stage.picture()
    local sky, outline = sky_colours(picture), skyline(picture, 0, WIDTH)
    local all = table.concat(sky, " ")
    for y = horizon() - SKYLINE_LINES, horizon() - 2 do
        all = all .. " " .. picture.colour(0, y)
    end
    bbc.check(name .. ": the sky's bands have clean edges", not all:find("ragged"), "%s", all)
    local bands = bbc.read(scenery.LOOK + layout.LOOK_SKY_COLOURS, layout.SKY_BANDS)
    bbc.check(name .. ": the sky has more than one colour", bands ~= bands:sub(1, 1):rep(#bands), "%s", all)
    bbc.check(name .. ": its skyline is its own", not seen[outline], "it is %s's", seen[outline])
    seen[outline] = name

    local before, heading = skyline(picture, 12, 100), bbc.peek16("player_heading")
    bbc.poke16("player_heading", heading + 4 * 256)
    bbc.check(name .. ": the skyline moves 12 pixels for a turn of 5.6 degrees",
        skyline(stage.picture(), 0, 100) == before and before ~= skyline(picture, 0, 100), "it does not")
    bbc.poke16("player_heading", heading)
    bbc.check_equal(name .. ": a level horizon", horizon() - TOP, HORIZON)

    bbc.check_between(name .. ": pixels of bare ground that change in 0.2 s", fewest_pixels_changed(), 600, 9000)
    check_barrier(name)
    if circuit == 1 then
        check_nearest_road()
    end
    menus.retire()
end
