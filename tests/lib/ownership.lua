-- Who may write where, worked out from the linker's maps. Each rule takes the address of the writing
-- instruction and the address written.

local bbc = require("bbc")
local link_map = require("link_map")

local ownership = {}
local VIEW_DISTANCE = 0x2000
local ROM_START, ROM_SELECT = 0x8000, 0xFE30

local function set_of(ranges)
    local set = {}
    for _, range in ipairs(ranges) do
        for address = range[1], range[2] or range[1] do
            set[address] = true
        end
    end
    return set
end

local function pieces_by_address(program)
    local at = {}
    for _, piece in ipairs(link_map.pieces(program)) do
        for address = piece.first, piece.last do
            at[address] = piece
        end
    end
    return at
end

local ENGINE_DEVICES = set_of({
    { 0x204, 0x205 }, -- IRQ1V
    { ROM_SELECT },
    { 0xFE08, 0xFE09 }, { 0xFE10 }, { 0xFE44, 0xFE47 }, -- the serial port, and the timer that polls it
    { 0xFE00, 0xFE01 }, { 0xFE20, 0xFE21 }, -- CRTC and video ULA
    { 0xFE40 }, { 0xFE43 }, { 0xFE4D, 0xFE4F }, -- system VIA: latch, slow bus and interrupts
    { 0xFE64, 0xFE69 }, { 0xFE6B }, { 0xFE6D, 0xFE6E }, -- user VIA: timers and interrupts, not its ports
    { 0xFE18 }, { 0xFEC0 }, -- the converter, on a Master and a Model B
})

-- For each address, the nearest label at or before it.
local function variable_starts(labels)
    local starts = {}
    for name, address in pairs(labels) do
        if address and name:find("%l") then -- names in capitals are constants
            starts[address] = address
        end
    end
    for address = 1, ROM_START - 1 do
        starts[address] = starts[address] or starts[address - 1]
    end
    return starts
end

-- A table that has this value for each assembly file in a folder.
local function modules_in(folder, value)
    local modules = {}
    for module in bbc.shell("find", folder, "-name", "*.s"):gmatch("([%w_]+)%.s\n") do
        modules[module] = value
    end
    return modules
end

-- STA, INC, DEC and the shifts, with a 16-bit address and an index.
local INDEXED_WRITES = set_of({ { 0x99 }, { 0x9D }, { 0xFE }, { 0xDE }, { 0x1E }, { 0x3E }, { 0x5E }, { 0x7E } })

