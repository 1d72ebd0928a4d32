-- The pixels that MAME displays, against where the road, the cars and the signs should be. A race on
-- the hilliest circuit is stopped again and again, and looked at from the car, from the grass, in a
-- spin and facing backwards. Nothing here knows what a car or a sign looks like, or the grass's colour.

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")
local stage = require("stage")
local world = require("world")

local VIEW_TOP, VIEW_LINES, WIDTH = driving.VIEW_TOP, driving.VIEW_LINES, driving.WIDTH
local STOPS, CLOCK_BETWEEN_STOPS = 14, 180
local ROAD_COLOUR = "black"
local NEAREST, FAR = 7, 45 -- metres
local SEGMENTS_AHEAD, SEGMENTS_BEHIND, CARS_DRAWN = 38, 17, 6 -- what the view must reach
local COARSE, CHORD_SAG = 20, 2 -- beyond so many segments, 48 m chords cut a bend by so many pixels
local FIRST_LINE = 5 -- of the view: the palette changes above it
local SIGN_KINDS = { "left", "right", "chicane", "brake" }

-- In metres: a thing covers at least its `least` size, and at most its `most`. A car's place is its
-- middle, and it is seen by its rear axle.
local CAR = { least = { width = 1.3, height = 0.5 }, most = { width = 2.1, height = 1.2 }, axles = 1.5 }
local SIGN = { least = { width = 1.5, height = 0.9 }, most = { width = 3.2, height = 2.4 }, axles = 0 }

local tallies = {}

local function tally(name, passed, where, ...)
    local counts = tallies[name] or { points = 0, wrong = 0 }
    tallies[name] = counts
    counts.points = counts.points + 1
    if not passed then
        counts.wrong = counts.wrong + 1
        counts.first = counts.first or ("segment %d, " .. where):format(bbc.peek16("player_segment"), ...)
    end
end

local function in_view(x, y, distance)
    return distance >= NEAREST and x >= 2 and x < WIDTH - 2 and y >= FIRST_LINE and y < VIEW_LINES - 2
end

local function range(distance)
    return distance <= FAR and "near" or "far"
end

-- How far a thing may be from its place, in pixels or lines. The engine's errors add up along the road.
local function slack(distance)
    return distance <= FAR and 1 or 2
end

local function any_pixel_near(x, y, reach, wanted)
    for line = math.floor(y) - 1, math.floor(y) + 1 do
        for pixel = math.max(math.floor(x) - reach, 0), math.min(math.floor(x) + reach, WIDTH - 1) do
            if wanted(pixel, line) then
                return true
            end
        end
    end
    return false
end

-- The pixels that any of the road in reach could cover, hidden or not, by line * WIDTH + pixel.
local function road_cover(scene, segments)
    local cover, last = {}, nil
    for ahead = -3, segments + 10, 0.5 do
        local along = scene.player_along + ahead * scene.direction
        local x1, y1, distance1 = scene.project(along, world.HALF_ROAD, 0)
        local x2, y2, distance2 = scene.project(along, -world.HALF_ROAD, 0)
        local here = math.min(distance1, distance2) > FAR / 2 and { x1, x2, y1, y2 } or nil
        if here and last then
            local left, right = math.min(x1, x2, last[1], last[2]), math.max(x1, x2, last[1], last[2])
            for y = math.floor(math.min(y1, y2, last[3], last[4])), math.max(y1, y2, last[3], last[4]) do
                for x = math.max(math.floor(left), 0), math.min(right, WIDTH - 1) do
                    cover[y * WIDTH + x] = true
                end
            end
        end
        last = here
    end
    return cover
end

-- How far the middle of the road moves sideways within a line of that place. Seen from the side, a far
-- piece of road is thinner than a line, and is drawn only where it crosses one.
local function sweep(scene, along)
    local x, y = scene.project(along, 0, 0)
    local most = 0
    for step = -8, 8 do
        local other_x, other_y = scene.project(along + step, 0, 0)
        most = math.abs(other_y - y) < 1 and math.max(most, math.abs(other_x - x)) or most
    end
    return math.floor(math.min(most, WIDTH))
end

