-- How the game finds, fills and gives back its bank of sideways RAM, and when it does without.
-- machines: bbcb-1bank bbcb-8banks

local bbc = require("bbc")
local driving = require("driving")
local front = require("front")
local menus = require("menus")

local layout = bbc.layout
local ROM_SELECT, PAGED_ROM, BANK_BYTES = 0xFE30, 0xF4, layout.BANK_END - layout.BANK_START
local FIRST_BANK, SECOND_BANK = table.unpack(bbc.machine_name == "bbcb-1bank" and { 15 } or { 8, 9 })
local BANK_TITLE, STOCK_TITLE = "Sideways RAM edition", "32K edition"

-- No language, a service routine that is an RTS, and then bytes that stand for its workspace.
local ROM_IMAGE = ("\0\0\0\x4C\x12\x80\x82\x0D\1Test\0(C)\0\x60" .. ("workspace"):rep(BANK_BYTES)):sub(1, BANK_BYTES)

local paged, paged_by_game
bbc.on_write(ROM_SELECT, 1, function(_, bank)
    paged, paged_by_game = bank, bbc.cpu.state.CURPC.value < layout.BANK_START
end)

local function in_bank(bank, action, ...)
    local before = paged or bbc.peek(PAGED_ROM)
    bbc.poke(ROM_SELECT, bank)
    local result = action(layout.BANK_START, ...)
    bbc.poke(ROM_SELECT, before)
    return result
end

local function title_says(text)
    menus.to_title()
    assert(bbc.find_text(text), bbc.text())
end

local function drive_a_little()
    menus.start({ mode = "practice" })
    driving.pull_away()
    menus.retire()
end

-- The harness knows only the bank edition's labels here, so this goes by the screen's counter.
local function drive_without_the_bank()
    local writes = 0
    local stop = bbc.on_write(layout.BANK_START, BANK_BYTES, function()
        writes = writes + 1
    end)
    menus.pick("Practice")
    menus.go_to("Drive")
    bbc.press("RETURN")
    local pictures, seen = 0, nil
    bbc.wait_for("pictures", function()
        local shown = bbc.peek("frames_shown")
        pictures, seen = pictures + (seen and shown == (seen + 1) % 256 and 1 or 0), shown
        return pictures > 50 and bbc.peek16("race_clock") > 0
    end, 20)
    assert(not bbc.in_engine() and writes == 0, "the bank was used")
    bbc.press("ESCAPE")
    menus.wait()
    stop()
end

local fills = 0
bbc.on_execute("front.copy_to_bank", function()
    fills = fills + 1
end)

-- A filing system on an SD card has the user port.
local USER_PORT, USER_PORT_DIRECTION, OS_CALLS = 0xFE60, 0xFE62, 0xFFB9
local user_port_writes, calls_with_bank = 0, 0
for _, register in ipairs({ USER_PORT, USER_PORT_DIRECTION }) do
    bbc.on_write(register, 1, function()
        user_port_writes = user_port_writes + (bbc.cpu.state.CURPC.value < layout.BANK_END and 1 or 0)
    end)
end
bbc.on_fetch(OS_CALLS, 0xFFF8 - OS_CALLS, function()
    calls_with_bank = calls_with_bank + (paged == FIRST_BANK and paged_by_game and 1 or 0)
end)

bbc.test("the bank is filled once, and the paged ROM is put back after each outing", function()
    local handed_back = {}
    local stop = bbc.on_execute(layout.RESIDENT_START, function()
        table.insert(handed_back, paged)
    end)
    menus.boot()
    title_says(BANK_TITLE)
    local rom = bbc.peek(PAGED_ROM)
    drive_a_little()
    drive_a_little()
    stop()
    assert(fills == 1 and handed_back[1] == rom and handed_back[2] == rom)
    local image = bbc.load_host_file("build/bank/BANK")
    assert(in_bank(FIRST_BANK, bbc.read, #image) == image)
end)

bbc.test("a bank that has been spoiled is filled again, from a file that is checked", function()
    local file = bbc.read_file("BANK")
    menus.to_title()
    in_bank(FIRST_BANK, bbc.poke, 0x55, 0x20)
    front.damage("BANK", 100)
    bbc.wait_for_drive()
    menus.pick("Practice")
    menus.pick("Drive")
    front.expect("BANK is damaged")
    bbc.replace_file("BANK", file)
    bbc.wait_for_drive()
    menus.drive()
    menus.retire()
    assert(fills == 2)
end)

bbc.check_equal("nothing writes to the user port", user_port_writes, 0)
bbc.check_equal("the operating system is never called with the bank paged in", calls_with_bank, 0)

bbc.test("BREAK while the bank is being filled, and again on the road, does no harm", function()
    menus.to_title()
    in_bank(FIRST_BANK, bbc.poke, 0x55, 0x20)
    menus.pick("Practice")
    menus.go_to("Drive")
    bbc.hold("RETURN")
    bbc.wait_for_calls("front.copy_to_bank", 1, 20)
    bbc.release()
    for _ = 1, 2 do
        bbc.press_break()
        bbc.wait_for_text("BASIC", 5)
        bbc.shift_break()
        menus.wait()
        title_says(BANK_TITLE)
        menus.start({ mode = "practice" })
        driving.pull_away()
    end
    menus.retire()
end)

local function set_edition(value)
    menus.to_title()
    menus.pick("Options")
    menus.set("Edition", value)
end

bbc.test("an option forces the 32K edition, and is saved", function()
    set_edition("Always 32K")
    title_says(STOCK_TITLE)
    front.restart()
    title_says(STOCK_TITLE)
    drive_without_the_bank()
    set_edition("Best that fits")
    title_says(BANK_TITLE)
end)

bbc.test("a bank that holds a ROM image is never changed, even for a moment", function()
    in_bank(FIRST_BANK, bbc.write, ROM_IMAGE)
    local changed
    local stop = bbc.on_write(layout.BANK_START, BANK_BYTES, function(address, value)
        local reaches_it = paged == FIRST_BANK or not SECOND_BANK
        changed = changed or reaches_it and value ~= ROM_IMAGE:byte(address - layout.BANK_START + 1)
    end)
    front.restart()
    if SECOND_BANK then
        title_says(BANK_TITLE)
        assert(bbc.peek("front.kept", layout.KEPT_BANK) == SECOND_BANK)
        drive_a_little()
    else
        title_says(STOCK_TITLE)
        drive_without_the_bank()
    end
    stop()
    assert(not changed and in_bank(FIRST_BANK, bbc.read, BANK_BYTES) == ROM_IMAGE)
end)
