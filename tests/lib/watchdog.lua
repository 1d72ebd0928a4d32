-- Ends the scenario at the first hang, BRK, undocumented opcode or stray write, and measures the
-- stacks. Opcodes are watched only in a scenario with the line `-- debugger: yes`, which is slower.

local bbc = require("bbc")
local menus = require("menus")
local ownership = require("ownership")

local watchdog = {}
local ERROR_POINTER, STACK_PAGE, OS_START = 0xFD, 0x100, 0xC000
local STACK_ALWAYS_USED = 0x1F6 -- above this is not watched, for speed
local FRONT_C_STACK_TOP, DISC_ERROR_TEXT_END = 0x170, 0x120 -- see asm/front/start.s
local LEAST_MARGIN = 8
local HANG_SECONDS = 15
local program_counter, stack_pointer = bbc.cpu.state.CURPC, bbc.cpu.state.SP

-- The NMOS 6502's documented opcodes, without BRK: a row for each high digit.
local DOCUMENTED = {
    ".x...xx.xxx..xx.", "xx...xx.xx...xx.", "xx..xxx.xxx.xxx.", "xx...xx.xx...xx.",
    "xx...xx.xxx.xxx.", "xx...xx.xx...xx.", "xx...xx.xxx.xxx.", "xx...xx.xx...xx.",
    ".x..xxx.x.x.xxx.", "xx..xxx.xxx..x..", "xxx.xxx.xxx.xxx.", "xx..xxx.xxx.xxx.",
    "xx..xxx.xxx.xxx.", "xx...xx.xx...xx.", "xx..xxx.xxx.xxx.", "xx...xx.xx...xx.",
}

-- Lua is too slow to look at every instruction, so MAME's debugger does. Its cheapest test is a table,
-- which goes in the page of the OS's ROM that the 1 MHz bus hides from the processor.
-- An interrupt also shows as opcode 0, so BRK is caught where the OS acts on it.
local function watch_opcodes()
    local HIDDEN_PAGE = 0xFC00 - OS_START
    local flags = "x" .. table.concat(DOCUMENTED):sub(2)
    for opcode = 0, 255 do
        local forbidden = flags:sub(opcode + 1, opcode + 1) == "."
        manager.machine.memory.regions[":mos"]:write_u8(HIDDEN_PAGE + opcode, forbidden and 1 or 0)
    end
    local debugger = manager.machine.debugger
    debugger:command(('rpset {mos.mb@(0x%x+ir)},{printf "undocumented opcode %%02X at %%04X",ir,curpc; go}')
        :format(HIDDEN_PAGE))
    local log = debugger.consolelog
    assert(log[#log]:find("Registerpoint"), log[#log])
    local lines = #log
    bbc.each_field(function()
        for line = lines + 1, #log do
            assert(not log[line]:find("^undocumented"), log[line])
        end
        lines = #log
    end)
end

-- The OS's first act on a BRK is to point to the byte after it.
local function watch_breaks()
    bbc.on_write(ERROR_POINTER + 1, 1, function(_, high)
        assert(program_counter.value < OS_START, ("BRK at %04X"):format((high << 8 | bbc.peek(ERROR_POINTER)) - 1))
    end)
end

local function watch_progress()
    local frames, alive_at = nil, bbc.seconds()
    bbc.each_field(function()
        local shown = bbc.driving() and bbc.peek("frames_shown")
        if shown and shown ~= frames or not bbc.in_engine() and menus.waiting() then
            frames, alive_at = shown, bbc.seconds()
        end
        assert(bbc.seconds() - alive_at < HANG_SECONDS, "the game has hung")
    end)
end

local function watch_writes()
    local may = { front = ownership.front_rule() }
    for _, engine in ipairs(bbc.ENGINES) do
        may[engine] = ownership.engine_rule(engine)
    end
    local c_stack, c_stack_end = bbc.address("c_stack"), bbc.address("c_stack_end")
    local stack_floor = bbc.address("__PAGE_1_START__") + bbc.address("__PAGE_1_SIZE__")
    local margins = {
        engine_stack = STACK_ALWAYS_USED - stack_floor, engine_c_stack = c_stack_end - c_stack,
        front_stack = STACK_ALWAYS_USED - FRONT_C_STACK_TOP, front_c_stack = FRONT_C_STACK_TOP - DISC_ERROR_TEXT_END,
    }
    local function narrow(stack, margin)
        margins[stack] = math.min(margins[stack], margin)
    end

    local started = bbc.driving() -- the engine's start-up clears everyone's variables
    bbc.on_engine_entry(function()
        started = false
    end)
    bbc.on_execute("main", function()
        started = true
    end)

    local function check_write(address)
        local writer, engine = program_counter.value, bbc.in_engine()
        if address < 0x200 and address == stack_pointer.value then
            narrow(engine and "engine_stack" or "front_stack", address - (engine and stack_floor or FRONT_C_STACK_TOP))
        elseif engine and not started then
            return
        elseif not may[engine and bbc.engine() or "front"](writer, address) then
            local program = engine and bbc.engine() or "front"
            error(("%s: the code at %s wrote to %s"):format(program, ownership.describe(program, writer),
                ownership.describe(program, address)), 0)
        elseif engine and address >= c_stack and address < c_stack_end then
            narrow("engine_c_stack", address - c_stack)
        elseif not engine and address < FRONT_C_STACK_TOP and writer < 0x8000 then
            narrow("front_c_stack", address - DISC_ERROR_TEXT_END)
        end
    end
    bbc.on_write(STACK_PAGE, STACK_ALWAYS_USED - STACK_PAGE, check_write)
    bbc.on_write(0x200, 0x10000 - 0x200, check_write)
    return margins
end

-- Call it once the title shows. Returns a function that checks and prints the stacks' margins.
function watchdog.start()
    if manager.machine.debugger then
        watch_opcodes()
    end
    watch_breaks()
    watch_progress()
    local margins = watch_writes()
    return function()
        for _, stack in ipairs({ "engine_stack", "engine_c_stack", "front_stack", "front_c_stack" }) do
            bbc.check(("%s keeps a margin: %d bytes"):format(stack, margins[stack]), margins[stack] >= LEAST_MARGIN,
                "less than %d", LEAST_MARGIN)
        end
    end
end

return watchdog
