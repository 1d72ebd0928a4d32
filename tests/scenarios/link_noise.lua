-- Bad input, under the watchdog. This script is the far end of the lead, and follows docs/link.md. Its
-- packets have sound CRCs but say anything at all, and its circuit is as wild as the game accepts.

local bbc = require("bbc")
local driving = require("driving")
local front = require("front")
local menus = require("menus")
local robot = require("robot")
local watchdog = require("watchdog")

local layout = bbc.layout
local HELLO, REPORT = "<c1BBI2I2c8BI3I2BBBI2I2BB", "<c1BBBbBBI2bBbbB"
local BLOCK_BYTES, NO_BLOCK, WANTED_BLOCK = 26, 255, 29
local RACE, CHECKSUM, SECTIONS = 77, 0x1234, 60
local random = math.random
math.randomseed(tonumber(os.getenv("SEED")) or 1)

local function random_bytes(count)
    return (("."):rep(count):gsub(".", function() return string.char(random(0, 255)) end))
end

local function send_bytes(bytes)
    local program = bbc.in_engine() and "" or "front."
    for _, byte in ipairs({ bytes:byte(1, -1) }) do
        local place = bbc.peek(program .. "serial_in_next")
        bbc.poke(program .. "serial_in", byte, place)
        bbc.poke(program .. "serial_in_next", (place - 1) % layout.SERIAL_IN_BYTES)
    end
end

local function send(packet)
    local crc = 0xFFFF
    for _, byte in ipairs({ packet:byte(1, -1) }) do
        crc = crc ~ byte << 8
        for _ = 1, 8 do
            crc = (crc << 1 ~ (crc >> 15) * 0x1021) & 0xFFFF
        end
    end
    send_bytes((packet .. string.pack(">I2", crc)):gsub("[\xA5\xA6]", function(byte)
        return "\xA6" .. string.char(byte:byte() ~ 0x20)
    end) .. "\xA5")
end

-- From a machine that chooses, and has begun race `begun`.
local function hello(begun)
    return HELLO:pack("H", begun, 0, bbc.peek16("front.own_hello", 3), 0xFFFF, random_bytes(8), random(0, 255),
        random(0, 0xFFFFFF), random(0, 0xFFFF), RACE, 20, 1, CHECKSUM, 0, 0, NO_BLOCK)
end

local function wild_road()
    local columns = { length = {}, heading = {}, slope = {}, line = {}, speed = {}, flags = {} }
    local segments, heading, slope = 0, 0, 0
    for section = 1, SECTIONS do
        local is_last = section == SECTIONS -- which must lead back to the first
        local length = is_last and 20 or random(1, 8)
        heading, slope = is_last and 0 or heading, is_last and 0 or slope
        length = section == SECTIONS - 1 and 20 or length
        for name, value in pairs({ length = length, heading = heading, slope = slope, line = random(0, 255),
            speed = random(16, 127), flags = random(0, 31) << 3 | random(0, layout.SIGN_START) }) do
            columns[name][section] = value & 0xFF
        end
        segments = segments + length
        heading = (heading + random(-1, 1) * math.min(126, 18 * length)) & 0xFE
        slope = math.max(-124, math.min(124, slope + random(-127, 127)))
    end
    local road = string.pack("<I2B", segments, SECTIONS)
    for _, name in ipairs({ "length", "heading", "slope", "line", "speed", "flags" }) do
        road = road .. string.char(table.unpack(columns[name])) .. random_bytes(layout.MAX_SECTIONS - SECTIONS)
    end
    return road .. random_bytes(layout.SCENERY_SHAPE_STARTS)
end

local function blocks_of(...)
    local blocks = {}
    for _, part in ipairs({ ... }) do
        for first = 1, #part, BLOCK_BYTES do
            table.insert(blocks, part:sub(math.min(first, #part - BLOCK_BYTES + 1)):sub(1, BLOCK_BYTES))
        end
    end
    return blocks
end

menus.boot()
menus.pick("Link race")
menus.type("A")
menus.press("RETURN")
menus.to_title()
bbc.wait_for_drive()
local save = bbc.read_file("SAVE")
menus.pick("Link race")
menus.press("RETURN")
local check_stacks = watchdog.start()

bbc.test("the menus put up with nonsense", function()
    for _ = 1, 100 do
        local packet = hello(0)
        local place = random(6, #packet)
        send(({ packet:sub(1, place - 1) .. random_bytes(#packet - place + 1), "B" .. random_bytes(29),
            "R" .. random_bytes(13), random_bytes(random(40)) })[random(4)])
        send_bytes(random_bytes(random(4) == 1 and random(80) or 0) .. "\xA5")
        bbc.wait_fields(2)
    end
    assert(menus.heading() == "Link race")
end)

bbc.test("they take a wild circuit", function()
    local cards = bbc.load_host_file("build/circuits/CARDS")
    local blocks = blocks_of(cards:sub(2, 1 + (#cards - 1) // cards:byte(1)), wild_road())
    bbc.wait_for("the circuit to be taken", function()
        send(hello(0))
        bbc.wait_for_calls("front.lobby_step", 1)
        local wanted = bbc.peek("front.own_hello", WANTED_BLOCK)
        if blocks[wanted + 1] then
            send(string.pack("<c1I2B", "B", CHECKSUM, wanted) .. blocks[wanted + 1])
            bbc.wait_for_calls("front.lobby_step", 1)
        end
        return bbc.find_text("Ready to race") and wanted == NO_BLOCK
    end)
    send(hello(RACE))
    bbc.wait_for("the engine", bbc.driving)
end)

bbc.test("the race puts up with nonsense, and ESCAPE leaves it", function()
    local ticks = 0
    bbc.on_execute("exchange_listen", function()
        local tick, _, _, _, place = string.unpack("<BbBBI2", bbc.read("own", 9), 4)
        send_bytes(random_bytes(random(8) == 1 and random(40) or 0) .. "\xA5")
        send(REPORT:pack("R", RACE, 0, tick + random(-5, 1) & 0xFF, 0, 0, 0, place + random(-900, 3000) & 0xFFFF,
            random(-128, 127), random(0, 255), random(-128, 127), random(-128, 127), random(0, 1)))
    end)
    bbc.on_execute("mode_tick", function()
        ticks = ticks + 1
        bbc.poke("player_damage", 0)
    end)
    local let_go = robot.follow_road(1)
    bbc.wait_for("15 s of racing", function() return ticks > 500 end)
    bbc.screenshot("wild")
    driving.check_picture("the picture is whole")
    let_go()
    menus.retire()
    front.expect("Retired")
end)

menus.to_title()
bbc.wait_for_drive()
bbc.check("the save is as it was", bbc.read_file("SAVE") == save)
check_stacks()
