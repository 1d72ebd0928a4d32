-- Reads the dashboard as a player would: from the pixels that MAME displays.

local bbc = require("bbc")

local dashboard = {}
local TOP = 160 -- the screen line on which it starts
local CELL_WIDTH, CELL_HEIGHT = 4, 8
local LETTERS = { black = ".", red = "r", white = "#", green = "g", yellow = "y" }

-- The lines of each picture in assets/art, by name.
local art = {}
for _, file in ipairs({ "dashboard", "pictures" }) do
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

local View = {}
View.__index = View

-- What is on the screen now.
function dashboard.look()
    return setmetatable({ picture = bbc.picture() }, View)
end

function View:pixel(x, y)
    return LETTERS[self.picture.colour(x, TOP + y)]
end

-- Whether a picture is at this cell, with its yellow in `ink` if that is given.
function View:shows(name, column, row, ink)
    for y, line in ipairs(art[name]) do
        line = line:gsub("y", ink or "y")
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

function View:character(column, row, font, ink)
    for digit = 0, 9 do
        if self:shows((font == "" and "digit_" or font) .. digit, column, row, ink) then
            return digit
        end
    end
    for _, sign in ipairs({ { "space", " " }, { "dash", "-" }, { "slash", "/" }, { "colon", ":" } }) do
        local name, character = table.unpack(sign)
        if art[font .. name] and self:shows(font .. name, column, row, ink) then
            return character
        end
    end
    return "?"
end

-- Column, row, ink, a layout in which n is read and the rest is taken as it stands, and the font.
local READOUTS = {
    lap = { 4, 3, "#", "nn" },
    laps = { 6, 3, "#", "nnn" },
    time_left = { 6, 4, "y", "nnnnn" },
    position = { 2, 4, "y", "nn", "tall_" },
    ahead = { 6, 4, "#", "nn.nn" },
    behind = { 6, 5, "#", "nn.nn" },
    speed = { 24, 4, "y", "nnn", "tall_" },
    time = { 33, 3, "#", "n:nn.nn" },
    last = { 33, 4, "#", "n:nn.nn" },
    best = { 33, 5, "y", "n:nn.nn" },
}

-- A read-out as text, with ? for anything that is not a character in the expected ink.
function View:read(name, other_ink)
    local column, row, ink, layout, font = table.unpack(READOUTS[name])
    return (layout:gsub("()n", function(place)
        return self:character(column + place - 1, row, font or "", other_ink or ink)
    end):gsub("^ +", ""):gsub(" +$", ""))
end

function View:gear()
    local name = self:which({ "gear_r", "gear_n", "gear_1", "gear_2", "gear_3", "gear_4", "gear_5" }, 14, 4)
    return name and name:sub(-1):upper()
end

function View:banner()
    return self:which({ "lights_0", "lights_1", "lights_2", "lights_3", "lights_green", "cowl", "wrong_way",
        "stalled", "last_lap", "flag", "paused" }, 15, 0)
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
    local MARK_PIXELS, CENTRE = 8, 79
    local pixels = self:changes(52, 8, 107, 26, function(x, y)
        return y >= DIAL.top and x >= DIAL.left and x <= DIAL.right
    end)
    return #pixels == MARK_PIXELS and pixels[1].x - CENTRE or nil
end

-- Checks that read(view) comes to give `expected` within the time, 1 s by default.
function dashboard.expect(name, expected, read, seconds)
    return bbc.check_becomes(name, function() return read(dashboard.look()) end, expected, seconds)
end

return dashboard
