-- Reads the dashboard as a player would: from the pixels that MAME displays.

local bbc = require("bbc")

local dashboard = {}
local TOP = 160 -- the screen line on which it starts
local CELL_WIDTH, CELL_HEIGHT = 4, 8
local LETTERS = { black = ".", red = "r", white = "#", green = "g", yellow = "y" }

-- The lines of each picture in assets/art, by name.
local art = {}
for _, file in ipairs({ "dashboard", "pictures", "font" }) do
    local names
    for line in io.lines("assets/art/" .. file .. ".art") do
        local words = {}
        for word in line:gsub(";.*", ""):gmatch("%S+") do
            table.insert(words, word)
        end
        if words[1] == "backdrop" or words[1] == "pictures" then
            names = #words == 1 and words or { table.unpack(words, 3) }
        else
            for i, pixels in ipairs(words) do
                art[names[i]] = art[names[i]] or {}
                table.insert(art[names[i]], (pixels:gsub("o", ".")))
            end
        end
    end
end

-- Each character's six lines of three pixels, by the character.
local font = {}
local SIGNS = { dash = "-", space = " ", slash = "/", colon = ":", plus = "+", query = "?", stop = "." }
for name, lines in pairs(art) do
    local character = SIGNS[name] or name:match("^digit_(%d)$") or #name == 1 and name:upper()
    if character then
        font[table.concat(lines, "", 1, 6)] = character
    end
end

-- The first line within the cell, and how many lines and pixels each of the font's becomes.
local SMALL, LOWERED, TALL, WIDE = { 0, 1, 1 }, { 1, 1, 1 }, { 2, 2, 1 }, { 2, 2, 2 }

local View = {}
View.__index = View

-- What is on the screen now.
function dashboard.look()
    return setmetatable({ picture = bbc.picture() }, View)
end

function View:pixel(x, y)
    return LETTERS[self.picture.colour(x, TOP + y)]
end

-- Whether a picture is at this cell.
function View:shows(name, column, row)
    for y, line in ipairs(art[name]) do
        for x = 1, #line do
            if self:pixel(column * CELL_WIDTH + x - 1, row * CELL_HEIGHT + y - 1) ~= line:sub(x, x) then
                return false
            end
        end
    end
    return true
end

function View:which(names, column, row)
    for _, name in ipairs(names) do
        if self:shows(name, column, row) then
            return name
        end
    end
end

-- The character at a cell, or * for anything that is not one, in an ink that matches the pattern.
function View:character(column, row, size, ink)
    local first, down, across = table.unpack(size)
    local pixels = {}
    for y = 0, 6 * down - 1 do
        for x = 0, CELL_WIDTH * across - 1 do
            local place = y // down * CELL_WIDTH + x // across + 1
            local pixel = self:pixel(column * CELL_WIDTH + across - 1 + x, row * CELL_HEIGHT + first + y)
            pixel = pixel == "." and "." or pixel:find(ink) and "#" or "*"
            pixels[place] = (pixels[place] or pixel) == pixel and pixel or "*"
        end
    end
    return font[table.concat(pixels)] or "*"
end

-- Column, row, ink, a layout in which n is read and the rest is taken as it stands, and the size.
local READOUTS = {
    lap = { 7, 3, "#", "nn" },
    laps = { 9, 3, "#", "nnn" },
    time_left = { 6, 4, "#", "nnnnn" },
    position = { 0, 4, "y", "nn", TALL },
    driver_ahead = { 3, 4, "y", "nnn" },
    driver_behind = { 3, 5, "y", "nnn" },
    ahead = { 6, 4, "#", "nnnnn" },
    behind = { 6, 5, "#", "nnnnn" },
    damage = { 14, 3, "#", "nn" },
    speed = { 24, 4, "y", "nnn", TALL },
    time = { 33, 3, "#", "n:nn.nn" },
    last = { 33, 4, "#", "n:nn.nn" },
    best = { 33, 5, "y", "n:nn.nn" },
}

