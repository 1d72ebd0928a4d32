-- What is on the screen: MODE 7 text from memory, and the pixels that MAME displays.

local flow = require("bbc.flow")
local memory = require("bbc.memory")
local trace = require("bbc.trace")

local screen = {}
local TEXT_START, COLUMNS, ROWS = 0x7C00, 40, 25
local WIDEST_MODE = 640
local COLOURS = { [0] = "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white" }

-- Drawing teletext would take most of MAME's time, so outside the engine it draws one field in six.
local video, MOST_SKIPPED = manager.machine.video, 10
flow.each_field(function()
    video.frameskip = trace.in_engine() and 0 or MOST_SKIPPED -- luacheck: ignore 122
end)

-- A screenshot of a page, once MAME has drawn it.
function screen.page_screenshot(name)
    flow.wait_fields(2 * (MOST_SKIPPED + 2))
    return flow.screenshot(name)
end

-- Row 0-24, with a space for each control code and each block of graphics.
function screen.text_row(row)
    local characters = {}
    local graphics = false
    for column, byte in ipairs({ memory.read(TEXT_START + row * COLUMNS, COLUMNS):byte(1, -1) }) do
        byte = byte & 0x7F
        if byte < 0x20 and byte & 8 == 0 then -- a colour, for text or for graphics
            graphics = byte >= 0x10
        end
        local blank = byte < 0x20 or byte == 0x7F or (graphics and byte & 0x20 ~= 0)
        characters[column] = blank and " " or string.char(byte)
    end
    return table.concat(characters)
end

function screen.text()
    local rows = {}
    for row = 0, ROWS - 1 do
        rows[row + 1] = screen.text_row(row)
    end
    return table.concat(rows, "\n")
end

-- The first row that shows `text`, or nil. The engine's memory is never taken for text.
function screen.find_text(text)
    local position = not trace.in_engine() and screen.text():find(text, 1, true)
    return position and (position - 1) // (COLUMNS + 1) or nil
end

function screen.wait_for_text(text, seconds)
    return flow.wait_for(("the text %q"):format(text), function()
        return screen.find_text(text)
    end, seconds)
end

-- The last whole field but one, which is all that MAME offers: 160 x 256 while driving.
-- Returns { width, height, pixels, colour(x, y), line(y) }: a colour is a name such as "red", and a line is bytes.
function screen.picture()
    local device = manager.machine.screens[":screen"]
    local picture = { pixels = device:pixels(), width = device.width, height = device.height }
    if trace.in_engine() and picture.width == WIDEST_MODE then -- later MAMEs draw every mode that wide
        picture.pixels = picture.pixels:gsub("(....)............", "%1")
        picture.width = WIDEST_MODE // 4
    end
    function picture.colour(x, y)
        local blue, green, red = picture.pixels:byte((y * picture.width + x) * 4 + 1, (y * picture.width + x) * 4 + 3)
        return COLOURS[red >> 7 | green >> 7 << 1 | blue >> 7 << 2]
    end
    function picture.line(y)
        return picture.pixels:sub(y * picture.width * 4 + 1, (y + 1) * picture.width * 4)
    end
    return picture
end

return screen
