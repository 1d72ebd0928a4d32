-- The keyboard and the joystick. A key is its legend ("A", "1", ";", "SPACE", "RETURN", "ESCAPE",
-- "SHIFT", "F0", "LEFT", "BREAK") or its internal key number.

local flow = require("bbc.flow")

local input = { KEYS = {} } -- the legends of every key but BREAK, in order
local ports = manager.machine.ioport.ports
local ARROWS = { ["←"] = "LEFT", ["→"] = "RIGHT", ["↑"] = "UP", ["↓"] = "DOWN" }
local PRESS_FIELDS = 4

local fields = { BREAK = ports[":BRK"].fields.BREAK }
local numbers = {}
for column = 0, 9 do
    for row = 0, 7 do
        -- Past SHIFT and CTRL, row 0 is the start-up links.
        if row > 0 or column < 2 then
            local field = ports[":COL" .. column]:field(1 << row)
            local legend = ARROWS[field.name] or field.name:match("%S+")
            numbers[legend] = row << 4 | column
            fields[legend], fields[numbers[legend]] = field, field
            table.insert(input.KEYS, legend)
        end
    end
end

function input.key_number(legend)
    return assert(numbers[legend], "no key " .. legend)
end

function input.set_key(key, down)
    assert(fields[key], "no key " .. tostring(key)):set_value(down and 1 or 0)
end

function input.hold(...)
    for _, key in ipairs({ ... }) do
        input.set_key(key, true)
    end
end

-- With no arguments, releases every key.
function input.release(...)
    for _, key in ipairs(... and { ... } or input.KEYS) do
        input.set_key(key, false)
    end
end

-- Presses and releases each key in turn.
function input.press(...)
    for _, key in ipairs({ ... }) do
        input.hold(key)
        flow.wait_fields(PRESS_FIELDS)
        input.release(key)
        flow.wait_fields(PRESS_FIELDS)
    end
end

local SHIFTED = { ["!"] = "1", ['"'] = "2", ["#"] = "3", ["$"] = "4", ["%"] = "5", ["&"] = "6", ["'"] = "7",
    ["("] = "8", [")"] = "9", ["="] = "-", ["+"] = ";", ["*"] = ":", ["<"] = ",", [">"] = ".", ["?"] = "/" }
local NAMED = { [" "] = "SPACE", ["\n"] = "RETURN" }

-- Letters come out in whichever case CAPS LOCK gives.
function input.type(text)
    for character in text:upper():gmatch(".") do
        input.set_key("SHIFT", SHIFTED[character])
        input.press(SHIFTED[character] or NAMED[character] or character)
    end
    input.release("SHIFT")
end

local JOYSTICK = ":analogue:acornjoy:"

-- The converter's high bytes, 0-255: 128 is the centre, and 255 is left or up.
function input.stick(x, y)
    ports[JOYSTICK .. "JOY0"].fields["AD Stick X"]:set_value(x)
    ports[JOYSTICK .. "JOY1"].fields["AD Stick Y"]:set_value(y)
end

-- Button 1 or 2.
function input.button(number, down)
    ports[JOYSTICK .. "BUTTONS"].fields[("P%d Button 1"):format(number)]:set_value(down and 1 or 0)
end

return input
