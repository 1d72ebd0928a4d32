-- Memory by symbol name. A place is an address, a label of the engine that is running or ran last
-- ("race_clock", with or without C's underscore), or a label of one program ("front.settings",
-- "practice.car_lap"). "mode_start" and "mode_tick" stand for an engine's race_start, demo_tick and so on.

local flow = require("bbc.flow")

local memory = { space = flow.cpu.spaces.program }
local space = memory.space
local programs = {}

-- The edition that the game is expected to run, "32k" or "bank", and the folder that it is built in.
memory.edition = os.getenv("EDITION") or "32k"
memory.BUILD = memory.edition == "bank" and "build/bank" or "build"

memory.ENGINES = { "practice", "qualifying", "race", "demo", "link" } -- in the order of enum outing_mode
if memory.edition == "bank" then
    table.insert(memory.ENGINES, "replay")
end
local engine, addresses = "race", {}

function memory.engine()
    return engine
end

function memory.set_engine(name)
    engine, addresses = name, {}
end

-- The path of a program's file from the linker, such as its "map".
function memory.program_file(program, kind)
    for _, name in ipairs(memory.ENGINES) do
        if name == program then
            local path = ("%s/engines/%s.%s"):format(memory.BUILD, program, kind)
            return os.rename(path, path) and path or ("build/engines/%s.%s"):format(program, kind)
        end
    end
    return ("build/%s.%s"):format(program, kind)
end

-- A program's labels. A name that several files use for different things maps to false.
function memory.labels(program)
    if not programs[program] then
        local labels = {}
        for line in io.lines(memory.program_file(program, "lbl")) do
            local hex, name = line:match("^al (%x+) %.(%S+)")
            local address = tonumber(hex, 16)
            labels[name] = (labels[name] == nil or labels[name] == address) and address
        end
        labels.mode_start, labels.mode_tick = labels["_" .. program .. "_start"], labels["_" .. program .. "_tick"]
        programs[program] = labels
    end
    return programs[program]
end

function memory.address(place)
    if type(place) == "number" then
        return place
    elseif not addresses[place] then
        local program, name = place:match("^(%a+)%.(.*)")
        local labels = memory.labels(program or engine)
        name = name or place
        addresses[place] = labels["_" .. name] or labels[name]
            or error(("the label %s is %s"):format(place,
                (labels[name] == nil and labels["_" .. name] == nil) and "unknown" or "ambiguous"), 3)
    end
    return addresses[place]
end

-- Each of these takes an optional offset in bytes from the place.
local function accessor(method)
    return function(place, offset)
        return space[method](space, memory.address(place) + (offset or 0))
    end
end

memory.peek = accessor("read_u8")
memory.peek_signed = accessor("read_i8")
memory.peek16 = accessor("read_u16")
memory.peek16_signed = accessor("read_i16")

function memory.poke(place, value, offset)
    space:write_u8(memory.address(place) + (offset or 0), value & 0xFF)
end

function memory.poke16(place, value, offset)
    space:write_u16(memory.address(place) + (offset or 0), value & 0xFFFF)
end

-- Bytes as a string.
function memory.read(place, length)
    local first = memory.address(place)
    return space:read_range(first, first + length - 1, 8)
end

function memory.write(place, bytes)
    for i = 1, #bytes do
        memory.poke(place, bytes:byte(i), i - 1)
    end
end

-- The addresses, offsets and constants that tools/layout/names.h lists: bbc.layout.VIEW_LINES.
memory.layout = setmetatable(dofile(memory.BUILD .. "/layout.lua"), {
    __index = function(_, name) error("tools/layout/names.h does not list " .. name, 2) end,
})

-- The address of a member of struct outing: bbc.peek(bbc.outing("order"), 3).
function memory.outing(member)
    return memory.layout.OUTING_START + memory.layout["OUTING_" .. member:upper()]
end

return memory
