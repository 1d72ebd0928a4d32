-- Two players play a championship of two rounds, with the power off half way. The points are checked
-- against a count made from the engine's own results.

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")
local robot = require("robot")

local SHORT_CIRCUITS = { 3, 4 }
local POINTS = { 9, 6, 4, 3, 2, 1 }
local HEADS = bbc.layout.MODE_7_START + 2 * 40 -- of a table's columns
local MUTED = 0x80
local PLAYERS = { [19] = "ANN", [18] = "BO 2" } -- by driver

local count = {} -- points, by driver
local names = {} -- by driver

local function name_in_place(place)
    return bbc.text_row(2 + place):sub(7, 20):match("^(.-) *$")
end

local function tag_of(driver)
    local function letter(index) return front.outing("tags", 20 * index + driver) end
    return string.char(letter(0), letter(1), letter(2))
end

local function score(driver, points)
    count[driver] = (count[driver] or 0) + points
end

-- One player retires, and then the robot drives the other to the flag. So the round's result is
-- the second race's, with the first player taken out.
local function play_round()
    menus.pick("Skip qualifying")
    menus.pick("Skip qualifying")
    assert(menus.heading() == "Starting grid")
    local grid = bbc.text()
    menus.press("RETURN")
    menus.pick("See the grid")
    assert(bbc.text() == grid, "the grid has changed")
    menus.press("RETURN")
    front.expect("ANN to drive")
    local wing = menus.value("Front wing")
    menus.set("Front wing", 1)
    menus.set("Aids", "Gears")
    menus.drive("Start race")
    assert(front.outing("front_wing") == 1 and front.outing("aids") == 2)
    menus.retire()
    menus.press("RETURN")
    front.expect("BO 2 to drive")
    assert(menus.value("Front wing") == wing and menus.value("Aids") == "All", "the players share their choices")
    robot.drive_next_outing()
    menus.drive("Start race")
    assert(tag_of(19) == "ANN" and tag_of(0) == "VAL")
    bbc.wait_for("the end of the race", function() return not bbc.in_engine() end, 200)
    menus.wait()

    local scorers, fastest, fastest_lap = 0, nil, math.huge
    for place = 1, 20 do
        local driver = front.outing("order", place - 1)
        local minutes, seconds = bbc.text_row(2 + place):sub(30):match("(%d+):(%d%d%.%d%d)")
        names[driver] = name_in_place(place)
        if driver ~= 19 then
            scorers = scorers + 1
            score(driver, POINTS[scorers] or 0)
            local lap = minutes * 60 + seconds
            if lap < fastest_lap or (lap == fastest_lap and PLAYERS[driver]) then
                fastest, fastest_lap = driver, lap
            end
        end
    end
    score(fastest, 1)
    assert(names[18] == PLAYERS[18] and names[19] == PLAYERS[19] and bbc.text():find("ANN +Stand%-in"), bbc.text())
    local own_place = bbc.text_row(bbc.find_text("BO 2")):match("^ +(%d+)")
    assert(bbc.read(HEADS, 40):find("\x88New lap record\x89"), "only the news should flash")
    local record = bbc.text_row(bbc.find_text("BO 2")):sub(31, 37)
    menus.press("RETURN")
    assert(menus.heading() == "Round result" and bbc.text_row(22):find("ANN +Retired"))
    assert(bbc.text():find("BO 2 +" .. own_place .. "%l%l in +%d:%d%d%.%d%d"), bbc.text())
    menus.press("RETURN")
    return record
end

local function check_standings()
    local above = math.huge
    for place = 1, 20 do
        local points = tonumber(bbc.text_row(2 + place):match("(%d+) *$"))
        local expected
        for driver, name in pairs(names) do
            expected = name == name_in_place(place) and (count[driver] or 0) or expected
        end
        assert(points == expected and points <= above, ("place %d has %s, not %s"):format(place, points, expected))
        above = points
    end
end

front.choose_circuits(table.unpack(SHORT_CIRCUITS))
menus.boot()
local record

