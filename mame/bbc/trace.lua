-- Callbacks from the middle of emulation, on the cycle at which the processor touches an address. They
-- may peek, poke and check, but not wait. Each on_ function returns a function that stops it.

local flow = require("bbc.flow")
local memory = require("bbc.memory")

local trace = {}
local program_counter = flow.cpu.state.CURPC
local IRQ1V = 0x204
local SIGNATURE_BYTES = 32

local taps = {} -- luacheck: ignore 241 (MAME removes a tap that Lua no longer refers to)
local busy = false -- a callback's own peeks would call back again

local function tap(method, first, last, callback)
    callback = flow.guarded(callback)
    local live = true
    local handle = memory.space[method](memory.space, first, last, "scenario", function(address, value)
        if live and not busy then
            busy = true
            callback(address, value)
            busy = false
        end
    end)
    taps[handle] = true
    return function()
        -- The tap may be running now, so it goes at the end of the field.
        live = false
        local stop
        stop = flow.each_field(function()
            handle:remove()
            taps[handle] = nil
            stop()
        end)
    end
end

-- callback(address, value), for `length` bytes from the place, whichever program is running.
function trace.on_write(place, length, callback)
    local first = memory.address(place)
    return tap("install_write_tap", first, first + length - 1, callback)
end

function trace.on_read(place, length, callback)
    local first = memory.address(place)
    return tap("install_read_tap", first, first + length - 1, callback)
end

-- callback(address, opcode), before each instruction in the range. The 6502 also reads the byte
-- after a jump, which is told apart by the program counter.
function trace.on_fetch(place, length, callback)
    return trace.on_read(place, length, function(address, opcode)
        if address == program_counter.value then
            callback(address, opcode)
        end
    end)
end

local engine_entered = false

-- Whether the engine has the machine: from its first instruction until it hands back.
function trace.in_engine()
    return engine_entered
end

-- Whether the engine has also finished setting up, and taken the interrupts.
function trace.driving()
    return engine_entered and memory.peek16(IRQ1V) < 0x8000
end

-- Calls back before the instruction at a label runs. The two programs share their addresses, so it
-- does so only while the label's own program has the machine.
function trace.on_execute(place, callback)
    local of_engine = type(place) == "string" and not place:find(".", 1, true)
    return trace.on_fetch(place, 1, function()
        if type(place) == "number" or engine_entered == of_engine then
            callback()
        end
    end)
end

local entry_watchers = {}

-- Calls back before the engine's first instruction: the moment to alter the outing block.
function trace.on_engine_entry(callback)
    entry_watchers[callback] = true
    return function()
        entry_watchers[callback] = nil
    end
end

-- For a reset, after which the engine has not handed back but is gone.
function trace.forget_engine()
    engine_entered = false
end

local engine_file = io.open("build/RACE", "rb")
if engine_file then
    local signature = engine_file:read(SIGNATURE_BYTES)
    engine_file:close()
    trace.on_fetch("__LOW_START__", 1, function(address)
        if not engine_entered and memory.read(address, SIGNATURE_BYTES) == signature then
            engine_entered = true
            for callback in pairs(entry_watchers) do
                callback()
            end
        end
    end)
    trace.on_fetch("return_to_os", 1, trace.forget_engine)
end

return trace
