-- Draws the whole 3D view from nothing, a pixel at a time, from what picture_project has left: the
-- crossings and the list of objects. It shares only tables with the engine's painter.
--
-- A picture is a list of lines, each a string of the colour numbers "0" to "3".

local bbc = require("bbc")

local plain_redraw = {}
local LINES, WIDTH, LEFT, FIRST_OBJECT_LINE = 56, 160, 48, 2
local CROSSINGS_KEPT, NO_CROSSING, LARGEST_SPRITE = 4, 0xFF, 13
local BLACK, RED, WHITE, GRASS = "0", "1", "2", "3"
local RIGHT_SIDE, LEFT_SIDE, MIDWAY, JOINED, INK = 0x80, 0x40, 0x20, 0x10, 0x07
local TYRE = { (WHITE .. BLACK):rep(WIDTH // 2), (BLACK .. WHITE):rep(WIDTH // 2) }

local function solid(colour)
    return { colour:rep(WIDTH), colour:rep(WIDTH) }
end
local INKS = {
    [0] = { [0] = solid(BLACK), solid(RED), solid(WHITE), TYRE, solid(RED), solid(WHITE) },
    [1] = { [0] = solid(BLACK), solid(RED), solid(WHITE), TYRE, solid(WHITE), solid(RED) },
}

local PIXELS_OF_BYTE = {}
for byte = 0, 255 do
    local pixels = {}
    for bit = 3, 0, -1 do
        table.insert(pixels, byte >> bit & 1 | byte >> bit + 3 & 2)
    end
    PIXELS_OF_BYTE[string.char(byte)] = table.concat(pixels)
end

local function ground_line(line)
    local on_grass = bbc.peek("line_ground", line) ~= 0
    local pixels = (on_grass and GRASS or BLACK):rep(LEFT + WIDTH)
    local width = bbc.peek("kerb_widths", line) + 1
    local is_red = (bbc.peek("near_kerb") ~= 0) == (line >= bbc.peek("kerb_change_line"))
    local kerb = (bbc.peek("line_z", line) + bbc.peek("travelled")) & 0x80 ~= 0 and WHITE or is_red and RED or BLACK
    for rank = CROSSINGS_KEPT - 1, 0, -1 do
        local x = bbc.peek("crossings", rank * LINES + line)
        if x == NO_CROSSING then
            break
        end
        on_grass = not on_grass
        pixels = pixels:sub(1, x) .. kerb:rep(width) .. (on_grass and GRASS or BLACK):rep(WIDTH + LEFT)
    end
    return pixels:sub(LEFT + 1, LEFT + WIDTH)
end

-- A tyre's chequer starts again from the last line in each character row.
local function fill(picture, left, right, top, bottom, ink)
    left, right = math.max(left - LEFT, 0), math.min(right - LEFT, WIDTH - 1)
    for line = top, left <= right and bottom or -1 do
        local pattern = ink[(math.min(line | 7, bottom) - line) % 2 + 1]
        local old = picture[line + 1]
        picture[line + 1] = old:sub(1, left) .. pattern:sub(left + 1, right + 1) .. old:sub(right + 2)
    end
end

local function steps_of(size)
    local steps = { [0] = 0, [16] = size, [8] = size // 2 }
    steps[12] = (steps[8] + steps[16]) // 2
    steps[10] = (steps[8] + steps[12]) // 2
    steps[14] = (steps[12] + steps[16]) // 2
    for step = 7, 1, -1 do
        steps[step] = steps[2 * step] // 2
    end
    return steps
end

-- Returns whether the object has a sprite that fits in the view. Only the unshifted copy is read.
local function draw_sprite(picture, object)
    local size = bbc.peek("object_size", object)
    if bbc.peek("object_shape", object) ~= bbc.address("SHAPE_CAR") or size < 2 or size > LARGEST_SPRITE then
        return false
    end
    local sprite = bbc.peek("sprite_of_size", size)
    local columns, first = bbc.peek("sprite_columns", sprite), bbc.peek("sprite_first_line", sprite)
    local left = bbc.peek("object_x", object) - bbc.peek("sprite_half_width", sprite) - LEFT
    local ground = bbc.peek("object_ground", object)
    local top = ground + 1 - (bbc.peek("sprite_first_line", sprite + 1) - first)
    if left < 0 or left // 4 + columns > WIDTH // 4 or top < FIRST_OBJECT_LINE then
        return false
    end
    local plane = bbc.address(bbc.peek("object_livery", object) & 1 == 0 and "sprite_red" or "sprite_white")
    for line = top, math.min(ground, bbc.peek("object_lowest", object)) do
        local row = bbc.peek("sprite_lines", first + line - top)
        local keep = bbc.read(bbc.address("sprite_keep") + row, columns):gsub(".", PIXELS_OF_BYTE)
        local colours = bbc.read(plane + row, columns):gsub(".", PIXELS_OF_BYTE)
        for pixel in keep:gmatch("()0") do
            local old = picture[line + 1]
            picture[line + 1] = old:sub(1, left + pixel - 1) .. colours:sub(pixel, pixel) .. old:sub(left + pixel + 1)
        end
    end
    return true
end

local function draw_shape(picture, object)
    local shape, size = bbc.peek("object_shape", object), bbc.peek("object_size", object)
    size = shape >= bbc.address("SHAPE_POST") and 2 * size or size
    if size > 255 then
        return
    end
    while size < bbc.peek("shape_smallest", shape) do
        shape = shape + 1
    end
    local steps, ground = steps_of(size), bbc.peek("object_ground", object)
    local x, other_x = bbc.peek("object_x", object), bbc.peek("object_other_x", object)
    for part = bbc.peek("shape_parts", shape), bbc.peek("shape_parts", shape + 1) - 1 do
        local style = bbc.peek("part_style", part)
        local inner, outer = steps[bbc.peek("part_inner", part)], steps[bbc.peek("part_outer", part)]
        local top = math.max(ground - steps[bbc.peek("part_top", part)], FIRST_OBJECT_LINE)
        local bottom = math.min(ground - steps[bbc.peek("part_bottom", part)], bbc.peek("object_lowest", object))
        local ink = INKS[bbc.peek("object_livery", object) & 1][style & INK]
        if style & RIGHT_SIDE ~= 0 then
            fill(picture, x + inner, x + outer, top, bottom, ink)
        end
        if style & LEFT_SIDE ~= 0 then
            fill(picture, x - outer, x - inner, top, bottom, ink)
        end
        if style & (LEFT_SIDE | RIGHT_SIDE) == 0 then
            local from = style & MIDWAY ~= 0 and other_x or x
            local to = style & (MIDWAY | JOINED) ~= 0 and other_x or x
            fill(picture, math.min(from, to) - outer, math.max(from, to) + outer, top, bottom, ink)
        end
    end
end

function plain_redraw.picture()
    local picture = {}
    for line = 0, LINES - 1 do
        picture[line + 1] = ground_line(line)
    end
    for place = bbc.peek("object_count") - 1, 0, -1 do
        local object = bbc.peek("object_order", place)
        if not draw_sprite(picture, object) then
            draw_shape(picture, object)
        end
    end
    return picture
end

function plain_redraw.lists_are_empty()
    return not (bbc.read("crossings", CROSSINGS_KEPT * LINES) .. bbc.read("line_ground", LINES)):find("[^\xFF]")
end

-- The picture in the buffer that the engine is painting.
function plain_redraw.painted()
    local start = bbc.peek("buffer_page") << 8 | bbc.address("__VIEW_A_START__") & 0xFF
    local picture = {}
    for line = 0, LINES - 1 do
        local every_eighth = bbc.read(start + line // 8 * WIDTH * 2 + line % 8, WIDTH * 2):gsub("(.).......", "%1")
        picture[line + 1] = every_eighth:gsub(".", PIXELS_OF_BYTE)
    end
    return picture
end

return plain_redraw
