-- Watches the rules that hold however much detail is shed.

local bbc = require("bbc")
local scenery = require("scenery")

local shedding = {}
local NEAREST_CARS, WIDER_THAN_7_PIXELS, SHORTEST_ROAD = 4, 5, 23 -- cars; segments; segments

-- The cars that must be drawn: the four nearest ahead, and any other that is over 7 pixels wide.
local function cars_owed()
    local player, lap, owed = bbc.peek("player"), bbc.peek16("lap_segments"), {}
    local car = bbc.peek("car_ahead", player)
    while car ~= player do
        local segment = bbc.peek("car_segment_high", car) << 8 | bbc.peek("car_segment_low", car)
        local ahead = (segment - bbc.peek16("player_segment")) % lap
        if ahead > (#owed < NEAREST_CARS and SHORTEST_ROAD or WIDER_THAN_7_PIXELS) then
            break
        end
        table.insert(owed, car)
        car = bbc.peek("car_ahead", car)
    end
    return owed
end

-- Returns a function that stops watching, and gives the first fault, if any, and the number of
-- pictures that had shed something.
function shedding.watch()
    local placed, things_added, was_shed, fault, lacking = nil, 0, {}, nil, 0
    local function note(broken, ...)
        if broken and not fault then
            fault = ("at segment %d, "):format(bbc.peek16("player_segment")) .. string.format(...)
        end
    end
    local function check_picture()
        for _, car in ipairs(cars_owed()) do
            note(not placed[car], "car %d is left out", car)
        end
        local in_range, kept = {}, 0
        for _, thing in ipairs(scenery.things_in_range()) do
            note(thing.is_board and thing.is_shed, "a board is shed")
            note(was_shed[thing.cell] == not thing.is_shed, "a thing comes or goes %d segments ahead", thing.ahead)
            in_range[thing.cell], kept = thing.is_shed, kept + (thing.is_shed and 0 or 1)
        end
        note(things_added ~= kept, "%d things are listed, not %d", things_added, kept)
        was_shed, lacking = in_range, lacking + (scenery.is_at_full_detail() and 0 or 1)
    end
    local stops = {
        bbc.on_execute("picture_project", function() placed, things_added = {}, 0 end),
        bbc.on_execute("place_next_car", function()
            if placed then -- the watch may have begun part way through a picture
                placed[bbc.peek("car_to_draw")] = true
            end
        end),
        bbc.on_execute("add_thing", function() things_added = things_added + 1 end),
        bbc.on_execute("picture_paint", function()
            if placed and bbc.peek("backwards") == 0 then
                check_picture()
            end
        end),
    }
    return function()
        for _, stop in ipairs(stops) do
            stop()
        end
        return fault, lacking
    end
end

return shedding
