-- The loaded circuit's scenery, as src/shared/scenery.h lays it out.

local bbc = require("bbc")

local layout = bbc.layout
local scenery = { START = layout.CIRCUIT_START + layout.CIRCUIT_SCENERY, DISTANCE = 18 }
scenery.LOOK = scenery.START + layout.SCENERY_LOOK
scenery.THINGS = scenery.START + layout.SCENERY_THINGS

-- The things that are near enough ahead to be drawn: a list of { cell, ahead, is_board, is_shed }.
function scenery.things_in_range()
    local size, lap = bbc.peek(scenery.START + layout.SCENERY_CELL_SEGMENTS), bbc.peek16("lap_segments")
    local here, things, last = bbc.peek16("player_segment"), {}, nil
    for step = 0, scenery.DISTANCE do
        local cell = (here + step) % lap // size
        local byte = cell ~= last and bbc.peek(scenery.THINGS + cell) or 0
        local ahead = (cell * size + (byte & layout.THING_OFFSET) * size // 4 - here) % lap
        if byte ~= 0 and ahead >= 1 and ahead <= scenery.DISTANCE then
            table.insert(things, { cell = cell, ahead = ahead, is_shed = byte & layout.THING_SHED ~= 0,
                is_board = (byte & layout.THING_KIND) >> 2 < layout.THING_FIRST_OWN })
        end
        last = cell
    end
    return things
end

local vistas = {}

-- The rows of its vista in assets/art/vistas, as strings of the colour numbers "0" to "3".
function scenery.vista()
    local number = bbc.peek(scenery.LOOK + layout.LOOK_NUMBER)
    if not vistas[number] then
        local names = {}
        for name in bbc.load_host_file("build/bank/vistas.inc"):gmatch("vista_of_([%w_]+):") do
            table.insert(names, name)
        end
        local sky = tostring(bbc.peek(scenery.LOOK + layout.LOOK_SKY_INK) & 3)
        vistas[number] = {}
        for row in bbc.load_host_file("assets/art/vistas/" .. names[number + 1] .. ".art"):gmatch("\n([.kr#g]+)") do
            table.insert(vistas[number], (row:gsub(".", { k = "0", r = "1", ["#"] = "2", g = "3", ["."] = sky })))
        end
    end
    return vistas[number]
end

-- Whether the picture in hand lacks nothing.
function scenery.is_at_full_detail()
    if bbc.peek("detail") ~= 0 then
        return false
    end
    for _, thing in ipairs(scenery.things_in_range()) do
        if thing.is_shed then
            return false
        end
    end
    return true
end

return scenery
