-- MAME's autoboot script for `make run`.

local controls = dofile("mame/controls.lua")
local ports = manager.machine.ioport.ports

-- SHIFT is held while the machine starts, so that the disc boots.
local SHIFT_SECONDS = 1.2
local shift = controls.keys(ports)[1].field
local release_at = manager.machine.time:as_double() + SHIFT_SECONDS
shift:set_value(1)
emu.register_frame_done(function()
    if release_at and manager.machine.time:as_double() >= release_at then
        release_at = nil
        shift:clear_value()
    end
end)

-- The host's first gamepad is the joystick. MAME would also work the stick and its buttons from the
-- cursor keys, Ctrl and A, which the game needs as keys.
local function bind(field, kind, tokens)
    field:set_default_input_seq(kind, manager.machine.input:seq_from_tokens(tokens))
end
local joystick = controls.joystick(ports) or { axes = {}, buttons = {} }
for _, axis in ipairs(joystick.axes) do
    bind(axis, "increment", "")
    bind(axis, "decrement", "")
end
for number, button in ipairs(joystick.buttons) do
    bind(button, "standard", "JOYCODE_1_BUTTON" .. number)
end

-- play.sh makes this file in answer to a signal. It then goes as if the window had been closed.
emu.register_periodic(function()
    local request = io.open(os.getenv("STOP_FILE"))
    if request then
        request:close()
        manager.machine:exit()
    end
end)

-- MAME often crashes on its own way out after a script has run. By now it has saved its settings,
-- and ejecting the disc writes that back too: MAME would otherwise wait for the motor to stop.
local function leave()
    for _, image in pairs(manager.machine.images) do
        if image.exists then
            image:unload()
        end
    end
    os.exit(0)
end

-- A notifier lasts only while something refers to it.
package.loaded.stop_notifier = (emu.add_machine_stop_notifier or emu.register_stop)(leave)
