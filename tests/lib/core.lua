-- Calls the three core routines of the race engine on MAME's 6502, and compares their results with what is
-- expected. Each function raises an error at the first difference, and returns the mean cycles.

local bbc = require("bbc")
local placements = require("placements")

local core = {}
local A, X, Y = bbc.cpu.state.A, bbc.cpu.state.X, bbc.cpu.state.Y
local JSR, JMP, RTS = 0x20, 0x4C, 0x60
local JSR_CYCLES, JMP_CYCLES, RTS_CYCLES = 6, 3, 6
local IRQ1V, ROM_SELECT = 0x204, 0xFE30
local ONLY_BANK = 15 -- of bbcb-1bank
local CALLER = 0x480 -- in the loader's memory, which the engine leaves alone
local CALL, AGAIN, IDLE = CALLER + 6, CALLER + 9, CALLER + 12
local CARS, CAR_HEIGHT = 20, 144

-- What the reference models give: see tests/core/cases.c.
function core.model(...)
    return bbc.shell("build/tests/core_cases", ...)
end

-- Calls `routine` `count` times, with prepare(n) before the nth call and verify(n, cycles) after it.
-- The cycles count the RTS but not the JSR.
local function call_repeatedly(routine, count, prepare, verify)
    bbc.write(CALLER, string.pack("<BI2 BI2 BI2 BI2 BI2", JSR, bbc.address("build_squares"), JMP, AGAIN,
        JSR, bbc.address(routine), JMP, CALL, JMP, CALLER))
    local done, began = -1, nil
    local stop = bbc.on_fetch(AGAIN, 1, function()
        local now = bbc.cycles()
        if began then
            verify(done + 1, now - began - JMP_CYCLES - JSR_CYCLES)
        end
        done, began = done + 1, now
        if done < count then
            prepare(done + 1)
        else
            bbc.poke16(IDLE, IDLE, 1)
            bbc.poke16(AGAIN, IDLE, 1)
        end
    end)
    bbc.wait_for(routine .. " to return", function()
        return done == count
    end, 1 + count / 1000)
    stop()
end

-- Loads the engine without starting it, and parks the processor in a loop with interrupts off.
function core.load()
    bbc.wait_for_text(">")
    bbc.write(IDLE, string.pack("<BI2", JMP, IDLE))
    bbc.poke16(IRQ1V, IDLE)
    bbc.wait_fields(2)
    bbc.write("__LOW_START__", bbc.load_host_file(bbc.program_file("race", "bin")))
    if bbc.edition == "bank" then
        bbc.poke(ROM_SELECT, ONLY_BANK)
        bbc.write("__BANK_START__", bbc.load_host_file("build/bank/BANK"))
    end
end

function core.multiply(products)
    local total, count = 0, #products // 2
    call_repeatedly("multiply8x8", count, function(n)
        A.value, Y.value = n - 1 >> 8, n - 1 & 0xFF
    end, function(n, cycles)
        local got, expected = A.value << 8 | bbc.peek("product_low"), string.unpack("<I2", products, 2 * n - 1)
        if got ~= expected then
            error(("%d * %d gave %d, expected %d"):format(n - 1 >> 8, n - 1 & 0xFF, got, expected), 0)
        end
        total = total + cycles
    end)
    return total / count
end

-- The mean is for a visible car that is still racing, without the loop around it.
function core.steer(lines)
    local RACING = 0x10000
    local total = 0
    local function inputs(n)
        -- The status's low bits play no part, so they vary.
        return n % CARS, n - 1 >> 16 << 6 | n * 11 % 64, n - 1 >> 8 & 0xFF, n - 1 & 0xFF
    end
    local loop_goes_on = bbc.peek("steer_car_end")
    bbc.poke("steer_car_end", RTS)
    call_repeatedly("steer_car", #lines, function(n)
        local car, status, steering, line = inputs(n)
        X.value = car
        bbc.cpu.state.P.value = bbc.cpu.state.P.value & ~1 | n // 3 & 1 -- either carry
        bbc.poke("car_status", status, car)
        bbc.poke("car_steering", steering, car)
        bbc.poke("car_line", line, car)
    end, function(n, cycles)
        local car, status, steering, line = inputs(n)
        local got = bbc.peek("car_line", car)
        if got ~= lines:byte(n) or X.value ~= car or bbc.peek("car_status", car) ~= status
            or bbc.peek("car_steering", car) ~= steering then
            error(("status %d, steering %d, line %d gave %d, expected %d and no other change")
                :format(status, steering, line, got, lines:byte(n)), 0)
        end
        total = total + (n <= RACING and cycles - RTS_CYCLES or 0)
    end)
    bbc.poke("steer_car_end", loop_goes_on)
    return total / RACING
end

local function place_each(cases, source, line_of, expected_of)
    local total = 0
    call_repeatedly("place_car", #cases, function(n)
        local case, car = cases[n], n % CARS
        X.value = car
        for _, name in ipairs({ "start_x", "start_y", "start_z" }) do
            bbc.poke16(name, case[name])
        end
        for _, name in ipairs({ "along_x", "along_y", "along_z", "across_x", "across_z" }) do
            bbc.poke(name, case[name])
        end
        bbc.poke("car_progress", case.progress, car)
        bbc.poke("car_line", line_of(case), car)
    end, function(n, cycles)
        for _, axis in ipairs({ "x", "y", "z" }) do
            local column, lift = expected_of(axis)
            local got, expected = bbc.peek16_signed("point_" .. axis) - lift, cases[n][column]
            if got - expected & 0xFFFF ~= 0 then
                error(("%s:%d: %s is %d, expected %d"):format(source, cases[n].row, column, got, expected), 0)
            end
        end
        total = total + cycles
    end)
    return total / #cases
end

function core.place(rows, source)
    return place_each(placements.parse(rows, source), source, function(case)
        return case.line
    end, function(axis)
        return axis, 0
    end)
end

-- Checks every column of a file, and returns the number of cases.
function core.place_file(path)
    local rows = core.model("rows", path)
    core.place(rows, path)
    -- The routine keeps no edge point, but a car on line 0 is right above it.
    local cases = placements.parse(rows, path)
    place_each(cases, path, function()
        return 0
    end, function(axis)
        return "edge_" .. axis, axis == "y" and CAR_HEIGHT or 0
    end)
    return #cases
end

return core
