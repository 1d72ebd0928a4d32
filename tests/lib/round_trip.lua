-- All that the game asks of a machine: boot, a race by keys and by joystick, a save and a reload.

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")

local USER_PORT, USER_PORT_DIRECTION, USER_VIA_ACR, USER_VIA_PCR = 0xFE60, 0xFE62, 0xFE6B, 0xFE6C
local ACR_DRIVES_PORT = 0x9E -- timer 1's output, the shift register and the latch
local ROM_START = 0x8000

local function watch_user_port()
    local watch = {}
    bbc.on_write(USER_PORT, 32, function(address, value)
        address = address & ~0x10 -- the VIA answers at two addresses
        local touches = address == USER_PORT or address == USER_PORT_DIRECTION or address == USER_VIA_PCR
            or address == USER_VIA_ACR and (value ~ bbc.peek(USER_VIA_ACR)) & ACR_DRIVES_PORT ~= 0
        if touches and bbc.cpu.state.CURPC.value < ROM_START then
            watch.writer = bbc.cpu.state.CURPC.value
        end
    end)
    return watch
end

return function()
    local user_port = watch_user_port()

    bbc.test("it boots, and races by the keys", function()
        menus.boot()
        assert(bbc.find_text(bbc.edition == "bank" and "Sideways RAM edition" or "32K edition"), bbc.text())
        menus.start({ joystick = true })
        driving.pull_away()
    end)
    driving.check_picture("the picture is whole")

    local test_stick = bbc.has_joystick and bbc.test or function() end -- compact.lua has the Compact's
    test_stick("the joystick steers, brakes and changes gear", function()
        local GEAR_UP = 0x10
        bbc.wait_for("the stick to count again, now that the keys are up", function()
            return bbc.read("counted", 2) == "\xFF\xFF"
        end, 1)
        bbc.stick(0, 0)
        bbc.button(1, true)
        bbc.wait_for("the stick to be read", function()
            return bbc.peek_signed("input_stick_x") > 100 and bbc.peek_signed("input_stick_y") < -100
                and bbc.peek("input_keys") & GEAR_UP ~= 0 and bbc.peek_signed("player_steering") > 0
        end, 1)
        bbc.stick(128, 128)
        bbc.button(1, false)
    end)

    bbc.test("it returns to the menus, and saves", function()
        menus.retire()
        menus.to_title()
        menus.pick("Options")
        menus.set("Volume", 9)
        menus.to_title()
        assert(not bbc.find_text("Not saved"), "the save failed")
    end)

    bbc.test("the save survives power-off", function()
        bbc.power_cycle()
        menus.boot()
        menus.pick("Options")
        assert(menus.value("Volume") == "9", "the volume is " .. menus.value("Volume"))
    end)
    bbc.check("nothing writes to the user port", not user_port.writer, "the code at %04X does", user_port.writer)
end
