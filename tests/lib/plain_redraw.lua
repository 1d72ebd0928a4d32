-- Draws the whole 3D view from nothing, a pixel at a time, from what picture_project has left: the
-- crossings and the list of objects. It shares only tables with the engine's painter. It has no rain.
--
-- A picture is a list of lines, each a string of the colour numbers "0" to "3".

local bbc = require("bbc")
local scenery = require("scenery")

local layout = bbc.layout
local plain_redraw = {}
local LINES, WIDTH, LEFT, FIRST_OBJECT_LINE = layout.VIEW_LINES, 160, 48, 2
local GROUND_LINES, NO_CROSSING = layout.GROUND_LINES, 0xFF
local SKY_LINES = LINES - GROUND_LINES
local HORIZON = SKY_LINES + layout.LEVEL_HORIZON
local BLACK, RED, WHITE = 0x00, 0x0F, 0xF0
local SCENERY, LOOK = scenery.START, scenery.LOOK
local LEAST_DETAIL, FULL_GROWTH = 6, 50

local PIXELS_OF_BYTE, ROW_OF_INK = {}, {}
for byte = 0, 255 do
    local pixels = {}
    for bit = 3, 0, -1 do
        table.insert(pixels, byte >> bit & 1 | byte >> bit + 3 & 2)
    end
    PIXELS_OF_BYTE[string.char(byte)] = table.concat(pixels)
    ROW_OF_INK[byte] = table.concat(pixels):rep(WIDTH // 4)
end

-- From one screen x to another.
local function span(picture, line, left, right, ink)
    left, right = math.max(left - LEFT, 0), math.min(right - LEFT, WIDTH - 1)
    if left <= right then
        local old = picture[line + 1]
        picture[line + 1] = old:sub(1, left) .. ROW_OF_INK[ink]:sub(left + 1, right + 1) .. old:sub(right + 2)
    end
end

local function draw_sky(picture, ground_line)
    local top = math.max(ground_line - 2 * layout.SKYLINE_ROWS, FIRST_OBJECT_LINE)
    local half_columns = (bbc.peek16("player_heading") >> 6 & 255) * 3 // 8
    local columns = LOOK + layout.LOOK_COLUMNS + half_columns % 2 * (layout.SKYLINE_COLUMNS + 1)
    for line = 0, top - 1 do
        picture[line + 1] = ROW_OF_INK[bbc.peek(LOOK + layout.LOOK_SKY_INK)]
    end
    local tiles = bbc.read(columns, layout.SKYLINE_COLUMNS):rep(2):sub(half_columns // 2 + 1):sub(1, WIDTH // 4)
    for row = 0, layout.SKYLINE_ROWS - 1 do
        local bytes = bbc.read(LOOK + layout.LOOK_TILES + row * layout.SKYLINE_TILES, layout.SKYLINE_TILES)
        local pixels = tiles:gsub(".", function(tile)
            return PIXELS_OF_BYTE[bytes:sub(tile:byte() + 1, tile:byte() + 1)]
        end)
        picture[top + 2 * row + 1], picture[top + 2 * row + 2] = pixels, pixels
    end
end

-- The bank edition's, straight from its art. Returns the first line of ground.
local function draw_vista(picture, horizon)
    local LOWEST_HORIZON, rows = 56, scenery.vista()
    local ground_line = math.min(horizon, LOWEST_HORIZON)
    local left = (bbc.peek16("player_heading") >> 6 & 255) * 3 // 8 * 2
    for line = 0, ground_line - 1 do
        local row = line // 2 - (ground_line + 1) // 2 + layout.VISTA_ROWS
        if row < 0 or line < FIRST_OBJECT_LINE then
            picture[line + 1] = ROW_OF_INK[bbc.peek(LOOK + layout.LOOK_SKY_INK)]
        else
            picture[line + 1] = rows[row + 1]:rep(2):sub(left + 1, left + WIDTH)
        end
    end
    return ground_line
end

local function crossing(list, line)
    return bbc.peek("crossings", list * GROUND_LINES + line - SKY_LINES)
end

-- The pieces of road on a line, each { left, right }.
local function pieces_of_road(line)
    local first, second = { crossing(0, line), crossing(1, line) }, { crossing(2, line), crossing(3, line) }
    table.sort(first)
    table.sort(second)
    if second[1] == NO_CROSSING then
        return { first }
    end
    return first[2] < second[1] and { first, second } or { { first[1], second[2] } }
end

-- Returns its screen x and width, if it has one.
local function dash_of(line, left, right)
    local middle, width = (left + right) // 2, 1
    if line >= HORIZON + 18 then
        local half = 3 * (line - HORIZON) - 1
        middle, width = middle >= 128 and left + half + 1 or right - half - 1, 2
        if middle < left or middle >= right then
            return
        end
    elseif right >= 248 then
        return
    end
    if middle >= LEFT then
        middle = middle - (width == 2 and middle % 4 == 3 and 1 or 0)
        return middle, width
    end
end

local function draw_rails(picture, line, left, right)
    local reach, side = 7 * (line + 1 - HORIZON), bbc.peek_signed("barrier_side")
    local function rail(from, to)
        if from >= 0 and from < to and to <= 255 then
            span(picture, line, from & ~3, to | 3, bbc.peek(LOOK + layout.LOOK_BARRIER_INK))
        end
    end
    if left ~= NO_CROSSING and side >= 0 then
        rail(crossing(0, line + 2) - reach - 14, left - reach)
    end
    if left ~= NO_CROSSING and side <= 0 then
        rail(right + reach, crossing(1, line + 2) + reach + 14)
    end
end

local function draw_ground(picture, line)
    local phase = bbc.peek("line_phases", line) + bbc.peek("travelled") & 255
    local ground = bbc.peek(LOOK + layout.LOOK_GROUND_INKS + line % 2 * 2 + (phase >> 7))
    local is_red = (bbc.peek("near_kerb") ~= 0) == (line >= bbc.peek("kerb_change_line"))
    local kerb, width = phase & 0x40 ~= 0 and WHITE or is_red and RED or BLACK, bbc.peek("kerb_widths", line) + 1
    local pieces = pieces_of_road(line)
    picture[line + 1] = ROW_OF_INK[ground]
    for _, piece in ipairs(pieces) do
        for edge, after in ipairs({ BLACK, ground }) do
            span(picture, line, piece[edge], 255, after)
            span(picture, line, piece[edge], piece[edge] + width - 1, kerb)
        end
    end

    if pieces[2] and pieces[2][1] < LEFT + WIDTH then
        return -- two pieces in view have no marks
    end
    local left, right = table.unpack(pieces[1])
    if line >= HORIZON + 7 and phase >= 0xC0 then
        local x, dash_width = dash_of(line, left, right)
        if x then
            span(picture, line, x, x + dash_width - 1, WHITE)
        end
    end
    if line > HORIZON + 1 and line < HORIZON + 7 then
        draw_rails(picture, line, left, right)
    end
end

-- By ink number, the bytes for even and odd lines.
local function inks_of(driver)
    local livery, inks = bbc.peek("liveries", driver), {}
    local function paint(number)
        return { [0] = bbc.peek("even_paints", number), bbc.peek("odd_paints", number) }
    end
    local own = { [0] = paint(livery >> 2), nil, paint(livery >> 1 & 1), paint(livery & 1) }
    for number = 0, layout.STYLE_INK do
        inks[number] = own[number] or { [0] = bbc.peek("even_inks", number), bbc.peek("odd_inks", number) }
    end
    inks[1] = { [0] = own[0][1] }
    return inks
end

local function steps_of(size)
    local steps = { [0] = 0, [16] = size, [8] = size // 2 }
    steps[12] = (steps[8] + size) // 2
    steps[10] = (steps[8] + steps[12]) // 2
    steps[14] = (steps[12] + size + (steps[8] + size) % 2) // 2
    for step = 7, 1, -1 do
        steps[step] = steps[2 * step] // 2
    end
    return setmetatable(steps, { __index = function(_, step) return -steps[step - layout.STEP_LEFTWARDS] end })
end

-- Returns whether the object has a sprite that fits in the view. Only the unshifted copy is read.
local function draw_sprite(picture, object, x, lower_half)
    if object.shape ~= bbc.address("SHAPE_CAR") or object.size > bbc.address("LARGEST_SPRITE") then
        return false
    end
    local sprite, inks = bbc.peek("sprite_of_size", object.size), inks_of(object.trait)
    local columns, first = bbc.peek("sprite_columns", sprite), bbc.peek("sprite_first_line", sprite)
    if lower_half then
        first = (first + bbc.peek("sprite_first_line", sprite + 1) + 1) // 2
    end
    local left = x - bbc.peek("sprite_half_width", sprite) - LEFT
    local top = object.ground + 1 - (bbc.peek("sprite_first_line", sprite + 1) - first)
    if left < 0 or left // 4 + columns > WIDTH // 4 or top < FIRST_OBJECT_LINE then
        return false
    end
    for line = top, math.min(object.ground, object.lowest) do
        local entry = bbc.peek("sprite_lines", first + line - top)
        local plane = bbc.address(inks[entry & 3][0] >= 0x80 and "sprite_white" or "sprite_red")
        local keep = bbc.read(bbc.address("sprite_keep") + (entry & ~3), columns):gsub(".", PIXELS_OF_BYTE)
        local colours = bbc.read(plane + (entry & ~3), columns):gsub(".", PIXELS_OF_BYTE)
        for pixel in keep:gmatch("()0") do
            local old = picture[line + 1]
            picture[line + 1] = old:sub(1, left + pixel - 1) .. colours:sub(pixel, pixel) .. old:sub(left + pixel + 1)
        end
    end
    return true
end

-- The screen x of a far car's front, if the bank edition shows it.
local function front_of(object)
    if bbc.edition ~= "bank" or object.size < 4 or object.size > bbc.address("LARGEST_SPRITE") then
        return nil
    end
    local sight = (object.x // 4 + (object.x >> 1 & 1) + object.x) // 4 - 40
    local sine = bbc.peek_signed("sine", bbc.peek("car_headings", object.trait) - sight & 255)
    local reach = math.min(sine < 0 and ~sine or sine, 85) * 3 * object.size // 256
    if reach >= (bbc.peek("detail") == LEAST_DETAIL and 5 or 2) then
        reach = math.min(reach, 2 * bbc.peek("sprite_half_width", bbc.peek("sprite_of_size", object.size)))
        return object.x + (sine < 0 and -reach or reach) & 255
    end
end

-- Returns the size to draw it at, and the size to choose its version by.
local function sizes_of(object)
    local size = object.size
    if object.shape >= bbc.address("SHAPE_GANTRY") then
        size = size + object.trait + 1
        size = size < FULL_GROWTH and math.min(size, object.ground - FIRST_OBJECT_LINE) or size
    elseif object.shape >= bbc.address("SHAPE_BARRIER") then
        size = 2 * size
    elseif bbc.peek("detail") == LEAST_DETAIL then
        return size, math.min(size, bbc.address("LARGEST_SPRITE"))
    end
    return size, size
end

local function version_of(shape, size)
    local own = shape - bbc.address("FIRST_OWN_SHAPE")
    local version = own < 0 and bbc.peek("shapes_high", shape) << 8 | bbc.peek("shapes_low", shape)
        or SCENERY + layout.SCENERY_SHAPES + bbc.peek(SCENERY + layout.SCENERY_SHAPE_STARTS + own)
    while size < bbc.peek(version) do
        version = version + bbc.peek(version, 1)
    end
    return bbc.read(version + 2, bbc.peek(version, 1) - 2)
end

local function draw_shape(picture, object)
    local size, version_size = sizes_of(object)
    if size > 255 then
        return
    end
    local steps, inks = steps_of(size), inks_of(object.shape < bbc.address("SHAPE_BARRIER") and object.trait or 0)
    local x, other_x = object.x, object.other_x
    local anchors = { [0] = { x, x }, { math.min(x, other_x), math.max(x, other_x) },
        { (x + other_x + 1) // 2, (x + other_x + 1) // 2 }, { other_x, other_x } }
    for part in version_of(object.shape, version_size):gmatch(".....") do
        local top, bottom, style, right, left = part:byte(1, 5)
        local anchor = anchors[style >> 6]
        for line = math.max(object.ground - steps[top], FIRST_OBJECT_LINE),
            math.min(object.ground - steps[bottom], object.lowest) do
            span(picture, line, anchor[1] + steps[left], anchor[2] + steps[right],
                inks[style & layout.STYLE_INK][line % 2])
        end
    end
end

-- The objects that picture_project has listed, furthest first.
function plain_redraw.objects()
    local objects = {}
    for place = bbc.peek("object_count") - 1, 0, -1 do
        local object = {}
        for _, name in ipairs({ "x", "other_x", "ground", "size", "shape", "lowest", "trait" }) do
            object[name] = bbc.peek("object_" .. name, bbc.peek("object_order", place))
        end
        table.insert(objects, object)
    end
    return objects
end

function plain_redraw.picture()
    local picture, ground_line = {}, bbc.peek("ground_top") // 4 + SKY_LINES
    if bbc.edition == "bank" then
        ground_line = draw_vista(picture, ground_line)
    else
        draw_sky(picture, ground_line)
    end
    for line = ground_line, LINES - 1 do
        draw_ground(picture, line)
    end
    for _, object in ipairs(plain_redraw.objects()) do
        local front = object.shape == bbc.address("SHAPE_CAR") and front_of(object)
        if front then
            draw_sprite(picture, object, front, true)
        end
        if not draw_sprite(picture, object, object.x) then
            draw_shape(picture, object)
        end
    end
    return picture
end

function plain_redraw.lists_are_empty()
    return not bbc.read("crossings", 4 * GROUND_LINES):find("[^\xFF]")
end

-- The picture in the buffer that the engine is painting.
function plain_redraw.painted()
    local start = bbc.peek("buffer_page") << 8 | layout.VIEW_A_START & 0xFF
    local picture = {}
    for line = 0, LINES - 1 do
        local every_eighth = bbc.read(start + line // 8 * WIDTH * 2 + line % 8, WIDTH * 2):gsub("(.).......", "%1")
        picture[line + 1] = every_eighth:gsub(".", PIXELS_OF_BYTE)
    end
    return picture
end

return plain_redraw
