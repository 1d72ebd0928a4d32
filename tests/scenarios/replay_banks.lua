-- The replay's tape runs on into the other banks, but only those that are free.
-- machines: bbcb-8banks

local bbc = require("bbc")
local menus = require("menus")
local replays = require("replays")

local layout = bbc.layout
local ROM_SELECT, PAGED_ROM, FIRST_BANK, ROM_BANK = 0xFE30, 0xF4, 8, 9
local ROM_HEADER = "\0\0\0\x4C\x12\x80\x82\x0D\1Test\0(C)\0\x60"

math.randomseed(1)

local paged, written, lowest = nil, {}, layout.BANK_END
bbc.on_write(ROM_SELECT, 1, function(_, bank)
    paged = bank
end)

bbc.test("the tape skips a bank that holds a ROM, and the place of a ROM's header in the next", function()
    menus.boot()
    bbc.poke(ROM_SELECT, ROM_BANK)
    bbc.write(layout.BANK_START, ROM_HEADER)
    bbc.poke(ROM_SELECT, bbc.peek(PAGED_ROM))
    replays.thrash()
    menus.start({ joystick = true })
    bbc.on_write(layout.BANK_START, layout.BANK_END - layout.BANK_START, function(address)
        written[paged], lowest = true, math.min(lowest, address)
    end)
    bbc.wait_for("the tape to reach another bank", function() return replays.tape_used() > 3500 end, 40)
    menus.retire()
    assert(written[FIRST_BANK] and not written[ROM_BANK] and written[ROM_BANK + 1])
    assert(lowest == layout.LATER_TAPE_START)
end)

bbc.test("the replay reads it all back, and the operating system is never called with a bank in", function()
    local strays = 0
    bbc.on_execute("front.osbyte", function()
        strays = strays + (paged >= FIRST_BANK and paged ~= bbc.peek(PAGED_ROM) and 1 or 0)
        strays = strays + (bbc.peek(PAGED_ROM) == FIRST_BANK and 1 or 0)
    end)
    replays.start()
    replays.press("F")
    assert(replays.finish(20) == replays.race_ticks() and strays == 0)
end)
