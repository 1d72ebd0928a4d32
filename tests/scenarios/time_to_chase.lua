-- Practice's time to chase, from a new disc to the day after: the ghost and the splits.

local bbc = require("bbc")
local dashboard = require("dashboard")
local driving = require("driving")
local front = require("front")
local menus = require("menus")
local robot = require("robot")

local NO_LAP_TIME, CIRCUIT, WET = 0xFFFF, "Crag Tor", 1

local function to_beat(sector)
    return front.outing("to_beat", 2 + sector) << 8 | front.outing("to_beat", sector - 1)
end

local function ghost_is_shown()
    return bbc.peek("car_status", bbc.peek("ghost_car")) & bbc.layout.STATUS_UNSEEN == 0
end

local function start_flying_lap(outing)
    robot.drive_next_outing()
    menus.start({ mode = "practice", circuit = CIRCUIT, outing = outing })
    bbc.wait_for("the line", function() return bbc.peek("race_lap") == 1 end, 30)
end

-- The split that the cowl shows, in 0.02 s.
local function read_split(sector)
    bbc.wait_for("the sector's end", function()
        return bbc.peek("notice") == bbc.layout.BANNER_SPLIT + sector - 1 and bbc.peek("notice_ticks") > 0
    end, 30)
    local sign, seconds
    bbc.wait_for("its split", function()
        sign, seconds = dashboard.look():banner("[#gr]"):match("^S" .. sector .. " ([-+]) ?(%d+%.%d%d)$")
        return sign
    end, 1)
    return math.floor(tonumber(sign .. seconds) * 50 + 0.5)
end

local function leave_and_save()
    menus.retire()
    menus.to_title()
    bbc.wait_for_drive()
end

start_flying_lap()
local bronze = { to_beat(1), to_beat(2), to_beat(3) }
bbc.check_becomes("with no record, a ghost sets off from the line", ghost_is_shown, true, 3)
local splits = { read_split(1), read_split(2), read_split(3) }
local record = bbc.peek16("best_lap")
bbc.check_between("the robot beats bronze", record, 1, bronze[3] - 1)
for sector = 1, 3 do
    bbc.check_equal(("split %d is the lap so far, less bronze's"):format(sector), splits[sector],
        to_beat(sector) - bronze[sector])
end
leave_and_save()

front.restart()
start_flying_lap()
bbc.check_equal("after a power cut the ghost is the record lap's", bbc.peek16("kept_lap"), record)
local furthest = 0
local stop = bbc.on_execute("mode_tick", function()
    local ghost = bbc.peek16("ghost_place") * 256 + bbc.peek("ghost_place", 2)
    furthest = math.max(furthest, math.abs(ghost - bbc.peek16("player_segment") * 256 - bbc.peek("player_progress")))
end)
bbc.check_equal("the same driving has a split of nothing", read_split(1), 0)
stop()
bbc.check_between("and stays within 3 m of the ghost", furthest * 3 / 128, 0, 3)
bbc.check_equal("without touching it", bbc.peek("player_damage"), 0)
leave_and_save()

local ghosts = bbc.read_file("GHOSTS")
front.open("Practice")
menus.set("Weather", "Rain")
menus.drive("Drive")
bbc.check("rain has no lap to beat", front.outing("weather") == WET and to_beat(3) == NO_LAP_TIME)
driving.pull_away()
front.set_ghost(record - 100)
leave_and_save()
front.open("Practice")
menus.set("Weather", "Dry")
menus.drive("Drive")
bbc.check("a quicker lap in the wet leaves the record and its ghost",
    to_beat(3) == record and bbc.peek16("kept_lap") == record and bbc.read_file("GHOSTS") == ghosts)
