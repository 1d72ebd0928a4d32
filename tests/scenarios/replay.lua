-- The replay, with one bank: by keys and by joystick, whole and cut short.
-- machines: bbcb-1bank

local bbc = require("bbc")
local driving = require("driving")
local front = require("front")
local menus = require("menus")
local replays = require("replays")
local robot = require("robot")

local layout = bbc.layout
local CHASE, TRACKSIDE, COCKPIT = 0, 1, 2
local CAPTION_BYTES, MIDDLE, PLAYER = 2 * 320, 128, 19

math.randomseed(1)

local function caption()
    return bbc.read(layout.DASHBOARD_START, CAPTION_BYTES)
end

local function has_caption()
    return bbc.peek(layout.DASHBOARD_START) == 0x0F
end

-- The share of the next pictures that have a car within so many pixels of the middle.
local function share_with(driver, pixels, pictures)
    local seen = 0
    local stop = bbc.on_execute("draw_objects", function()
        for object = 0, bbc.peek("object_count") - 1 do
            if bbc.peek("object_shape", object) < bbc.address("SHAPE_BARRIER")
                and bbc.peek("object_trait", object) == driver
                and math.abs(bbc.peek("object_x", object) - MIDDLE) <= pixels then
                seen = seen + 1
                return
            end
        end
    end)
    bbc.wait_for_calls("draw_objects", pictures)
    stop()
    return seen / pictures
end

local function ticks_a_second()
    local before = replays.ticks_played()
    bbc.wait(2)
    return (replays.ticks_played() - before) / 2
end

local function leave_result()
    menus.press("RETURN")
    if menus.heading() == "New lap record" then
        menus.press("ESCAPE")
    end
end

local seconds_a_byte
bbc.test("a race's result page offers the whole of it", function()
    robot.drive_next_outing("recorder_tick")
    menus.start({ laps = 1 })
    bbc.wait_for("the flag", function() return bbc.peek("flag_is_out") ~= 0 end, 200)
    seconds_a_byte = replays.race_ticks() / 25 / replays.tape_used()
    driving.wait_for_hand_back(20)
    menus.wait()
    front.expect("New lap record")
    assert(not bbc.find_text("first"))
    replays.start()
end)
local save = bbc.read_file("SAVE")
bbc.check_between("at that rate, one bank holds four minutes",
    seconds_a_byte * (layout.BANK_END - layout.BANK_SPARE_START - layout.REPLAY_BYTES), 240, 1000)

bbc.test("it starts behind the player's car, at the race's own speed", function()
    assert(bbc.peek("view") == CHASE and has_caption())
    local words = caption()
    assert(share_with(PLAYER, 16, 200) == 1)
    assert(math.abs(ticks_a_second() - 25) <= 1)
    assert(caption() == words, "the dashboard has drawn on the caption")
end)
driving.check_picture("the chase view is whole")

bbc.test("the trackside cameras keep the car in the middle", function()
    replays.press("SPACE")
    assert(bbc.peek("view") == TRACKSIDE)
    local share = share_with(PLAYER, 30, 200)
    assert(share > 0.9, share)
end)

bbc.test("the cockpit gets its cowl back", function()
    replays.press("SPACE")
    assert(bbc.peek("view") == COCKPIT and has_caption())
    bbc.wait_for("the cowl", function() return not has_caption() end, 4)
    assert(share_with(PLAYER, MIDDLE, 10) == 0)
end)

bbc.test("it pauses, and the camera can still be moved", function()
    replays.press("P")
    replays.press("SPACE")
    assert(ticks_a_second() == 0 and bbc.peek("view") == CHASE)
    local place = bbc.peek("car_place", PLAYER)
    replays.press("UP")
    assert(bbc.peek("followed") == front.outing("order", place - 1))
    for _ = 2, place do
        replays.press("UP")
    end
    assert(bbc.peek("followed") == front.outing("order", 0))
    replays.press("P")
end)

bbc.test("it follows the leader, out of the player's sight", function()
    local leader = bbc.peek("followed")
    assert(share_with(leader, 16, 50) == 1)
    replays.press("SPACE")
    assert(share_with(leader, 30, 50) > 0.9)
    replays.press("SPACE")
    assert(share_with(leader, MIDDLE, 10) == 0)
end)