bbc.test("the first round's points are right", function()
    menus.pick("Championship")
    menus.set("Players", 2)
    menus.set("Laps", 1)
    menus.pick("Start season")
    menus.type("ann")
    menus.press("RETURN")
    menus.type("bo 2x")
    menus.press("DELETE", "RETURN")
    assert(menus.heading() == "Round 1 of 2")
    bbc.poke(front.state("season", "wet_rounds"), 0)
    record = play_round()
    check_standings()
end)

bbc.test("a season whose circuits have changed says so, and a record follows its circuit", function()
    front.choose_circuits(SHORT_CIRCUITS[2], SHORT_CIRCUITS[1])
    front.restart()
    menus.pick("Lap records")
    local row = bbc.find_text(menus.circuit_name(SHORT_CIRCUITS[1]))
    assert(row > bbc.find_text("-:--.--") and bbc.text_row(row + 1):find(record .. " +BO 2"), bbc.text())
    front.open("Championship")
    menus.pick("Continue season")
    assert(menus.heading() == "Circuits changed")
end)

bbc.test("a new season asks before it replaces an unfinished one", function()
    menus.press("RETURN")
    menus.pick("New season")
    front.expect("not finished")
    menus.press("ESCAPE")
    menus.to_title()
end)

bbc.test("the season resumes after power-off", function()
    front.choose_circuits(table.unpack(SHORT_CIRCUITS))
    front.restart()
    menus.pick("Championship")
    menus.pick("Continue season")
    assert(menus.heading() == "Round 2 of 2")
    menus.pick("Standings")
    check_standings()
    menus.press("ESCAPE")
end)

bbc.test("the final points are right, and the leader is champion", function()
    play_round()
    assert(menus.heading() == "Final standings")
    check_standings()
    local leader = name_in_place(1)
    local notes = front.count_notes()
    menus.press("RETURN")
    assert(menus.heading() == "Champion" and notes() > 0)
    front.expect(leader)
    assert(not bbc.find_text("move up"))

    bbc.poke(bbc.outing("volume"), MUTED)
    front.open("Championship")
    notes()
    menus.press("RETURN", "RETURN")
    assert(menus.heading() == "Champion" and notes() == 0, "the sound key should silence the fanfare")
end)

bbc.test("on a disc of one circuit, a player sees their lap and its record, and the next has it to beat", function()
    front.choose_circuits(SHORT_CIRCUITS[1])
    front.restart()
    menus.pick("Championship")
    menus.pick("New season")
    menus.press("RETURN", "RETURN", "RETURN")
    assert(menus.heading() == "Round 1 of 1")
    bbc.poke(front.state("season", "wet_rounds"), 0)
    menus.pick("Standings")
    assert(not bbc.find_text("After round"))
    menus.press("ESCAPE")
    menus.drive("Qualify")
    front.set_best_lap(1500)
    menus.retire()
    local panel = "Gold[^\n]*won.*Record 0:30.00 new.*ANN.*Latest 0:30.00.*To beat 0:30.00.*ANN.*BO 2"
    assert(bbc.text():find(panel), bbc.text())
    menus.pick("Standings")
    bbc.poke(front.state("season", "wet_rounds"), 1)
    menus.press("ESCAPE")
    assert(not bbc.find_text(" new") and not bbc.find_text("Latest"))
end)

bbc.test("rain is forecast, and falls on a season that a protected disc cannot keep", function()
    front.expect("Forecast RAIN")
    bbc.insert_protected()
    menus.pick("Skip qualifying")
    assert(menus.heading() == "Not saved")
    menus.press("ESCAPE", "RETURN")
    bbc.poke(front.state("season", "points"), 50, 19)
    for _ = 1, 2 do
        menus.drive("Start race")
        assert(front.outing("weather") == 1)
        menus.retire()
        menus.press("RETURN")
    end
    menus.press("RETURN", "RETURN")
    assert(menus.heading() == "Champion")
    front.expect("ANN")
end)

bbc.test("a champion is offered the next class, and the title is kept", function()
    bbc.eject()
    bbc.insert()
    bbc.wait_for_drive()
    menus.press("RETURN")
    assert(menus.heading() == "New season" and menus.value("Class") == "Amateur")
    menus.press("RETURN", "RETURN", "RETURN")
    front.restart()
    menus.pick("Titles")
    assert(bbc.text():find("ANN +WON +%- +%- +%-"), bbc.text())
end)
