-- The pixels that MAME displays, against where the road and the cars should be. A race on the
-- hilliest circuit is stopped again and again, and looked at from the car, from the grass, in a
-- spin and facing backwards.

local bbc = require("bbc")
local cockpit = require("cockpit")
local menus = require("menus")
local world = require("world")

local VIEW_TOP, VIEW_LINES, VIEW_WIDTH, CARS, UNSEEN = 104, 56, 160, 20, 0x80
local NEAREST, FURTHEST = 7, 45 -- metres; further on, a line of the view covers too much ground
local BODY_HEIGHT, REAR_AXLE = 0.32, 0.25 -- metres, and segments behind a car's middle
local STOPS = 14

local tallies = {}

local function tally(name, passed, where)
    local counts = tallies[name] or { points = 0, wrong = 0 }
    tallies[name] = counts
    counts.points = counts.points + 1
    if not passed then
        counts.wrong = counts.wrong + 1
        counts.first = counts.first or where
    end
end

local function displayed()
    local start = bbc.peek("frames_shown")
    bbc.wait_for("new pictures", function()
        return (bbc.peek("frames_shown") - start) % 256 >= 4
    end, 2)
    return bbc.picture()
end

-- Whether any pixel within one of the point has a wanted colour. Nil if the point is out of view.
local function shows(picture, wanted, x, y, distance)
    if distance < NEAREST or distance > FURTHEST or x < 2 or x >= VIEW_WIDTH - 2 or y < 5 or y >= VIEW_LINES - 2 then
        return nil
    end
    for line = math.floor(y) - 1, math.floor(y) + 1 do
        for pixel = math.floor(x) - 1, math.floor(x) + 1 do
            if wanted[picture.colour(pixel, VIEW_TOP + line)] then
                return true
            end
        end
    end
    return false
end

-- How far along, in segments from the player, the road keeps climbing the screen or coming nearer.
local function reach(scene)
    local last_y, last_distance = math.huge, 0
    for ahead = 1, 10, 0.5 do
        local _, y, distance = scene.project(scene.player_along + ahead * scene.direction, 0, 0)
        if distance > NEAREST and distance > last_distance and y > last_y then
            return ahead - 1
        end
        last_y, last_distance = distance > NEAREST and y or math.huge, distance
    end
    return 10
end

-- Signs, posts and the barrier may stand in front of either road or grass.
local ROAD, GRASS = { black = true, red = true, white = true }, { green = true, red = true, white = true }

local function check_ground(pose)
    local picture, scene = displayed(), world.scene()
    for ahead = -3, reach(scene), 0.5 do
        local along = scene.player_along + ahead * scene.direction
        for _, across in ipairs({ -8, -4.5, -2, 0, 2, 4.5, 8 }) do
            local on_road = math.abs(across) < world.HALF_ROAD
            local x, y, distance = scene.project(along, across, 0)
            local right = shows(picture, on_road and ROAD or GRASS, x, y, distance)
            if right ~= nil then
                tally(("%s is where it should be, %s"):format(on_road and "the road" or "the grass", pose), right,
                    ("segment %d, pixel %.0f, line %.0f"):format(bbc.peek16("player_segment"), x, y))
            end
        end
    end
end

-- A car's body is red or white. So are kerbs, but none is this far inside the road.
local function check_cars()
    local picture, scene = displayed(), world.scene()
    local driver = bbc.peek("player")
    for _ = 1, 6 do
        driver = bbc.peek("car_ahead", driver)
        local along, across = scene.car(driver)
        local x, y, distance = scene.project(along - REAR_AXLE, across, BODY_HEIGHT)
        local right = shows(picture, { red = true, white = true }, x, y, distance)
        if right ~= nil and along > 0 and along < reach(scene) then
            tally("the six cars ahead are where they should be", right,
                ("segment %d, driver %d"):format(bbc.peek16("player_segment"), driver))
        end
    end

    local sky_is_clear = true
    for line = 0, VIEW_TOP do
        for pixel = 0, VIEW_WIDTH - 1 do
            sky_is_clear = sky_is_clear and picture.colour(pixel, line) == "blue"
        end
    end
    tally("no code shows through the sky", sky_is_clear, "above the view")
end

local function look_round(stop)
    local statuses = bbc.read("car_status", CARS)
    local heading, line = bbc.peek16("player_heading"), bbc.peek16("player_line")
    local side = stop % 2 * 2 - 1
    bbc.write("car_status", string.char(UNSEEN):rep(CARS))
    check_ground("from the car")
    bbc.poke16("player_heading", heading + side * (9000 + 900 * stop))
    check_ground("in a spin")
    bbc.poke16("player_heading", heading + 32768)
    check_ground("facing backwards")
    bbc.poke16("player_heading", heading + side * 1000 * stop)
    bbc.poke16("player_line", 128 + side * 260)
    check_ground("from the grass")
    bbc.write("car_status", statuses)
    bbc.poke16("player_heading", heading)
    bbc.poke16("player_line", line)
end

menus.start({ mode = "demo", circuit = "Crag Tor", class = "amateur" })
local first_opcode, start = bbc.peek("race_tick"), bbc.peek16("race_clock")
for stop = 1, STOPS do
    bbc.wait_for("the next stop", function()
        return bbc.peek16("race_clock") - start > stop * 180
    end, 15)
    cockpit.freeze()
    check_cars()
    look_round(stop)
    bbc.poke("race_tick", first_opcode)
end

local names = {}
for name in pairs(tallies) do
    table.insert(names, name)
end
table.sort(names)
bbc.check_equal("every kind of point was in view", #names, 10)
for _, name in ipairs(names) do
    local counts = tallies[name]
    bbc.check(name, counts.wrong == 0 and counts.points >= STOPS, "%d of %d points are wrong, first at %s",
        counts.wrong, counts.points, counts.first)
end
