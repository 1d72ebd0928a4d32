-- Where the engine's cycles go, by sampling the program counter.

local bbc = require("bbc")
local link_map = require("link_map")

local profiler = {}
local SAMPLE_CYCLES = 193 -- a prime, so that samples do not lock to the video field

-- The names of an assembly file's routines: its procs, and the labels outside them.
local function routine_names(module)
    local paths = bbc.shell("find", "asm", "-name", module .. ".s")
    if paths == "" then
        return nil
    end
    local names, depth, text = {}, 0, ""
    for path in paths:gmatch("%S+") do
        text = text .. bbc.load_host_file(path)
    end
    for line in text:gmatch("[^\n]+") do
        local name = line:match("^%s*%.proc%s+([%w_]+)") or depth == 0 and line:match("^([%a_][%w_]*):")
        if name then
            names[name] = true
        end
        depth = depth + (line:match("^%s*%.proc") and 1 or line:match("^%s*%.endproc") and -1 or 0)
    end
    return names
end

-- For each address in the engine: its file, its routine and the nearest label.
local function map_addresses()
    local labels_at = {}
    for line in io.lines(bbc.program_file(bbc.engine(), "lbl")) do
        local hex, name = line:match("^al (%x+) %.(%S+)")
        local address = tonumber(hex, 16)
        if not name:match("^__") and not name:match("^L%x%x%x%x$") and not name:match("^LOCAL%-") then
            labels_at[address] = labels_at[address] or {}
            table.insert(labels_at[address], name)
        end
    end

    local owners = {}
    for _, piece in ipairs(link_map.pieces(bbc.engine())) do
        local names = routine_names(piece.module)
        local file = names and piece.module or "cc65 runtime"
        local routine, label, is_c = piece.module, "", false
        for address = piece.first, piece.last do
            for _, name in ipairs(labels_at[address] or {}) do
                label = name
                -- The optimiser marks each stretch of C with the file and function that it came from.
                local c_file, c_function = name:match("^from__(.-)__(.*)__%d+$")
                if c_file then
                    file, routine, is_c = c_file, c_function, true
                elseif not is_c and (not names or names[name]) then
                    routine = name:gsub("^_", "")
                end
            end
            owners[address] = { file = file, routine = file .. ": " .. routine,
                label = ("%s: %s: %s"):format(file, routine, label) }
        end
    end
    return owners
end

-- Samples until the returned function is called, which gives the cycles spent at each address.
function profiler.start()
    local cycles_at, running = {}, true
    local program_counter = bbc.cpu.state.CURPC
    local sampler = coroutine.create(function()
        while running do
            local address = program_counter.value
            cycles_at[address] = (cycles_at[address] or 0) + SAMPLE_CYCLES
            emu.wait(SAMPLE_CYCLES / bbc.CYCLES_PER_SECOND)
        end
    end)
    assert(coroutine.resume(sampler))
    return function()
        running = false
        return cycles_at, sampler -- the reference keeps it from the garbage collector
    end
end

-- Prints cycles a picture, grouped by "file", "routine" or "label".
function profiler.report(cycles_at, pictures, grouping)
    local LEAST_SHARE = 0.001
    local owners = map_addresses()
    local totals, names, all = {}, {}, 0
    for address, cycles in pairs(cycles_at) do
        local name = owners[address] and owners[address][grouping] or "outside the engine"
        if not totals[name] then
            table.insert(names, name)
        end
        totals[name] = (totals[name] or 0) + cycles
        all = all + cycles
    end
    table.sort(names, function(a, b)
        return totals[a] > totals[b] or totals[a] == totals[b] and a < b
    end)
    print(("\n%8s %6s  %s"):format("cycles", "share", grouping))
    for _, name in ipairs(names) do
        if totals[name] >= all * LEAST_SHARE then
            print(("%8d %5.1f%%  %s"):format(totals[name] // pictures, 100 * totals[name] / all, name))
        end
    end
    print(("%8d %5.1f%%  all, for each of %d pictures"):format(all // pictures, 100, pictures))
end

return profiler