local function check_ground(pose, barrier)
    local picture, scene = stage.picture(), world.scene()
    local segments = scene.direction > 0 and SEGMENTS_AHEAD or SEGMENTS_BEHIND
    local cover = road_cover(scene, segments)
    local function is_road(x, y)
        return picture.colour(x, VIEW_TOP + y) == ROAD_COLOUR
    end
    local function is_not_road(x, y)
        return not is_road(x, y)
    end
    local function is_covered(x, y)
        return cover[y * WIDTH + x]
    end
    for ahead = -3, segments, 0.5 do
        local along = scene.player_along + ahead * scene.direction
        local hidden = ahead > 1 and scene.hidden_lines(along) > 0
        local far_reach = not hidden and slack(math.huge) + sweep(scene, along) + (ahead > COARSE and CHORD_SAG or 0)
        for _, across in ipairs(hidden and {} or { -20, -12, -8, -4.5, -2, 0, 2, 4.5, 8, 12, 20 }) do
            local x, y, distance = scene.project(along, across, 0)
            local far = distance > FAR
            if in_view(x, y, distance) and not (far and barrier) then
                local name = ("%s %%s is where it should be, %s"):format(range(distance), pose)
                local where = ("%.0f m ahead and %g across, pixel %.0f, line %.0f"):format(distance, across, x, y)
                if math.abs(across) < world.HALF_ROAD then
                    tally(name:format("road"), any_pixel_near(x, y, far and far_reach or 1, is_road), where)
                elseif far and not any_pixel_near(x, y, slack(distance), is_covered)
                    or not far and math.abs(across) == 8 then
                    tally(name:format("grass"), any_pixel_near(x, y, far and 0 or 1, is_not_road), where)
                end
            end
        end
    end
end

-- The box on the screen of a thing of that size, between two places along the road.
local function box_of(scene, size, from, to, across)
    local box = { left = math.huge, right = -math.huge, top = math.huge, bottom = -math.huge }
    for _, along in ipairs({ from, to }) do
        local x, ground, distance = scene.project(along, across, 0)
        local _, top = scene.project(along, across, size.height)
        local half = size.width / 2 * world.PIXELS_PER_RADIAN / distance
        box.left, box.right = math.min(box.left, x - half), math.max(box.right, x + half)
        box.top, box.bottom = math.min(box.top, top), math.max(box.bottom, ground)
    end
    return box
end

local function describe(box)
    return box and ("%.1f-%.1f by %.1f-%.1f"):format(box.left, box.right, box.top, box.bottom) or "nothing"
end

-- Compares what a thing has added to the picture with its place and size, if it is in plain sight.
local function check_thing(name, thing, drawn, scene, along, across)
    local back, front = along - thing.axles / world.SEGMENT, along + thing.axles / world.SEGMENT
    local _, _, distance = scene.project(back, across, 0)
    local least, most = box_of(scene, thing.least, back, back, across), box_of(scene, thing.most, back, front, across)
    if not in_view(most.left, most.top, distance) or not in_view(most.right, most.bottom, distance)
        or scene.hidden_lines(back) > 0 then
        return false
    end
    local spare = slack(distance) + 1 + (most.bottom - most.top) / 20
    tally(("%s %s are where they should be, at their size"):format(range(distance), name), drawn
        and drawn.left >= most.left - spare and drawn.right <= most.right + spare
        and drawn.top >= most.top - spare and drawn.bottom <= most.bottom + spare
        and drawn.right - drawn.left >= least.right - least.left - 1
        and drawn.bottom - drawn.top >= least.bottom - least.top - 1,
        "%.0f m ahead: %s is drawn for %s", distance, describe(drawn), describe(most))
    return true
end

-- The race's own cars, each alone. Together, each shows wherever no other could be in its way.
-- It may be a line away, since stopping for the others changes the walker's strides.
local function check_traffic(scene, rivals)
    local drivers, boxes = {}, {}
    for place = 1, CARS_DRAWN do
        local along, across = scene.car(rivals[place])
        if along < scene.player_along or along > SEGMENTS_AHEAD then
            break
        end
        drivers[place] = rivals[place]
        stage.show_cars({ rivals[place] })
        boxes[place] = stage.drawn_by("add_cars") or false
        check_thing("cars", CAR, boxes[place], scene, along, across)
    end
    stage.show_cars(drivers)
    local together = stage.picture()
    local function in_the_way(x, y, place)
        for other, box in ipairs(boxes) do
            if other ~= place and box and x >= box.left - 2 and x < box.right + 2 and y >= box.top - 1
                and y <= box.bottom then
                return true
            end
        end
    end
    for place, box in ipairs(boxes) do
        local clear, same = 0, 0
        for index, colour in pairs(box and box.pixels or {}) do
            local x, y = index % WIDTH, index // WIDTH
            if colour ~= ROAD_COLOUR and not in_the_way(x, y, place) then
                local shows = any_pixel_near(x, y, 0, function(pixel, line)
                    return together.colour(pixel, VIEW_TOP + line) == colour
                end)
                clear, same = clear + 1, same + (shows and 1 or 0)
            end
        end
        if clear >= 8 then -- fewer could all be lost to rounding
            tally(place <= CARS_DRAWN // 2 and "the nearest cars show together" or "so do the next three",
                same > clear / 2, "car %d: %d pixels of %d", place, same, clear)
        end
    end
