-- `make long-replays`: the robot's keys for LAPS laps, replayed to the end of the tape or of the race.
-- timeout: 3600

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")
local replays = require("replays")
local robot = require("robot")

local laps, least_seconds = tonumber(os.getenv("LAPS")), tonumber(os.getenv("LEAST_SECONDS"))
local FINISHED = 1

robot.drive_next_outing("recorder_tick")
menus.start({ laps = laps, circuit = tonumber(os.getenv("CIRCUIT")) })
local used
bbc.on_execute("recorder_stop", function()
    used = replays.tape_used()
end)
driving.wait_for_hand_back(3600)
bbc.check_equal("the robot takes the flag", bbc.peek(bbc.outing("end")), FINISHED)

replays.start()
replays.press("F")
local played = replays.finish(1500)
print(("%d of the race's %d seconds, in %d bytes"):format(played // 25, replays.race_ticks() // 25, used))
if least_seconds then
    bbc.check_between("the replay is long enough", played // 25, least_seconds, 3600)
else
    bbc.check_equal("the replay is of the whole race", played, replays.race_ticks())
end
