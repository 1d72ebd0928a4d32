-- From power-on, by the keys that a player would press: a race to its results, and another.

local bbc = require("bbc")
local driving = require("driving")
local laps = require("laps")
local menus = require("menus")
local robot = require("robot")

local CARS, END_FINISHED = 20, 1

local calls = {}
for _, routine in ipairs({ "place_car", "steer_car" }) do
    local stop
    stop = bbc.on_execute(routine, function()
        calls[routine] = true
        stop()
    end)
end
-- The race has the multiply in line, by multiply.inc's macros, so its table shows that it runs.
local stop_reading
stop_reading = bbc.on_read("square_high", 256, function()
    if bbc.driving() then
        calls.multiply = true
        stop_reading()
    end
end)

bbc.test("two key presses start a race", function()
    menus.boot()
    menus.press("RETURN")
    robot.drive_next_outing()
    menus.drive(nil, { laps = 1 })
    laps.wait_for_green()
end)
bbc.check_equal("the player starts last", bbc.peek("race_position"), CARS)
driving.check_picture("the picture is whole")

local began = bbc.seconds()
bbc.wait_for("the flag", function()
    return bbc.peek("flag_is_out") ~= 0
end, 200)
local seconds, position = bbc.seconds() - began, bbc.peek("race_position")
driving.wait_for_hand_back(10)
menus.wait()

bbc.check_equal("the race ends at the flag", bbc.peek(bbc.outing("end")), END_FINISHED)
bbc.check_equal("the player has done one lap", driving.result("laps_done"), 1)
bbc.check_between("the race time is real time",
    (driving.result("crossed_low") + 256 * driving.result("crossed_middle")) * 0.02 - seconds, -0.3, 0.3)
bbc.check_equal("the results have the player where the dashboard did",
    bbc.peek(bbc.outing("order"), position - 1), bbc.peek(bbc.outing("player")))
local places = 0
for row = 0, 23 do
    places = places + (tonumber(bbc.text_row(row):match("^%s*(%d+) ")) == places + 1 and 1 or 0)
end
bbc.check_equal("the results screen lists every car", places, CARS)
bbc.check("the race uses all three core routines", calls.multiply and calls.place_car and calls.steer_car)

bbc.test("the results lead to another race", function()
    while menus.heading() ~= "Quick race" do
        menus.press(menus.heading() == "New lap record" and "ESCAPE" or "RETURN")
    end
    menus.drive()
    driving.pull_away()
end)
