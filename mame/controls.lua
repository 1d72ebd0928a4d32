-- Finds the BBC's keys and joystick among MAME's input ports. MAME's releases give them different names,
-- so a key is found by its place in the keyboard's matrix, and a port by the end of its tag.

local controls = {}

-- A line for each row, a word for each column. Past SHIFT and CTRL, row 0 is the start-up links.
local MATRIX = {
    [0] = "SHIFT CTRL",
    "Q 3 4 5 F4 8 F7 - ^ LEFT",
    "F0 W E T 7 I 9 0 _ DOWN",
    "1 2 D R 6 U O P [ UP",
    "CAPSLOCK A X F Y J K @ : RETURN",
    "SHIFTLOCK S C G H N L ; ] DELETE",
    "TAB Z SPACE V B M , . / COPY",
    "ESCAPE F1 F2 F3 F5 F6 F8 F9 \\ RIGHT",
}

local function find_port(ports, ...)
    for tag, port in pairs(ports) do
        for _, pattern in ipairs({ ... }) do
            if tag:find(pattern) then
                return port
            end
        end
    end
end

-- Every key but BREAK, column by column, as { legend, number, field }. The number is the internal one.
function controls.keys(ports)
    local keys = {}
    for row = 0, #MATRIX do
        local column = 0
        for legend in MATRIX[row]:gmatch("%S+") do
            local port = assert(find_port(ports, ":COL" .. column .. "$"), "this MAME has no keyboard that we know")
            table.insert(keys, { legend = legend, number = row << 4 | column, field = port:field(1 << row) })
            column = column + 1
        end
    end
    table.sort(keys, function(a, b)
        return (a.number & 15) << 8 | a.number < (b.number & 15) << 8 | b.number
    end)
    return keys
end

function controls.break_key(ports)
    return find_port(ports, ":BRK$", ":BREAK$"):field(1)
end

-- The fields of an analogue joystick, as { axes, buttons }, or nil if none is plugged in.
function controls.joystick(ports)
    local FIRE_1, FIRE_2 = 0x10, 0x20
    local buttons = find_port(ports, "^:analogue:.*:BUTTONS$")
    if not buttons then
        return nil
    end
    local joystick = { axes = {}, buttons = { buttons:field(FIRE_1), buttons:field(FIRE_2) } }
    for channel = 0, 3 do
        joystick.axes[channel + 1] = find_port(ports, "^:analogue:.*:JOY" .. channel .. "$"):field(1)
    end
    return joystick
end

-- Sets an axis so that the converter's high byte is `reading`. An axis has 8 bits or 12.
function controls.set_axis(axis, reading)
    axis:set_value(reading * (axis.mask + 1) // 256)
end

return controls