bbc.test("fast forward ends in the race's own state and result, and takes nothing twice", function()
    replays.press("F")
    local speed = ticks_a_second() / 25
    assert(speed >= 3, speed)
    assert(replays.finish(60) == replays.race_ticks())
    assert(bbc.read_file("SAVE") == save)
    menus.press("RETURN")
    assert(menus.heading() == "New lap record")
    menus.press("ESCAPE")
end)

bbc.test("a car that has left the road is shown where it is", function()
    menus.start({ aids = { "engine", "gears" } })
    driving.pull_away()
    bbc.hold(driving.key("throttle"), driving.key("left"))
    bbc.wait_for("a swerve", function() return bbc.peek16_signed("angle_to_road") < -4000 end, 5)
    bbc.release(driving.key("left"))
    bbc.wait_for("the grass", function() return bbc.peek16_signed("player_line") > 450 end, 10)
    bbc.release()
    local ticks = replays.race_ticks()
    menus.retire()
    replays.start()
    replays.press("F")
    bbc.wait_for("the grass", function() return replays.ticks_played() >= ticks end)
    assert(share_with(PLAYER, MIDDLE, 10) == 1)
    assert(share_with(PLAYER, 24, 5) == 1)
    replays.press("SPACE")
    assert(share_with(PLAYER, 24, 5) == 1)
    replays.finish(10)
    leave_result()
end)

local function wave_stick(seconds)
    local stop = bbc.each_field(function()
        bbc.stick(128 + math.floor(40 * math.sin(bbc.seconds() * 3)) + math.random(-2, 2), math.random(200, 255))
    end)
    bbc.wait(seconds)
    stop()
    bbc.stick(128, 128)
end

local function push(x, y)
    for _, place in ipairs({ { x, y }, { 128, 128 } }) do
        bbc.stick(table.unpack(place))
        bbc.wait_for_calls("remote_read", 4)
    end
end

bbc.test("a race driven by joystick is replayed, and the stick works the replay", function()
    bbc.stick(128, 128)
    menus.start({ joystick = true })
    bbc.wait_for_calls("race_tick", 4)
    wave_stick(10)
    assert(bbc.peek("player_speed") > 0)
    menus.retire()
    replays.start(function() bbc.press("RIGHT") end)
    push(128, 128)
    push(255, 128)
    assert(ticks_a_second() == 0)
    push(128, 255)
    assert(bbc.peek("followed") ~= PLAYER)
    bbc.button(1, true)
    bbc.wait_for("the view to change", function() return bbc.peek("view") == TRACKSIDE end, 1)
    bbc.button(1, false)
    push(0, 128)
    assert(replays.finish(20) == replays.race_ticks())
    leave_result()
end)

bbc.test("a restarted race that outlasts the tape says so, and is right as far as it goes", function()
    local stop = replays.thrash()
    menus.start({ joystick = true })
    bbc.wait_for_calls("race_tick", 25)
    bbc.hold(driving.key("restart"))
    driving.wait_for_hand_back(3)
    bbc.release()
    bbc.wait_for("the second start", bbc.driving, 20)
    bbc.wait_for("a full tape", function() return bbc.peek("tape_has_run_out") ~= 0 end, 40)
    local recorded = replays.race_ticks()
    menus.retire()
    stop()
    replays.start()
    replays.press("F")
    local played = replays.finish(20)
    assert(played < replays.race_ticks() and recorded - played <= 3)
    front.expect(("replay first 0:%02d"):format(played // 25))
    leave_result()
end)

local function points()
    return bbc.read(front.state("season", "points"), layout.CARS)
end

bbc.test("a championship's points are counted once, whatever becomes of the replay", function()
    front.open("Championship")
    while not bbc.find_text("Skip qualifying") do
        menus.press("RETURN")
    end
    menus.pick("Skip qualifying")
    menus.press("RETURN")
    menus.drive("Start race")
    menus.retire()
    local scored, page, file = points(), bbc.text(), bbc.read_file("BREPLAY")
    assert(scored:find("\9"))
    replays.start()
    bbc.hold("ESCAPE")
    bbc.wait_for("the way back", function() return not bbc.in_engine() end, 1)
    bbc.release("ESCAPE")
    replays.finish(1)

    bbc.wait_for_drive()
    front.damage("BREPLAY", 100)
    menus.press("R")
    front.expect("BREPLAY is damaged")
    menus.press("ESCAPE")
    assert(bbc.text() == page and points() == scored)
    bbc.wait_for_drive()
    bbc.replace_file("BREPLAY", file)
    menus.press("RETURN")
    assert(menus.heading() ~= "Race result" and points() == scored)
end)
