-- Two Model Bs, a pause, a noisy lead, and one that is pulled out.
-- partner: bbcb

local bbc = require("bbc")
local dashboard = require("dashboard")
local front = require("front")
local link = require("link")
local menus = require("menus")

local CHOOSER, HELLO_VERSION = 1, 3

local function expect_banner(name, words, seconds)
    dashboard.expect(name, words, function(view) return view:banner() end, seconds)
    bbc.screenshot(words:lower():gsub(" ", "-"))
end

local function expect_standstill(name)
    local clock = bbc.peek16("race_clock")
    bbc.wait(0.5)
    bbc.check_equal(name, bbc.peek16("race_clock"), clock)
    return clock
end

local function expect_racing(name)
    local clock = bbc.peek16("race_clock")
    bbc.test(name, function()
        bbc.wait_for("the clock to run", function() return bbc.peek16("race_clock") > clock + 25 end, 4)
    end)
    link.meet()
end

local save
link.enter(CHOOSER)

bbc.test("discs whose racing differs say so, and do not start", function()
    link.wait_for_page(link.other_name)
    link.meet()
    local version = bbc.peek16("front.own_hello", HELLO_VERSION)
    bbc.poke16("front.own_hello", version + link.side, HELLO_VERSION)
    link.wait_for_page("These two discs cannot race")
    menus.press("RETURN")
    bbc.wait(1)
    front.expect("These two discs cannot race")
    bbc.page_screenshot("versions")
    link.meet()
    bbc.poke16("front.own_hello", version, HELLO_VERSION)
end)

bbc.test("the first to come chooses the circuit and weather for both", function()
    link.wait_for_page("Ready to race")
    if link.side == CHOOSER then
        menus.set("Circuit", menus.circuit_name(2))
        menus.set("Weather", "Rain")
    end
    link.meet()
    link.wait_for_page("Rain")
    front.expect(menus.circuit_name(2))
    bbc.wait_for_drive()
    save = bbc.read_file("SAVE")
    menus.set("Rear wing", tonumber(menus.value("Rear wing")) - 1)
    menus.drive("Ready to race")
    bbc.check_equal("it is wet", front.outing("weather"), 1)
end)

link.wait_for_green()
local line = bbc.peek("player_line")
local let_go = link.drive(function() return line end)
expect_racing("the race starts")

if link.side == 1 then
    bbc.press("P")
end
expect_banner("one key pauses both", "PAUSED")
local clock = expect_standstill("their clocks stop")
bbc.check_equal("at the same time", tonumber(link.meet(clock)), clock)
if link.side == 2 then
    bbc.press("P")
end
expect_racing("the other's key lets both go on")

bbc.test("through noise, the other car never jumps", function()
    local guest, ring = 1 - front.outing("player"), bbc.layout.SERIAL_IN_BYTES
    local progress, moved, worst = bbc.peek("car_progress", guest), nil, 0
    local stop = bbc.on_execute("mode_tick", function()
        local step = bbc.peek("car_progress", guest) - progress & 0xFF
        progress, worst, moved = progress + step, math.max(worst, math.abs(step - (moved or step))), step
    end)
    bbc.wait_for_calls("mode_tick", 2)
    worst, moved = 0, nil
    local started = bbc.peek16("race_clock")
    math.randomseed(link.side)
    for _ = 1, 14 do
        bbc.wait_fields(9)
        bbc.poke("serial_in", math.random(0, 255), (bbc.peek("serial_in_next") + 1) % ring)
    end
    stop()
    assert(bbc.peek16("race_clock") - started > 120, "the race stopped")
    bbc.check_between("its step changes by under a quarter of a metre", worst, 0, 10)
    link.meet()
end)

link.pull_lead(true)
expect_banner("a pulled lead is named", "NO LINK")
expect_standstill("and stops the race")
link.meet()
link.pull_lead(false)
expect_banner("there is a warning when it is back", "GET READY")
expect_racing("and the race goes on")

bbc.test("ESCAPE leaves with the lead out, and the other then wins", function()
    link.pull_lead(true)
    expect_banner("it stops again", "NO LINK")
    if link.side == 1 then
        bbc.press("ESCAPE")
        link.wait_for_page("Waiting for BO")
        bbc.page_screenshot("waiting")
    end
    link.meet()
    link.pull_lead(false)
    local result = link.wait_for_result("BO +1 %- 0 +ANN")
    bbc.page_screenshot("walkover")
    assert(result:find("BO +Walkover.*ANN +Retired"), result)
    bbc.wait_for_drive()
    bbc.check("the set-up has been saved", bbc.read_file("SAVE") ~= save)
    link.meet()
end)

bbc.test("the score runs on from race to race", function()
    let_go()
    if link.side == 2 then
        link.wait_for_page("ANN wants to race again")
        bbc.page_screenshot("again")
    end
    menus.drive()
    bbc.wait_for_calls("mode_tick", 2)
    if link.side == 2 then
        menus.retire()
    end
    link.wait_for_result("ANN +1 %- 1 +BO")
    link.meet()
end)

bbc.test("when one leaves, the other says so", function()
    if link.side == 1 then
        menus.to_title()
    else
        link.wait_for_page("Listening for the other machine")
    end
    link.meet()
end)
