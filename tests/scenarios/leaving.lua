-- ESCAPE and the restart key: a stray press throws nothing away, and a restart is quick.

local bbc = require("bbc")
local cockpit = require("cockpit")
local dashboard = require("dashboard")
local driving = require("driving")
local menus = require("menus")
local robot = require("robot")

local END_RETIRED, NO_LAP_TIME = 2, 0xFFFF

local function announces(name, expected, seconds)
    dashboard.expect(name, expected, function(view) return view:banner() end, seconds)
end

-- The cowl is then bare, or has one of the race's own notices.
local function question_goes(name, seconds)
    dashboard.expect(name, false, function(view) return view:banner():find("?", 1, true) ~= nil end, seconds)
    assert(bbc.in_engine(), "the race has ended")
end

local function tap(key)
    bbc.hold(key)
    cockpit.wait_for_scan()
    bbc.release(key)
    cockpit.wait_for_scan()
end

local function wait_for_open_road()
    bbc.wait_for("the lights to go", function() return bbc.peek("race_lights") == bbc.layout.LIGHTS_GONE end)
end

local function wait_for_restart()
    driving.wait_for_hand_back(2)
    bbc.wait_for("the engine", bbc.driving, 15)
end

local function lap_to_beat()
    return bbc.peek(bbc.outing("to_beat"), 5) << 8 | bbc.peek(bbc.outing("to_beat"), 2)
end

menus.start({ circuit = "Crag Tor" })
local restart = driving.key("restart")
wait_for_open_road()
for key, question in pairs({ ESCAPE = "QUIT?", [restart] = "RESTART?" }) do
    tap(key)
    announces("one press asks " .. question, question)
    question_goes("and the question goes", 3)
end
tap(restart)
tap("ESCAPE")
announces("one key does not answer for the other", "QUIT?")
question_goes("the race goes on", 3)

tap(restart)
local pressed_at = bbc.seconds()
bbc.press(restart)
wait_for_restart()
announces("a second press restarts the race", "lights_0")
local seconds = bbc.seconds() - pressed_at
bbc.check_between(("the lights are up %.1f s after it"):format(seconds), seconds, 0, 6)
bbc.check("from the grid", bbc.peek16("race_clock") == 0 and bbc.peek("race_position") == bbc.layout.CARS)

wait_for_open_road()
tap("ESCAPE")
bbc.press("ESCAPE")
driving.wait_for_hand_back(1)
bbc.check_equal("two presses of ESCAPE retire", bbc.peek(bbc.outing("end")), END_RETIRED)
menus.wait()

menus.start({ outing = { may_restart = 0 } })
wait_for_open_road()
bbc.hold(restart)
bbc.wait_for_calls("mode_tick", 50, 3)
bbc.release(restart)
question_goes("a championship's race cannot be restarted")
menus.retire()

robot.drive_next_outing()
menus.start({ mode = "practice", circuit = "Crag Tor" })
local best = bbc.wait_for("a lap", function()
    return bbc.peek16("best_lap") ~= NO_LAP_TIME and bbc.peek16("best_lap")
end, 120)
bbc.hold(restart)
wait_for_restart()
bbc.release(restart)
bbc.check_equal("holding the key restarts too, and practice's best lap is still the one to beat", lap_to_beat(), best)
bbc.check_equal("and its ghost is kept", bbc.peek16("kept_lap"), best)
cockpit.wait_for_scan()
bbc.press("ESCAPE")
driving.wait_for_hand_back(1)
menus.wait()
local shown = ("%d:%02d.%02d"):format(best // 3000, best // 50 % 60, best % 50 * 2)
bbc.check("one press of ESCAPE ends practice, and the lap is the record",
    bbc.text():find(shown, 1, true), "%s", bbc.text())
