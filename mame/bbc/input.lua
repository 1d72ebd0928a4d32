-- The keyboard and the joystick. A key is its legend ("A", "1", ";", "SPACE", "RETURN", "ESCAPE",
-- "SHIFT", "F0", "LEFT", "BREAK") or its internal key number.

local controls = require("controls")
local flow = require("bbc.flow")

local input = { KEYS = {} } -- the legends of every key but BREAK, in order
local ports = manager.machine.ioport.ports
local PRESS_FIELDS = 4

local fields = { BREAK = controls.break_key(ports) }
local numbers = {}
for _, key in ipairs(controls.keys(ports)) do
    numbers[key.legend] = key.number
    fields[key.legend], fields[key.number] = key.field, key.field
    table.insert(input.KEYS, key.legend)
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

local joystick = controls.joystick(ports)
input.has_joystick = joystick ~= nil

-- The converter's high bytes, 0-255: 128 is the centre, and 255 is left or up.
function input.stick(x, y)
    controls.set_axis(joystick.axes[1], x)
    controls.set_axis(joystick.axes[2], y)
end

-- Button 1 or 2.
function input.button(number, down)
    joystick.buttons[number]:set_value(down and 1 or 0)
end

return input
