-- The mirrors' pixels: first in a real race, and then for cars that are placed from here.

local bbc = require("bbc")
local menus = require("menus")
local cockpit = require("cockpit")
local dashboard = require("dashboard")

local CARS, WRONG_WAY = 20, 0x10
local PROGRESS_PER_METRE, LINE_PER_METRE, MIDDLE = 128 / 3, 64 / 3, 128

local function along(car)
    return bbc.peek("car_segment_high", car) << 16 | bbc.peek("car_segment_low", car) << 8
        | bbc.peek("car_progress", car)
end

local grid = {}
for place = 1, CARS do
    grid[place] = place - 1
end
menus.start({ mode = "demo", class = "professional", outing = { player = 0, grid = grid } })
local player, lap = 0, bbc.peek16("lap_segments") * 256

-- From the cars' places alone: whether one is within so many metres behind on that side.
local function car_behind(side, metres_back)
    for car = 1, CARS - 1 do
        local out = (bbc.peek("car_line", car) - bbc.peek("car_line", player)) * (side == "left" and 1 or -1)
        if (along(player) - along(car)) % lap < metres_back * PROGRESS_PER_METRE and out >= 0 then
            return true
        end
    end
end

local STEADY_FIELDS = 25 -- a mirror has caught up with what has held for this long
local steady = { left = 0, right = 0 }
local seen, wrong = 0, 0
cockpit.wait_for_green()
for _ = 1, 20 * 50 do
    bbc.wait_fields(1)
    for side, fields in pairs(steady) do
        steady[side] = car_behind(side, 30) and fields + 1 or 0
        if steady[side] == STEADY_FIELDS then
            steady[side] = 0
            seen = seen + 1
            wrong = wrong + (dashboard.look():mirror(side) == 0 and 1 or 0)
        end
    end
end
bbc.check("from pole position, a close follower is in its mirror", seen >= 5 and wrong == 0, "%d of %d were missing",
    wrong, seen)

cockpit.freeze()
bbc.poke("player_state", 0)

-- Puts the player this far past the line, and behind it cars given as { metres back, metres to the left }.
local function arrange(metres, ...)
    local here = math.floor(metres * PROGRESS_PER_METRE)
    bbc.poke16("player_segment", here >> 8)
    bbc.poke("player_progress", here)
    bbc.poke("car_line", MIDDLE, player)
    for car, place in ipairs({ ... }) do
        local there = math.floor(here - place[1] * PROGRESS_PER_METRE) % lap
        bbc.poke("car_behind", car, car - 1)
        bbc.poke("car_segment_high", there >> 16, car)
        bbc.poke("car_segment_low", there >> 8, car)
        bbc.poke("car_progress", there, car)
        bbc.poke("car_line", math.floor(MIDDLE + place[2] * LINE_PER_METRE), car)
    end
    bbc.poke("car_behind", player, select("#", ...))
end

-- The widths in cells of the cars in the left and right mirrors.
local function shows(name, left, right)
    cockpit.wait_for_redraw()
    dashboard.expect(name, left .. " " .. right, function(view)
        return tostring(view:mirror("left")) .. " " .. tostring(view:mirror("right"))
    end)
end

for width, metres in ipairs({ 50, 25, 12, 5 }) do
    arrange(600, { metres, 3 })
    shows(("a car %d m back on the left is %d cells wide"):format(metres, width), width, 0)
end
arrange(600, { 5, -3 })
shows("a car on the right is in the right mirror only", 0, 4)
arrange(600, { 12, 0 })
shows("a car straight behind is in both", 3, 3)
arrange(600, { 5, 3 }, { 12, 3 }, { 25, -3 })
shows("each mirror has the nearest car on its side", 4, 2)
arrange(600, { 70, 0 })
shows("a distant car is in neither", 0, 0)
arrange(1540, { 1536 + 3, 0 })
shows("nor is one 256 segments back", 0, 0)
arrange(3, { 12, 3 })
shows("a car is seen across the start line", 3, 0)
arrange(600)
shows("alone, the mirrors are empty", 0, 0)

for side, sign in pairs({ left = 1, right = -1 }) do
    arrange(600, { 25, sign * 1.5 })
    cockpit.wait_for_redraw()
    local _, inner = dashboard.look():mirror(side)
    arrange(600, { 25, sign * 5.5 })
    cockpit.wait_for_redraw()
    local _, outer = dashboard.look():mirror(side)
    bbc.check(("a car that pulls out moves outwards in the %s mirror"):format(side), outer >= inner + 2,
        "it went from cell %d to %d", inner, outer)
end

bbc.poke("player_state", WRONG_WAY)
shows("facing backwards, the cars behind are not in the mirrors", 0, 0)
