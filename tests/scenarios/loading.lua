-- A missing or damaged file, or a machine that cannot run the game, gets a message.

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")

local ARGSV, BYTEV, RAM_PAGES, SPARE_RAM = 0x214, 0x20A, 0x28E, 0xA00

-- MAME has no disc for these machines, so a Model B is made to answer as they do.
local function refuses(name, disguise, reason)
    bbc.test(name .. " is told why it cannot run the game", function()
        bbc.power_cycle()
        bbc.wait_for_text(">", 5)
        local stop = bbc.on_execute(bbc.layout.BOOT_START, disguise)
        bbc.type("*/!BOOT\n")
        bbc.wait_for_text(reason, 5)
        stop()
    end)
end

local function answer(vector, code)
    return function()
        bbc.write(SPARE_RAM, code .. "\x4C" .. bbc.read(vector, 2))
        bbc.poke16(vector, SPARE_RAM)
    end
end

refuses("a 16K machine", function() bbc.poke(RAM_PAGES, 0x40) end, "needs 32K")
-- CMP #0, BNE over, LDX #0, RTS
refuses("an Electron", answer(BYTEV, "\xC9\x00\xD0\x03\xA2\x00\x60"), "cannot run on an Electron")
-- LDA #8, RTS
refuses("a Model B under ADFS", answer(ARGSV, "\xA9\x08\x60"), "ADFS leaves too little memory")
refuses("a network", answer(ARGSV, "\xA9\x05\x60"), "needs DFS, MMFS or ADFS")

bbc.test("a damaged list of circuits is reported, and can be tried again", function()
    local cards = bbc.read_file("CARDS")
    bbc.replace_file("CARDS", cards:sub(1, -2))
    front.restart()
    front.expect("CARDS is damaged")
    bbc.replace_file("CARDS", cards)
    bbc.wait_for_drive()
    menus.press("RETURN")
    assert(menus.heading() == "Title")
end)

local function fails(name, spoil, reason)
    bbc.test(name, function()
        spoil()
        bbc.wait_for_drive()
        menus.press("RETURN")
        front.expect(reason)
    end)
end

local engine, circuit = bbc.read_file("RACE"), bbc.read_file("C1")
menus.pick("Quick race")
fails("a damaged engine is reported", function() front.damage("RACE", #engine - 1) end, "RACE is damaged")
fails("a short engine is reported", function() bbc.replace_file("RACE", engine:sub(1, -2)) end, "RACE is damaged")
fails("a damaged circuit is reported", function() front.damage("C1", 0) end, "C1 is damaged")
fails("a long circuit is not loaded", function() bbc.replace_file("C1", circuit:rep(8)) end, "C1 is damaged")

bbc.test("trying again with the files mended starts the race", function()
    bbc.replace_file("RACE", engine)
    bbc.replace_file("C1", circuit)
    bbc.wait_for_drive()
    menus.drive()
end)

bbc.test("the loader asks for the disc when the front end is not on it", function()
    local other = bbc.disc .. ".other.ssd"
    bbc.shell("build/disc", "create", other, "OTHER", 80, "SAVE:build/SAVE:0:0")
    bbc.eject()
    bbc.insert(other)
    menus.wait_for_scan()
    bbc.press("ESCAPE", "ESCAPE")
    bbc.wait_for_text("Bad or wrong disc", 10)
    bbc.eject()
    bbc.insert()
    bbc.wait_for_drive()
    bbc.press("SPACE")
    menus.wait()
    assert(menus.heading() == "Race result")
    menus.press("RETURN")
end)

fails("a missing engine is reported", function() bbc.remove_file("RACE") end, "RACE is missing")
fails("a missing circuit is reported", function() bbc.remove_file("C1") end, "C1 is missing")
