-- `make bench-replay`: each view's frame rate over the same stretch of a first lap, and how fast
-- fast forward is. It leaves a screenshot of each view.

local bbc = require("bbc")
local menus = require("menus")
local replays = require("replays")
local robot = require("robot")

local SKIPPED_SECONDS, SECONDS = 10, 20

local function count_pictures()
    local pictures = 0
    local stop = bbc.on_execute("picture_paint", function()
        pictures = pictures + 1
    end)
    bbc.wait(SECONDS)
    stop()
    return pictures
end

robot.drive_next_outing("recorder_tick")
menus.start()
bbc.wait(SKIPPED_SECONDS + SECONDS + 2)
menus.retire()

for presses, view in ipairs({ "chase", "trackside", "cockpit" }) do
    replays.start()
    for _ = 2, presses do
        replays.press("SPACE")
    end
    bbc.wait_for("the race to get going", function() return replays.ticks_played() >= SKIPPED_SECONDS * 25 end)
    bbc.screenshot(view)
    print(("replay_fps_%s %.1f"):format(view, count_pictures() / SECONDS))
    replays.finish(20)
end

replays.start()
replays.press("F")
local ticks = replays.ticks_played()
bbc.wait(5)
print(("replay_fast_forward_times %.1f"):format((replays.ticks_played() - ticks) / 25 / 5))
bbc.check("the replay is exact", replays.finish(20) == replays.race_ticks())
