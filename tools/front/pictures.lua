-- Plays through the front end, taking the manual's screenshots: make manual-pictures.

local bbc = require("bbc")
local menus = require("menus")
local robot = require("robot")

local picture = bbc.page_screenshot

local function wait_for_result()
    bbc.wait_for("the flag", function() return not bbc.in_engine() end, 200)
    menus.wait()
end

bbc.test("the manual's pictures", function()
    menus.boot()
    picture("title")
    menus.pick("Options")
    picture("options")

    menus.to_title()
    menus.pick("Quick race")
    menus.set("Circuit", menus.circuit_name(3))
    menus.set("Laps", 2)
    menus.go_to("Start race")
    robot.drive_next_outing()
    menus.drive()
    bbc.wait_for("the race", function() return bbc.peek16("race_clock") > 250 end)
    picture("race")
    wait_for_result()
    picture("result")
    menus.press("RETURN")
    menus.type("alex")
    menus.press("RETURN")
    picture("quick-race")

    menus.to_title()
    menus.pick("Championship")
    menus.set("Laps", 1)
    menus.pick("Start season")
    menus.press("RETURN")
    picture("round")
    menus.pick("Skip qualifying")
    menus.press("RETURN")
    robot.drive_next_outing()
    menus.drive("Start race")
    wait_for_result()
    menus.press("RETURN")
    picture("standings")
end)
