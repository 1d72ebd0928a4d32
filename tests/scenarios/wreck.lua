-- A first race with the throttle held down, and no other key.

local bbc = require("bbc")
local dashboard = require("dashboard")
local driving = require("driving")
local menus = require("menus")

local function banner(view)
    return view:banner()
end

menus.start({ circuit = "Crag Tor" })
bbc.hold(driving.key("throttle"))
bbc.wait_for("the barrier", function() return bbc.peek("player_damage") > bbc.layout.WRECKED // 4 end, 40)
dashboard.expect("a hard blow is announced", "DAMAGE", banner)
local percent = bbc.peek("player_damage") * 99 / bbc.layout.WRECKED
dashboard.expect("and the dashboard shows how much", true, function(view)
    return math.abs((tonumber(view:read("damage")) or 0) - percent) <= 1
end, 2)
bbc.wait_for("a Novice to drive on", function() return bbc.peek("player_speed") > 20 end, 10)

bbc.wait_for("a wreck", function() return bbc.peek("player_damage") == bbc.layout.WRECKED end, 120)
dashboard.expect("the last blow says CRASHED", "CRASHED", banner)
bbc.release()
driving.wait_for_hand_back(5)
menus.wait()
bbc.check("which ends the race, as the result says", bbc.text():find("PLAYER +Crashed"), "%s", bbc.text())
