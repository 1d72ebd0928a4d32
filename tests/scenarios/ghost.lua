-- A record lap's ghost is kept on the disc, and checked when it is loaded.

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")
local robot = require("robot")

local NO_LAP_TIME, GHOST_BYTES = 0xFFFF, 500
local PRACTICE = { mode = "practice", circuit = "Crag Tor" }

local given
bbc.on_engine_entry(function() given = bbc.read(bbc.layout.GHOST_START, GHOST_BYTES) end)

local driven
bbc.test("a lap in practice is a record with a medal", function()
    robot.drive_next_outing()
    menus.start(PRACTICE)
    assert(("<I2"):unpack(given) == NO_LAP_TIME, "a new disc has a ghost")
    local lap = bbc.wait_for("a lap", function()
        return bbc.peek16("best_lap") ~= NO_LAP_TIME and bbc.peek16("best_lap")
    end, 120)
    menus.retire()
    driven = bbc.read(bbc.layout.GHOST_START, GHOST_BYTES)
    assert(("<I2"):unpack(driven) == lap and menus.heading() == "New lap record")
    menus.press("RETURN")
    assert(bbc.text():find("Bronze [%d:.]+ won"), bbc.text())
end)

bbc.test("its ghost comes back whole after power-off", function()
    front.restart()
    menus.start(PRACTICE)
    assert(given == driven and bbc.peek16("kept_lap") == ("<I2"):unpack(driven))
    menus.retire()
end)

bbc.test("a damaged ghost is reported and not used, and the record stands", function()
    bbc.wait_for_drive()
    front.damage("GHOSTS", 100)
    front.restart()
    menus.pick("Practice")
    assert(bbc.text():find("Record 0:%d%d"), bbc.text())
    bbc.press("RETURN")
    bbc.wait_for_text("The ghost's file cannot be read")
    bbc.wait_for("the engine", bbc.driving)
    assert(("<I2"):unpack(given) == NO_LAP_TIME)
end)
