-- The keys and the joystick are found under the names of either MAME, whichever one is installed.

local bbc = require("bbc")
local controls = require("controls")

local RELEASES = {
    { version = "0.251", keyboard = ":", break_port = ":BRK", axis_mask = 0xFF, centre = 0x80 },
    { version = "0.289", keyboard = ":kbd:", break_port = ":kbd:BREAK", axis_mask = 0xFFF, centre = 0x800 },
}

-- Ports that tell which of their fields was asked for.
local function ports_of(release)
    local ports = {}
    local function add(tag, mask)
        ports[tag] = { field = function(_, bit)
            return { place = ("%s %02X"):format(tag, bit), mask = mask or bit,
                set_value = function(field, value) field.value = value end }
        end }
    end
    for column = 0, 15 do
        add(release.keyboard .. "COL" .. column)
    end
    for channel = 0, 3 do
        add(":analogue:acornjoy:JOY" .. channel, release.axis_mask)
    end
    add(":analogue:acornjoy:BUTTONS")
    add(release.break_port)
    add(":BBCCONFIG")
    return ports
end

for _, release in ipairs(RELEASES) do
    local ports, places = ports_of(release), {}
    for _, key in ipairs(controls.keys(ports)) do
        places[key.legend] = key.field.place
    end
    local function check(what, got, expected)
        bbc.check_equal(("MAME %s: %s"):format(release.version, what), got, expected)
    end
    check("SHIFT", places.SHIFT, release.keyboard .. "COL0 01")
    check("Z, whose column's name starts the keypad's", places.Z, release.keyboard .. "COL1 40")
    check("BREAK", controls.break_key(ports).place, release.break_port .. " 01")
    local joystick = controls.joystick(ports)
    check("the second fire button", joystick.buttons[2].place, ":analogue:acornjoy:BUTTONS 20")
    controls.set_axis(joystick.axes[1], 128)
    check("the stick's centre", joystick.axes[1].value, release.centre)
end

local ARROWS = { LEFT = "←", RIGHT = "→", UP = "↑", DOWN = "↓" }
local keys, misnamed = controls.keys(manager.machine.ioport.ports), {}
for _, key in ipairs(keys) do
    if key.field.name:upper():match("%S+") ~= (ARROWS[key.legend] or key.legend) then
        table.insert(misnamed, key.legend)
    end
end
bbc.check("the installed MAME has every key where we do", #keys == 72 and #misnamed == 0, "of %d, not %s", #keys,
    table.concat(misnamed, " "))
