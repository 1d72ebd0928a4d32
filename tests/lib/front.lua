-- What the scenarios of the menus and the disc share.

local bbc = require("bbc")
local menus = require("menus")

local front = {}

-- Switches off and on, and waits for the first page.
function front.restart()
    bbc.power_cycle()
    menus.boot()
end

function front.open(item)
    menus.to_title()
    menus.pick(item)
end

function front.volume()
    front.open("Options")
    return tonumber(menus.value("Volume"))
end

function front.set_volume(volume)
    front.open("Options")
    menus.set("Volume", volume)
end

function front.outing(member, index)
    return bbc.peek(bbc.outing(member), index)
end

-- Gives the player a best lap, in 0.02 s, in the outing under way.
function front.set_best_lap(time)
    bbc.poke(bbc.outing("best_low"), time & 0xFF, front.outing("player"))
    bbc.poke(bbc.outing("best_high"), time >> 8, front.outing("player"))
end

-- The same in practice, with a ghost of that lap as the engine hands back.
function front.set_ghost(time)
    local stop
    front.set_best_lap(time)
    stop = bbc.on_execute(bbc.layout.FRONT_START, function()
        bbc.poke16(bbc.layout.GHOST_START, time)
        stop()
    end)
end

-- The address of a member of struct state, or of the season in it.
function front.state(member, of_season)
    local address = bbc.layout.KEPT_START + bbc.layout.KEPT_STATE + bbc.layout["STATE_" .. member:upper()]
    return address + (of_season and bbc.layout["SEASON_" .. of_season:upper()] or 0)
end

-- Returns a function that gives how many notes have sounded since it was last called.
function front.count_notes()
    local notes = 0
    bbc.on_execute("front.osword", function() notes = notes + (bbc.in_engine() and 0 or 1) end)
    return function()
        local since = notes
        notes = 0
        return since
    end
end

function front.expect(text)
    assert(bbc.find_text(text), ("no %q on this page:\n%s"):format(text, bbc.text()))
end

-- Bytes as a file that the game on the disc would accept.
function front.packed(bytes, is_circuit)
    local path = bbc.output .. "/packing"
    bbc.save_host_file(path, bytes)
    local stamp = is_circuit and bbc.shell("build/pack", "stamp", path) or bbc.load_host_file("build/stamp")
    bbc.save_host_file(path, bbc.shell("build/pack", "file", path))
    return bbc.shell("build/pack", "seal", tonumber(stamp), path)
end

-- Makes the disc hold just these of its circuits, in this order. Switch off and on afterwards.
function front.choose_circuits(...)
    local all = bbc.load_host_file("build/circuits/CARDS")
    local size = (#all - 1) // all:byte(1)
    local cards = string.char(select("#", ...))
    for place, number in ipairs({ ... }) do
        cards = cards .. all:sub(2 + (number - 1) * size, 1 + number * size)
        bbc.replace_file("C" .. place, bbc.load_host_file("build/files/C" .. number))
    end
    bbc.replace_file("CARDS", front.packed(cards))
end

-- Changes one byte of a file on the disc, counting from 0.
function front.alter(name, offset, change)
    local bytes = bbc.read_file(name)
    bbc.replace_file(name, bytes:sub(1, offset) .. string.char(change(bytes:byte(offset + 1))) .. bytes:sub(offset + 2))
end

function front.damage(name, offset)
    front.alter(name, offset, function(byte) return byte ~ 0x10 end)
end

-- Puts a circuit file in place of the disc's first circuit, and returns its compiled bytes.
function front.replace_first_circuit(path)
    local tables = bbc.shell("build/circuit", "compile", path)
    local card, cards = bbc.shell("build/circuit", "cards", path), bbc.load_host_file("build/circuits/CARDS")
    bbc.replace_file("C1", front.packed(tables, true))
    bbc.replace_file("CARDS", front.packed(cards:sub(1, 1) .. card:sub(2) .. cards:sub(#card + 1)))
    return tables
end

return front