end

-- The race seldom has a car far ahead, so one is put there.
local function check_far_car(scene, driver, stop)
    for _, along in ipairs({ 9 + stop * 0.7, 20 + stop * 1.2 }) do
        stage.move_car(driver, along, (stop % 5 - 2) * 2)
        stage.show_cars({ driver })
        check_thing("cars", CAR, stage.drawn_by("add_cars"), scene, scene.car(driver))
    end
    stage.show_cars({})
end

local function check_kinds_differ(along)
    local pictures = {}
    for kind, name in ipairs(SIGN_KINDS) do
        stage.show_sign(along, kind)
        pictures[kind] = stage.picture()
        for other = 1, kind - 1 do
            tally("each kind of sign looks like no other", stage.difference(pictures[kind], pictures[other]),
                "%s and %s", name, SIGN_KINDS[other])
        end
    end
end

local function check_signs(scene)
    for along = 2, SEGMENTS_AHEAD do
        local kind, across = scene.sign(along)
        if SIGN_KINDS[kind] then
            stage.show_sign(along)
            local seen = check_thing("signs", SIGN, stage.drawn_by("add_roadside"), scene, along, across)
            if seen and along * world.SEGMENT <= FAR then
                check_kinds_differ(along)
            end
            stage.show_sign(along, 0)
        end
    end
end

local function check_sky(picture)
    local clear = true
    for line = 0, VIEW_TOP do
        clear = clear and picture.line(line) == picture.line(line):sub(1, 4):rep(WIDTH)
    end
    tally("no code shows through the sky", clear and picture.line(0) == picture.line(VIEW_TOP), "above the view")
end

local function look_round(stop)
    local heading, side = bbc.peek16("player_heading"), stop % 2 * 2 - 1
    check_ground("from the car")
    bbc.poke16("player_heading", heading + side * (4000 + 900 * stop))
    check_ground("in a spin")
    bbc.poke16("player_heading", heading + 32768)
    check_ground("facing backwards")
    bbc.poke16("player_heading", heading + side * 1000 * stop)
    bbc.poke16("player_line", 128 + side * 260)
    check_ground("from the grass", true)
end

local function sign_is_near()
    local scene = world.scene()
    return SIGN_KINDS[scene.sign(6)] or SIGN_KINDS[scene.sign(5)]
end

stage.never_shed()
menus.start({ mode = "demo", circuit = "Crag Tor", class = "amateur" })
local start = bbc.peek16("race_clock")
for stop = 1, STOPS do
    bbc.wait_for("the next stop", function()
        local clock = bbc.peek16("race_clock") - start
        return clock > stop * CLOCK_BETWEEN_STOPS or clock > (stop - 0.8) * CLOCK_BETWEEN_STOPS and sign_is_near()
    end, 15)
    stage.borrow(function(rivals)
        local scene = world.scene()
        check_sky(stage.picture())
        check_signs(scene)
        check_traffic(scene, rivals)
        check_far_car(scene, rivals[1], stop)
        look_round(stop)
    end)
end

-- Each check, with the fewest points that it must have had in view.
local wanted = {
    { "no code shows through the sky", STOPS },
    { "near cars are where they should be, at their size", 10 },
    { "far cars are where they should be, at their size", 10 },
    { "the nearest cars show together", 10 },
    { "so do the next three", 3 },
    { "near signs are where they should be, at their size", 3 },
    { "far signs are where they should be, at their size", 3 },
    { "each kind of sign looks like no other", 10 },
}
for _, ground in ipairs({ "road", "grass" }) do
    for _, pose in ipairs({ "from the car", "in a spin", "facing backwards", "from the grass" }) do
        table.insert(wanted, { ("near %s is where it should be, %s"):format(ground, pose), STOPS })
    end
    for _, pose in ipairs({ "from the car", "facing backwards" }) do
        table.insert(wanted, { ("far %s is where it should be, %s"):format(ground, pose), 100 })
    end
end
for _, check in ipairs(wanted) do
    local name, least = table.unpack(check)
    local counts = tallies[name] or { points = 0, wrong = 0 }
    bbc.check(name, counts.wrong == 0 and counts.points >= least, "%d of %d points are wrong, first at %s",
        counts.wrong, counts.points, counts.first)
end
