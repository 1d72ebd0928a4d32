-- Where things should be on the screen, worked out in metres and floating point from the compiled
-- circuit and the cars' places. It uses nothing that the engine's ring or camera has worked out.

local bbc = require("bbc")

local world = { HALF_ROAD = 6, SEGMENT = 6, LINE_STEP = 3 / 64, PIXELS_PER_RADIAN = 128, SECTION_SIGN = 0x07 }
local MAX_SECTIONS, SEGMENT, LINE_STEP = 148, world.SEGMENT, world.LINE_STEP
local FLAGS_ARRAY, SECTION_ON_LEFT = 5, 0x08
local SIGN_ACROSS = 7.5 -- metres from the middle of the road
local EYE_HEIGHT, PIXELS_PER_RADIAN, LINES_PER_RADIAN = 1.025, world.PIXELS_PER_RADIAN, 256
local LEVEL_HORIZON = bbc.layout.VIEW_LINES - bbc.layout.GROUND_LINES + bbc.layout.LEVEL_HORIZON
local GLANCE_STEERING = 16
local RADIANS_PER_STEP = 2 * math.pi / 256

local function signed(byte)
    return (byte + 128) % 256 - 128
end

-- The heading and slope where each segment starts, by the rule in circuit.h, and any sign there.
local function read_cross_sections()
    local sections, list = bbc.peek("circuit", 2), {}
    local function value(array, section, part)
        local first = bbc.peek("circuit", 3 + array * MAX_SECTIONS + section)
        local change = signed(bbc.peek("circuit", 3 + array * MAX_SECTIONS + (section + 1) % sections) - first)
        return first + (change < 0 and -1 or 1) * (math.abs(change) * part // 256)
    end
    for section = 0, sections - 1 do
        local length = bbc.peek("circuit", 3 + section)
        for segment = 0, length - 1 do
            local part = segment * 256 // length
            table.insert(list, { heading = value(1, section, part), slope = signed(value(2, section, part)) / 1024 })
        end
        local flags, start = bbc.peek("circuit", 3 + FLAGS_ARRAY * MAX_SECTIONS + section), list[#list - length + 1]
        if flags & world.SECTION_SIGN ~= 0 then
            start.sign = flags & world.SECTION_SIGN
            start.sign_across = flags & SECTION_ON_LEFT ~= 0 and SIGN_ACROSS or -SIGN_ACROSS
        end
    end
    return list
end

-- The scene as the player's car sees it now. Places along the road are in segments from the start
-- of the player's, and places across it in metres to the left of its middle.
function world.scene()
    local cross_sections, first = read_cross_sections(), bbc.peek16("player_segment")
    local scene = { player_along = bbc.peek("player_progress") / 256 }

    local function ends(segment)
        return cross_sections[(first + segment) % #cross_sections + 1],
            cross_sections[(first + segment + 1) % #cross_sections + 1]
    end

    local function heading_at(along)
        local from, to = ends(math.floor(along))
        return (from.heading + signed(to.heading - from.heading) * (along % 1)) * RADIANS_PER_STEP
    end

    -- Heights are from a plane at the car's own slope, since the car tilts with the road.
    local from, to = ends(0)
    local tilt = from.slope + (to.slope - from.slope) * scene.player_along

    local function place(along, across)
        local east, north, up = 0, 0, 0
        for segment = math.min(0, math.floor(along)), math.max(-1, math.floor(along)) do
            local part = math.max(0, math.min(1, along - segment)) - (segment < 0 and 1 or 0)
            local heading = heading_at(segment + 0.5)
            east = east + SEGMENT * part * math.sin(heading)
            north = north + SEGMENT * part * math.cos(heading)
            up = up + SEGMENT * part * (select(2, ends(segment)).slope - tilt)
        end
        return east - across * math.cos(heading_at(along)), north + across * math.sin(heading_at(along)), up
    end

    local eye_east, eye_north = place(scene.player_along, (bbc.peek16_signed("player_line") - 128) * LINE_STEP)
    local yaw = bbc.peek16("player_heading") / 256 * RADIANS_PER_STEP
    local horizon = LEVEL_HORIZON + bbc.peek_signed("player_pitch") / 4
    local steering = bbc.peek_signed("player_steering")
    local middle = 80 + (steering >= GLANCE_STEERING and -1 or steering < -GLANCE_STEERING and 1 or 0)
    scene.direction = math.cos(yaw - heading_at(scene.player_along)) >= 0 and 1 or -1

    -- Returns the pixel and line in the view of a point `height` metres up, and its distance.
    function scene.project(along, across, height)
        local east, north, up = place(along, across)
        east, north = east - eye_east, north - eye_north
        local right, ahead = east * math.cos(yaw) - north * math.sin(yaw), east * math.sin(yaw) + north * math.cos(yaw)
        return middle + PIXELS_PER_RADIAN * right / ahead,
            horizon + LINES_PER_RADIAN * (EYE_HEIGHT - up - height) / ahead, ahead
    end

    -- How many lines the middle of the road there lies below the highest of the road before it. At 0 it
    -- is in plain sight.
    function scene.hidden_lines(along)
        local _, line = scene.project(along, 0, 0)
        local crest = line
        for nearer = scene.player_along + scene.direction, along, scene.direction / 2 do
            local _, y, distance = scene.project(nearer, 0, 0)
            crest = distance > 1 and math.min(crest, y) or crest
        end
        return line - crest
    end

    -- Returns the kind of the sign at the start of a segment, if it has one, and its place across.
    function scene.sign(along)
        local start = ends(along)
        return start.sign, start.sign_across
    end

    -- Returns a car's place along and across.
    function scene.car(driver)
        local segment = bbc.peek("car_segment_high", driver) << 8 | bbc.peek("car_segment_low", driver)
        local lap = #cross_sections
        return (segment - first + lap // 2) % lap - lap // 2 + bbc.peek("car_progress", driver) / 256,
            (bbc.peek("car_line", driver) - 128) * LINE_STEP
    end

    return scene
end

return world
