-- MAME's autoboot script for `make run`.

-- SHIFT is held while the machine starts, so that the disc boots.
local SHIFT_SECONDS = 1.2
local shift = manager.machine.ioport.ports[":COL0"].fields.SHIFT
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
local GAMEPAD = { ["P1 Button 1"] = "JOYCODE_1_BUTTON1", ["P2 Button 1"] = "JOYCODE_1_BUTTON2" }
local function bind(field, kind, tokens)
    field:set_default_input_seq(kind, manager.machine.input:seq_from_tokens(tokens))
end
for tag, port in pairs(manager.machine.ioport.ports) do
    for name, field in pairs(tag:find("^:analogue:") and port.fields or {}) do
        if field.is_analog then
            bind(field, "increment", "")
            bind(field, "decrement", "")
        else
            bind(field, "standard", GAMEPAD[name])
        end
    end
end

-- MAME often crashes on its own way out after a script has run. By now it has saved its settings,
-- and ejecting the disc writes that back too.
emu.register_stop(function()
    for _, image in pairs(manager.machine.images) do
        if image.exists then
            image:unload()
        end
    end
    os.exit(0)
end)