-- A file may write its own bytes, but for constants, and another file's variable that it imports by
-- name. So an index that runs off the end of an array is caught where the next variable begins. The
-- optimiser joins C files into one, so there an index must keep to the array that it starts from. Only
-- assembly writes to the views, only the cockpit's to the dashboard, and of the outing block only the
-- volume and what follows the tags, whose bytes a race reuses.
function ownership.engine_rule(engine)
    local piece_at = pieces_by_address(engine)
    local labels = bbc.labels(engine)
    local importers_at = {}
    for symbol, importers in pairs(link_map.importers(engine)) do
        local address = labels[symbol]
        if address and symbol:find("%l") then -- names in capitals are constants
            importers_at[address] = setmetatable(importers, { __index = importers_at[address] })
        end
    end
    for address = 1, ROM_START - 1 do
        if piece_at[address] and piece_at[address] == piece_at[address - 1] then
            importers_at[address] = importers_at[address] or importers_at[address - 1]
        end
    end

    local first, last = labels.__VIEW_A_START__, labels.__VIEW_A_START__ + labels.__VIEW_A_SIZE__ - 1
    local views = set_of({ { first, last }, { first + VIEW_DISTANCE, last + VIEW_DISTANCE } })
    local shared = set_of({ { labels.c_stack, labels.c_stack_end - 1 },
        { bbc.outing("volume") }, { bbc.outing("tags"), bbc.layout.NMI_START - 1 } })
    local scenery = set_of({ { bbc.layout.CIRCUIT_START + bbc.layout.CIRCUIT_SCENERY, bbc.layout.VIEW_B_START - 1 } })
    local dashboard = set_of({ { bbc.layout.DASHBOARD_START, bbc.layout.HIGH_START - 1 } })
    local ghost = set_of({ { bbc.layout.GHOST_START, bbc.layout.MODE_7_START - 1 } })
    local keys = set_of({ { bbc.outing("keys"), bbc.outing("use_joystick") - 1 } })
    local in_cockpit = modules_in("asm/cockpit", true)
    local starts = variable_starts(labels)
    local language = setmetatable(modules_in(bbc.BUILD .. "/squeezed", "c"), { __index = modules_in("asm", "s") })

    return function(writer, address)
        local module, target = piece_at[writer] and piece_at[writer].module, piece_at[address]
        if not module then
            return false
        elseif scenery[address] then
            return module == "things" or module == "palette" or module == "vista"
        elseif dashboard[address] then
            return in_cockpit[module] or engine == "replay" and language[module] == "s"
        elseif ghost[address] and not language[module] then -- handed to the front end by memcpy
            return engine == "practice" or engine == "qualifying"
        elseif address >= bbc.layout.BANK_SPARE_START and address < bbc.layout.BANK_END then -- the tape
            return bbc.edition == "bank" and (engine == "race" or engine == "replay")
        elseif engine == "replay" and keys[address] then -- it has keys of its own
            return true
        elseif views[address] then
            return language[module] and language[module] ~= "c"
        elseif not target or shared[address] then
            return shared[address] or ENGINE_DEVICES[address]
        elseif address >= ROM_START and address < bbc.layout.BANK_WORK_START or target.segment == "RODATA"
            or target.segment == "SQUARES" then
            return false
        elseif target.segment:find("^VISTA") then -- the sky's variables, and code that its painters aim
            return language[module] == "s"
        elseif not language[module] then -- cc65's runtime, storing for C
            return language[target.module] ~= "s" and target.segment ~= "CODE"
        elseif language[module] == "c" and language[target.module] == "c" then
            return not target.segment:find("CODE")
                and not (INDEXED_WRITES[bbc.peek(writer)] and starts[address] > bbc.peek16(writer, 1) + 1)
        end
        return target.module == module or (importers_at[address] or {})[module]
    end
end

-- The front end writes its own variables, its kept state, the outing block, the ghost, the screen and
-- the OS's vectors, and swaps the unpacker for the loader. A link race adds the serial port, its timer and
-- a circuit's road, and the bank edition its bank. What the OS does for it is the OS's affair.
function ownership.front_rule()
    local piece_at = pieces_by_address("front")
    local own = set_of({ { 0x100, 0x235 }, { bbc.address("front.kept"), bbc.layout.WORK_START - 1 },
        { bbc.layout.OUTING_START, bbc.layout.NMI_START - 1 }, { bbc.layout.GHOST_START, 0x7FE7 },
        { bbc.layout.LOADER_START, bbc.layout.LOADER_END - 1 },
        { bbc.layout.UNPACKER_START, bbc.layout.FRONT_START - 1 },
        { bbc.address("front.parcel_circuit"), bbc.address("front.parcel_circuit") + bbc.layout.CIRCUIT_SCENERY
            + bbc.layout.SCENERY_SHAPE_STARTS - 1 },
        { ROM_SELECT }, { bbc.layout.BANK_START, bbc.layout.BANK_END - 1 },
        { 0xFE08, 0xFE09 }, { 0xFE10 }, { 0xFE64, 0xFE65 }, { 0xFE6B }, { 0xFE6E } })
    local CONSTANT = { STARTUP = true, CODE = true, RODATA = true }
    return function(writer, address)
        local source, target = piece_at[writer], piece_at[address]
        return not source or not source.segment:find("CODE$") or own[address]
            or target and not CONSTANT[target.segment]
    end
end

-- An address of an engine or of "front", with the nearest label before it.
function ownership.describe(program, address)
    local nearest, at = "nothing", -1
    for name, value in pairs(bbc.labels(program)) do
        if value and value <= address and value > at and not name:find("^__") and not name:find("^L%x+$") then
            nearest, at = name, value
        end
    end
    return ("%04X (%s + %d)"):format(address, nearest, address - at)
end

return ownership
