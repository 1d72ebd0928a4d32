-- How long the player waits for each kind of outing, from a key press with the drive stopped.
-- CIRCUIT=3 takes another circuit.
-- machines: bbcb bbcb-1770 bbcm

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")

local MOST_SECONDS = bbc.machine_name == "bbcb" and 4.9 or 6.0
local HEAD_RETURN_SECONDS = 0.5 -- a restart begins with the head at the far end of the engine
local GHOST_SECONDS, BANK_SECONDS = 1.5, 1.5 -- to fetch a ghost, and to fill the bank
local circuit = menus.circuit_name(tonumber(os.getenv("CIRCUIT")) or 1)

local function timed(name, most, action)
    bbc.wait_for_drive()
    local began = bbc.seconds()
    action()
    local seconds = bbc.seconds() - began
    bbc.check_between(("%s takes %.2f s"):format(name, seconds), seconds, 0, most)
end

local function prepare(page, start, qualifying_minutes)
    menus.to_title()
    menus.pick(page)
    menus.set("Circuit", circuit)
    if qualifying_minutes then
        menus.set("Qualifying", qualifying_minutes)
    end
    menus.to_title() -- which saves those choices
    menus.pick(page)
    menus.go_to(start)
end

menus.boot()

prepare("Quick race", "Start race", 0)
if bbc.edition == "bank" then
    timed("the way to the first race", MOST_SECONDS + BANK_SECONDS, menus.drive)
    menus.retire()
    prepare("Quick race", "Start race", 0)
end
timed("the way to a race", MOST_SECONDS, menus.drive)
timed("a restart", MOST_SECONDS + HEAD_RETURN_SECONDS, function()
    bbc.poke(bbc.outing("end"), bbc.layout.END_RESTART)
    bbc.wait_for("the hand-back", function() return not bbc.in_engine() end)
    bbc.wait_for("the engine", bbc.driving)
end)
timed("the way back to the front end", MOST_SECONDS, function()
    bbc.poke(bbc.outing("end"), bbc.layout.END_RETIRED)
    bbc.wait_for_calls("front.front_end", 1)
end)

prepare("Practice", "Drive")
timed("the way to practice", MOST_SECONDS, menus.drive)
front.set_ghost(3000)
menus.retire()
menus.press("RETURN")
bbc.poke16(bbc.layout.GHOST_START, 0) -- so that it must come from the disc
prepare("Practice", "Drive")
timed("the way to practice with a ghost", MOST_SECONDS + GHOST_SECONDS, menus.drive)
menus.retire()

prepare("Quick race", "Start race", 1)
timed("the way to qualifying", MOST_SECONDS, menus.drive)
