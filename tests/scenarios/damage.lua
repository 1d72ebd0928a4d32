-- One bit is flipped in every file that the game loads. Each is mended once the game has named it, and
-- the tour goes on. SEED chooses the bits.
-- machines: bbcb bbcb-1bank

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")

local UNPACKER_BYTES = bbc.layout.FRONT_START - bbc.layout.UNPACKER_START
local BOOT_CHECK_BYTES = 128 -- its check and its complaint, which must run before they can know

math.randomseed(tonumber(os.getenv("SEED")) or 1)

local sound, still_damaged = {}, {}

-- The bank edition's own files start with B, and the rest are left to the stock machine. The two that
-- the game writes are in saves.lua and ghost.lua.
local function is_tested(name)
    return name ~= "SAVE" and name ~= "GHOSTS" and not name:find("^C[2-8]$")
        and (name:sub(1, 1) == "B") == (bbc.edition == "bank")
end

local function flip(name, first, last)
    local offset = math.random(first, last or #sound[name] - 1)
    front.alter(name, offset, function(byte) return byte ~ 1 << math.random(0, 7) end)
    still_damaged[name] = true
end

local function mend(name)
    assert(still_damaged[name], name .. " was blamed, but is sound")
    bbc.replace_file(name, sound[name])
    still_damaged[name] = nil
end

local function blamed()
    return bbc.text():match("The file (%S+) is damaged")
end

-- Does something, and tries again after each complaint until `done`.
local function mending(action, done)
    local save = bbc.read_file("SAVE")
    action()
    while true do
        bbc.wait_for("a complaint or success", function() return blamed() or done() end)
        local name = blamed()
        if not name then
            return
        end
        bbc.wait_for_drive()
        bbc.check(name .. " is named, and the save is untouched", bbc.read_file("SAVE") == save, "it was written")
        mend(name)
        bbc.press("RETURN")
        bbc.wait_for("the complaint to go", function() return blamed() ~= name end)
    end
end

local function press_return()
    bbc.press("RETURN")
end

local function at_a_menu()
    return menus.waiting() and not bbc.in_engine()
end

local function hand_back(why)
    bbc.poke(bbc.outing("end"), bbc.layout[why])
    bbc.wait_for("the hand-back", function() return not bbc.in_engine() end)
end

menus.boot()
menus.pick("Link race") -- for a name, so that the tour has nothing new to save
menus.type("A")
menus.press("RETURN")
front.set_volume(5)
menus.pick("Save now")
for name in bbc.shell("build/disc", "list", os.getenv("DISC")):gmatch("%$%.(%S+)") do
    if is_tested(name) then
        sound[name] = bbc.read_file(name)
    end
end

local test_booting = bbc.edition == "bank" and function() end or bbc.test

test_booting("!BOOT names itself", function()
    local complaint_ends = select(2, sound["!BOOT"]:find("damaged.\r\0", 1, true))
    flip("!BOOT", math.max(BOOT_CHECK_BYTES, complaint_ends))
    bbc.power_cycle()
    bbc.boot()
    assert(bbc.wait_for("a complaint", blamed) == "!BOOT")
    mend("!BOOT")
end)

test_booting("the code that checks FRONT is itself checked", function()
    flip("FRONT", 0, UNPACKER_BYTES - 1)
    bbc.power_cycle()
    bbc.boot()
    bbc.wait_for_text("Bad or wrong disc")
    mend("FRONT")
end)

for name in bbc.shell("build/disc", "list", os.getenv("DISC")):gmatch("%$%.(%S+)") do
    if sound[name] and name ~= "!BOOT" then
        flip(name, (name == "FRONT" or name == "AGAIN") and UNPACKER_BYTES or 0)
    end
end
bbc.power_cycle()
mending(bbc.boot, at_a_menu)

for _, item in ipairs({ "Options", "Championship" }) do
    menus.to_title()
    menus.go_to(item)
    mending(press_return, at_a_menu)
end

front.open("Link race")
mending(press_return, function() return bbc.find_text("Looking for the other machine") end)

-- The launcher takes the engine from the outing block, so one page can start them all.
for _, mode in ipairs({ "MODE_RACE", "MODE_PRACTICE", "MODE_QUALIFYING", "MODE_DEMO", "MODE_LINK" }) do
    front.open("Quick race")
    menus.go_to("Start race")
    local stop = bbc.on_execute("front.launch", function() bbc.poke(bbc.outing("mode"), bbc.layout[mode]) end)
    mending(press_return, bbc.driving)
    stop()
    if mode == "MODE_RACE" then
        mending(function() hand_back("END_RESTART") end, function() return bbc.driving() or at_a_menu() end)
    end
    if bbc.in_engine() then
        bbc.poke(bbc.outing("mode"), bbc.layout.MODE_RACE)
        mending(function() hand_back("END_RETIRED") end, at_a_menu)
    end
    if still_damaged.BREPLAY then
        mending(function() bbc.press("R") end, bbc.driving)
        menus.retire()
    end
end

bbc.check("no damage went unnoticed", not next(still_damaged), "it did in %s", next(still_damaged))
bbc.check_equal("the save is as it was", front.volume(), 5)
