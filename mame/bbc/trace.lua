-- Callbacks from the middle of emulation, on the cycle at which the processor touches an address. They
-- may peek, poke and check, but not wait. Each on_ function returns a function that stops it.

local flow = require("bbc.flow")
local memory = require("bbc.memory")

local trace = {}
local program_counter, instruction = flow.cpu.state.CURPC, flow.cpu.state.IR
local IRQ1V, BRK = 0x204, 0x00
local SIGNATURE_BYTES = 32

local taps = {}
local busy = false -- a callback's own peeks would call back again

-- Removing one of MAME's taps can take another with it, so each stays, and serves a list of callbacks.
local function shared_tap(method, first, last)
    local key = ("%s %d %d"):format(method, first, last)
    if not taps[key] then
        local shared = { callbacks = {} }
        local function call_all(address, value)
            for _, callback in ipairs(shared.callbacks) do
                callback(address, value)
            end
        end
        local function tapped(address, value)
            if not busy then
                busy = true
                xpcall(call_all, flow.abandon, address, value)
                busy = false
            end
        end
        -- MAME calls back on the thread that made the tap, which must not be one that has yielded.
        shared.thread = coroutine.create(function()
            shared.handle = memory.space[method](memory.space, first, last, key, tapped)
        end)
        assert(coroutine.resume(shared.thread))
        taps[key] = shared
    end
    return taps[key]
end

local function tap(method, first, last, callback)
    local shared = shared_tap(method, first, last)
    table.insert(shared.callbacks, callback)
    return function()
        shared.callbacks = flow.without(shared.callbacks, callback)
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

local function on_instruction(address, applies, callback)
    local interrupted = false
    return trace.on_fetch(address, 1, function()
        -- An interrupt replaces a fetched opcode with BRK, reads it again, and returns to fetch it anew.
        if instruction.value == BRK then
            interrupted = true
        elseif interrupted then
            interrupted = false
        elseif applies() then
            callback()
        end
    end)
end

-- Calls back before the instruction at a label runs. The programs share their addresses, so it does
-- so only while the label's own program has the machine. A bare label is watched in every engine.
function trace.on_execute(place, callback)
    if type(place) == "number" then
        return on_instruction(place, function() return true end, callback)
    elseif place:find(".", 1, true) then
        return on_instruction(place, function() return not engine_entered end, callback)
    end
    local stops = {}
    for _, engine in ipairs(memory.ENGINES) do
        local labels = memory.labels(engine)
        local address = labels["_" .. place] or labels[place]
        stops[#stops + 1] = address and on_instruction(address, function()
            return engine_entered and memory.engine() == engine
        end, callback) or nil
    end
    assert(#stops > 0, "no engine has the label " .. place)
    return function()
        for _, stop in ipairs(stops) do
            stop()
        end
    end
end

-- Waits until the instruction at a label has been reached so many more times: the way to give the game
-- its chance to do something that it should not.
function trace.wait_for_calls(place, count, seconds)
    local calls = 0
    local stop = trace.on_execute(place, function()
        calls = calls + 1
    end)
    flow.wait_for(("%d calls of %s"):format(count, place), function()
        return calls >= count
    end, seconds)
    stop()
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

local signatures = {}
for mode, engine in ipairs(memory.ENGINES) do
    local file = io.open(memory.program_file(engine, "bin"), "rb")
    if file then
        signatures[mode] = file:read(SIGNATURE_BYTES)
        file:close()
    end
end
if #signatures > 0 then
    trace.on_fetch("__LOW_START__", 1, function(address)
        local mode = memory.peek(memory.outing("mode")) + 1
        if not engine_entered and memory.read(address, SIGNATURE_BYTES) == signatures[mode] then
            engine_entered = true
            memory.set_engine(memory.ENGINES[mode])
            for callback in pairs(entry_watchers) do
                callback()
            end
        end
    end)
    trace.on_fetch("return_to_os", 1, trace.forget_engine)
end

return trace