function View:text(column, row, ink, layout, size)
    return (layout:gsub("()n", function(place)
        return self:character(column + place - 1, row, size or SMALL, ink)
    end):gsub("^ +", ""):gsub(" +$", ""))
end

function View:read(name, other_ink)
    local column, row, ink, layout, size = table.unpack(READOUTS[name])
    return self:text(column, row, other_ink or ink, layout, size)
end

function View:gear()
    return self:character(14, 4, WIDE, "[#ry]")
end

-- The name of the picture on the cowl, or else its words, with * for any that are not in `ink`.
function View:banner(ink)
    return self:which({ "lights_0", "lights_1", "lights_2", "lights_3", "lights_green", "cowl", "flag" }, 15, 0)
        or self:text(15, 0, ink or "#", ("n"):rep(10), LOWERED)
end

-- How many pixels of the yellow flag's bars are lit.
function View:yellow_bars()
    local lit = 0
    for x = 0, 159 do
        for y = 22, 23 do
            lit = lit + ((x < 44 or x >= 116) and self:pixel(x, y) == "y" and 1 or 0)
        end
    end
    return lit
end

-- The width in cells of the car in a mirror, 0 for none, and its distance from the inner edge.
function View:mirror(side)
    local CELLS = 7
    local first = side == "left" and 4 or 29
    local width, place, cell = 0, nil, 0
    while cell < CELLS do
        local name = self:which({ "glass", "car_4", "car_3", "car_2", "car_1" }, first + cell, 0)
        if not name or (name ~= "glass" and place) then
            return nil -- damaged, or being redrawn
        elseif name ~= "glass" then
            width = tonumber(name:sub(-1))
            place = side == "left" and CELLS - width - cell or cell
        end
        cell = cell + #art[name][1] // CELL_WIDTH
    end
    return width, place
end

-- The pixels in a box that differ from the backdrop, leaving out those for which skip(x, y) holds.
function View:changes(left, top, right, bottom, skip)
    local found = {}
    for y = top, bottom do
        for x = left, right do
            if self:pixel(x, y) ~= art.backdrop[y + 1]:sub(x + 1, x + 1) and not (skip and skip(x, y)) then
                table.insert(found, { x = x, y = y })
            end
        end
    end
    return found
end

local DIAL = { left = 68, top = 22, right = 92, bottom = 45, x = 80, y = 44 }

-- The rpm that the needle's tip points at, on a dial of 8,000 to half a turn, and the furthest in
-- lines that any changed pixel strays from the needle.
function View:needle()
    local pixels = self:changes(DIAL.left, DIAL.top, DIAL.right, DIAL.bottom)
    local length, angle = 0, nil
    for _, pixel in ipairs(pixels) do
        pixel.left, pixel.up = (DIAL.x - pixel.x) * 2, DIAL.y - pixel.y
        local distance = math.sqrt(pixel.left ^ 2 + pixel.up ^ 2)
        if distance > length then
            length, angle = distance, math.atan(pixel.up, pixel.left)
        end
    end
    local stray = 0
    for _, pixel in ipairs(pixels) do
        stray = math.max(stray, math.abs(pixel.left * math.sin(angle) - pixel.up * math.cos(angle)))
    end
    return angle and angle / math.pi * 8000, stray
end

-- The steering mark's pixels to the right of centre, or nil unless there is exactly one mark.
function View:steering_mark()
    local MARK_PIXELS, CENTRE, DAMAGE_LEFT, DAMAGE_TOP = 8, 79, 56, 24
    local pixels = self:changes(52, 8, 107, 26, function(x, y)
        return y >= DIAL.top and x >= DIAL.left and x <= DIAL.right
            or y >= DAMAGE_TOP and x >= DAMAGE_LEFT and x < CENTRE
    end)
    return #pixels == MARK_PIXELS and pixels[1].x - CENTRE or nil
end

-- Checks that read(view) comes to give `expected` within the time, 1 s by default.
function dashboard.expect(name, expected, read, seconds)
    return bbc.check_becomes(name, function() return read(dashboard.look()) end, expected, seconds)
end

return dashboard
