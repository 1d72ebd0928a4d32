-- The dashboard's pixels: first in a real race, and then for states that are set from here.

local bbc = require("bbc")
local menus = require("menus")
local cockpit = require("cockpit")
local dashboard = require("dashboard")

local NO_LAP_TIME, WRONG_WAY, AT_BARRIER, END_FINISHED = 0xFFFF, 0x10, 0x20, 1
local CARS, BANNER_SPLIT = bbc.layout.CARS, bbc.layout.BANNER_SPLIT
local ALL_TURNS = 3 -- seconds in which every read-out has had a turn

local function reads(name, readout, expected, ink)
    dashboard.expect(name, expected, function(view) return view:read(readout, ink) end, ALL_TURNS)
end

local function announces(name, expected)
    dashboard.expect(name, expected, function(view) return view:banner() end)
end

local function as_time(fields)
    return ("%d:%02d.%02d"):format(fields // 3000, fields // 50 % 60, fields % 50 * 2)
end

-- Between them the drivers' tags hold every character that one can.
local TAGS = "ABCDEFGHIJKLMNOPQRST" .. "UVWXYZ0123456789 ABC" .. "DEFGHIJKLMNOPQRSTUVW"
local function tag(driver)
    return (("123"):gsub(".", function(letter) return TAGS:sub((letter - 1) * CARS + driver + 1):sub(1, 1) end))
end

menus.start({ mode = "demo", laps = 12, outing = { tags = { TAGS:byte(1, -1) } } })
reads("the driver ahead on the grid is named", "driver_ahead", tag(CARS - 2))
reads("and nobody behind the last car", "driver_behind", "")
local banners = {}
bbc.wait_for("the lights to go", function()
    local banner = dashboard.look():banner()
    local is_new = banner:find("^%l") and banner ~= banners[#banners]
    if is_new and banner ~= "lights_0" and (banner ~= "cowl" or #banners > 0) then
        table.insert(banners, banner)
    end
    return banners[#banners] == "cowl"
end)
bbc.check_equal("three red lights come on in turn, and then green", table.concat(banners, " "),
    "lights_1 lights_2 lights_3 lights_green cowl")

-- The clock is redrawn some six times a second, so it is never further behind than this.
local green_at = bbc.seconds() - bbc.peek16("race_clock") / 50.08
bbc.wait_for("15 s of the race", function() return bbc.peek16("race_clock") >= 750 end)
local shown = bbc.wait_for("a whole time", function()
    return dashboard.look():read("time"):match("^0:(%d%d%.%d%d)$")
end)
bbc.check_between("the lap clock keeps real time", bbc.seconds() - green_at - tonumber(shown), -0.1, 0.7)

cockpit.freeze()
bbc.poke("notice_ticks", 0)
bbc.poke("yellow_flag", 0)
local place = bbc.peek("race_position")
reads("it names the driver a place ahead", "driver_ahead", tag(bbc.peek(bbc.outing("order"), place - 2)))
bbc.test("every tag can be read", function()
    for driver = 0, CARS - 2 do
        bbc.poke("driver_behind", driver)
        bbc.wait_for(tag(driver), function() return dashboard.look():read("driver_behind") == tag(driver) end, 3)
    end
end)
reads("it shows the lap clock", "time", as_time(bbc.peek16("lap_clock")))
reads("it shows the position", "position", tostring(bbc.peek("race_position")))
reads("it shows the lap", "lap", "1")
reads("it shows the race's length", "laps", "/12")
reads("a time that is not yet set is dashes", "best", "-:--.--")

for _, fields in ipairs({ 0, 2999, 3000, 4173, 29999 }) do
    bbc.poke16("lap_clock", fields)
    reads("the clock shows " .. as_time(fields), "time", as_time(fields))
end
bbc.poke16("lap_clock", 30000)
reads("ten minutes is too long to show", "time", "-:--.--")
bbc.poke("lap_spoiled", 1)
bbc.poke16("lap_clock", 1000)
reads("a spoiled lap's time is red", "time", "0:20.00", "r")

bbc.poke16("last_lap", 3456)
bbc.poke16("best_lap", 3389)
bbc.poke16("gap_ahead", 3)
bbc.poke16("gap_behind", 4999)
bbc.poke("race_position", 7)
bbc.poke("race_lap", 10)
reads("it shows the last lap", "last", "1:09.12")
reads("it shows the best lap", "best", "1:07.78")
reads("it shows the gap ahead", "ahead", "0.06")
reads("it shows the gap behind", "behind", "99.98")
reads("a single figure rubs out the tens", "position", "7")
reads("it shows lap 10", "lap", "10")
bbc.poke16("gap_ahead", NO_LAP_TIME)
reads("the leader has no gap ahead", "ahead", "--.--")

for _, speed in ipairs({ 127, 77, 0 }) do
    local mph = tostring(math.floor(speed * 1.3125 + 0.5))
    bbc.poke("player_speed", speed)
    reads(("the speedometer shows %s mph"):format(mph), "speed", mph)
end

for gear, legend in ipairs({ "R", "N", "1", "2", "3", "4", "5" }) do
    bbc.poke("player_gear", gear - 1)
    dashboard.expect("it shows gear " .. legend, legend, function(view) return view:gear() end)
end

bbc.test("the needle points at the revs, and leaves no trail", function()
    for revs = 255, 0, -15 do
        bbc.poke("player_revs", revs)
        cockpit.wait_for_redraw()
        local rpm, stray = dashboard.look():needle()
        assert(math.abs(rpm - revs * 32) < 400 and stray < 3, ("%d rpm shows as %.0f, %.1f lines wide")
            :format(revs * 32, rpm, stray))
    end
end)
announces("a stalled engine is announced", "STALLED")
bbc.poke("player_state", AT_BARRIER)
announces("a car that waits at the barrier has not stalled", "cowl")
for damage, percent in pairs({ [0] = "0", [97] = "49", [bbc.layout.WRECKED] = "99" }) do
    bbc.poke("player_damage", damage)
    reads(("damage of %d is %s%%"):format(damage, percent), "damage", percent)
end
bbc.poke("player_damage", bbc.layout.WRECKED)
announces("a wreck says so", "CRASHED")
bbc.poke("player_damage", 0)
bbc.poke("player_state", 0)
bbc.poke("player_revs", 100)

local function yellow_bars(view)
    return view:yellow_bars()
end
bbc.poke("yellow_flag", 1)
announces("the yellow flag is announced", "YELLOW")
dashboard.expect("and lights its bars", 2 * 2 * 44, yellow_bars)
bbc.poke("yellow_flag", 0)
dashboard.expect("which go out with it", 0, yellow_bars)

for _, case in ipairs({ { -127, -24 }, { -64, -12 }, { 0, 0 }, { 21, 4 }, { 127, 24 } }) do
    bbc.poke("player_steering", case[1])
    dashboard.expect(("steering of %d moves the mark %d pixels"):format(case[1], case[2]), case[2],
        function(view) return view:steering_mark() end)
end

local function post(banner)
    bbc.poke("notice", banner)
    bbc.poke("notice_ticks", 1)
end
post(bbc.layout.BANNER_LAST_LAP)
announces("the last lap is announced", "LAST LAP")
for sector, case in ipairs({
    { 16, 1, "S1 - 0.32", "[#g]" }, { 617, 0, "S2 +12.34", "[#r]" }, { 0, 0, "S3 + 0.00", "[#r]" },
}) do
    local difference, is_quicker, text, ink = table.unpack(case)
    bbc.poke16("split_difference", difference)
    bbc.poke("split_is_quicker", is_quicker)
    post(BANNER_SPLIT + sector - 1)
    dashboard.expect("a split shows as " .. text, text, function(view) return view:banner(ink) end)
end
bbc.poke("notice_ticks", 0)
bbc.poke("player_state", WRONG_WAY)
dashboard.expect("going the wrong way is announced", "WRONG WAY", function(view) return view:banner() end, 2)
dashboard.expect("the warning flashes", "cowl", function(view) return view:banner() end, 2)
bbc.poke("player_state", 0)
bbc.poke("player_gear", 0)
bbc.poke("player_speed", 20)
dashboard.expect("so is reversing at speed", "WRONG WAY", function(view) return view:banner() end, 2)
menus.retire()

menus.start({ mode = "qualifying", minutes = 12 })
bbc.wait_for("two seconds to pass", function() return bbc.peek16("seconds_left") == 12 * 60 - 2 end)
cockpit.freeze()
reads("qualifying counts down", "time_left", "11:58")
bbc.check_equal("qualifying has no gaps", dashboard.look():read("behind"), "")

bbc.poke("flag_is_out", 1)
announces("the finish shows the flag", "flag")
local ending
bbc.on_execute("video_stop", function() ending = bbc.peek(bbc.outing("end")) end)
menus.retire()
bbc.check_equal("ESCAPE after the flag is a finish", ending, END_FINISHED)
