-- Switching on and off, and BREAK.

local flow = require("bbc.flow")
local memory = require("bbc.memory")
local trace = require("bbc.trace")
local input = require("bbc.input")
local disc = require("bbc.disc")

local power = {}
local RAM_BYTES = 0x8000
local SYSTEM_VIA_IER, USER_VIA_IER, DISABLE_ALL = 0xFE4E, 0xFE6E, 0x7F
local NMI_ROUTINE, RTI = 0x0D00, 0x40
local SHIFT_SECONDS = 1.2 -- the slowest machine has looked at SHIFT by then
local BREAK_FIELDS = 5

-- MAME spends most of its time clocking the idle serial port, so each speed that the OS sets is turned
-- down to 75 baud. The register cannot be read, and no program can tell. A link race sets its own speed,
-- which holds until it resets the chip.
local SERIAL_ULA, SLOWEST_RATES, RS423 = 0xFE10, 0x3F, 0x40
local ACIA_CONTROL, ACIA_RESET = 0xFE08, 3
local serial_setting
trace.on_write(SERIAL_ULA, 1, function(_, value)
    serial_setting = flow.cpu.state.CURPC.value >= RAM_BYTES and value or nil
end)
trace.on_write(ACIA_CONTROL, 1, function(_, value)
    serial_setting = value == ACIA_RESET and RS423 or serial_setting
end)
flow.each_field(function()
    if serial_setting then
        memory.poke(SERIAL_ULA, serial_setting | SLOWEST_RATES)
        serial_setting = nil
    end
end)

-- Starts the disc on a machine that has just been switched on.
function power.boot()
    input.hold("SHIFT")
    flow.wait(SHIFT_SECONDS)
    input.release("SHIFT")
end

function power.press_break()
    input.hold("BREAK")
    flow.wait_fields(BREAK_FIELDS)
    trace.forget_engine()
    input.release("BREAK")
end

function power.shift_break()
    input.hold("SHIFT")
    power.press_break()
    power.boot()
end

-- Cuts the power now, and switches on again with the same disc; bbc.boot() comes next. To cut it on
-- an exact cycle, call bbc.eject() from a callback first.
function power.power_cycle()
    input.release()
    disc.eject()
    trace.forget_engine()
    memory.write(0, ("\0"):rep(RAM_BYTES))
    memory.poke(NMI_ROUTINE, RTI) -- MAME's reset leaves an NMI from the disc controller pending
    -- MAME's reset would leave a VIA's interrupt raised. The OS knows a cold start by this register.
    memory.poke(SYSTEM_VIA_IER, DISABLE_ALL)
    memory.poke(USER_VIA_IER, DISABLE_ALL)
    manager.machine:soft_reset()
    disc.insert()
    flow.wait_fields(1)
end

return power
