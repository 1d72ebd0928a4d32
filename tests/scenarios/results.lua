-- What the dashboard said at the end is what the front end's pages say.

local bbc = require("bbc")
local dashboard = require("dashboard")
local driving = require("driving")
local menus = require("menus")
local robot = require("robot")

local function players_row()
    for row = 0, 23 do
        local place = bbc.text_row(row):match("^%s*(%d+) PLAYER")
        if place then
            return tonumber(place)
        end
    end
end

local function wait_for_flag()
    bbc.wait_for("the flag", function() return bbc.peek("flag_is_out") ~= 0 end, 150)
    bbc.wait_for_calls("dashboard_update", 40, 3)
    return dashboard.look()
end

local function wait_for_page(heading)
    driving.wait_for_hand_back(15)
    menus.wait()
    while menus.heading() ~= heading do
        menus.press(menus.heading() == "New lap record" and "ESCAPE" or "RETURN")
    end
end

robot.drive_next_outing()
menus.start({ mode = "qualifying", circuit = "Crag Tor" })
local position = tonumber(wait_for_flag():read("position"))
wait_for_page("Starting grid")
bbc.check_between("the robot qualifies among the rivals", position, 1, bbc.layout.CARS - 1)
bbc.check_equal("the position at the flag is the place on the grid", players_row(), position)

robot.drive_next_outing()
menus.start({ circuit = "Crag Tor", laps = 2 })
bbc.wait_for("LAST LAP", function() return dashboard.look():banner() == "LAST LAP" end, 90)
bbc.poke(bbc.outing("best_low"), 2000 & 0xFF, bbc.peek("player"))
bbc.poke(bbc.outing("best_high"), 2000 >> 8, bbc.peek("player"))
bbc.hold("ESCAPE")
dashboard.expect("the rivals run on after a retirement on the last lap", "RESULTS",
    function(view) return view:banner() end, 2)
bbc.release()
wait_for_page("Race result")
bbc.check("their times are driven ones", bbc.text():find("Time +Best"), "%s", bbc.text())
bbc.check("a player who retired can have the fastest lap", bbc.text():find("Fastest lap 0:40.00 PLAYER"), "%s",
    bbc.text())

menus.start({ circuit = "Crag Tor", laps = 2 })
menus.retire()
bbc.check("after an early retirement the times are marked as likely, and nobody has a lap",
    bbc.text():find("Likely") and not bbc.text():find("Fastest"), "%s", bbc.text())
