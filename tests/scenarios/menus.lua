-- The menus, by keyboard and by joystick, and what they pass to the engine.
-- sound: yes

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")

local outing = front.outing
local LOOKS_TO_REPEAT = 50 -- a held key would have repeated by then

local function check_unpacked(name, address)
    local program = bbc.load_host_file("build/" .. name)
    bbc.check(name .. " unpacks to what was linked", bbc.read(address, #program) == program, "it differs")
end

local stop_front, stop_engine
stop_front = bbc.on_execute(bbc.layout.FRONT_START, function()
    check_unpacked("FRONT", bbc.layout.FRONT_START)
    stop_front()
end)
stop_engine = bbc.on_engine_entry(function()
    check_unpacked("engines/" .. bbc.engine() .. ".bin", bbc.layout.ENGINE_START)
    stop_engine()
end)
local notes = front.count_notes()
menus.boot()

bbc.test("the title starts the demo after 15 s, and a key ends it", function()
    local began = bbc.seconds()
    bbc.wait_for_text("Demonstration", 20)
    assert(math.abs(bbc.seconds() - began - 15) < 0.2, "after " .. bbc.seconds() - began)
    assert(notes() > 100, "the title's tune did not play")
    bbc.wait_for("the engine", bbc.driving)
    assert(outing("mode") == 3 and outing("grid", 19) == outing("player"))
    menus.wait_for_scan()
    front.set_best_lap(2000)
    bbc.hold("RETURN")
    menus.wait()
    menus.wait_for_looks(LOOKS_TO_REPEAT)
    assert(menus.heading() == "Title", "the held key picked " .. menus.heading())
    bbc.release()
    menus.wait_for_looks(3)
end)

bbc.test("the demo's lap is no record", function()
    menus.pick("Lap records")
    assert(not bbc.text():find("%d:%d"), bbc.text())
    menus.press("ESCAPE")
end)

bbc.test("ESCAPE goes back from every page of the title", function()
    for item, heading in pairs({ ["Quick race"] = "Quick race", Practice = "Practice", Championship = "New season",
        ["Lap records"] = "Lap records", Titles = "Titles", Drivers = "Drivers", Options = "Options" }) do
        menus.pick(item)
        assert(menus.heading() == heading, item .. " shows " .. menus.heading())
        menus.press("ESCAPE")
        assert(menus.heading() == "Title")
    end
end)

bbc.test("the signs are explained", function()
    menus.pick("Options")
    menus.pick("What the signs mean")
    for _, sign in ipairs({ "Red sign", "150 100 50", "S1 -0.32", "YELLOW", "DAMAGE", "CRASHED", "STALLED",
        "WRONG WAY", "LAST LAP", "RESULTS", "QUIT?", "RESTART?" }) do
        front.expect(sign)
    end
    menus.to_title()
end)

local function redefine(use, key)
    menus.pick(use)
    front.expect("Press the key for")
    bbc.press(key)
    menus.wait()
end

bbc.test("a key in use is refused", function()
    menus.pick("Options")
    menus.pick("Driving keys")
    redefine("Brake", "Z")
    front.expect("Z is in use for Steer left")
    redefine("Brake", "ESCAPE")
    assert(menus.value("Brake") == "M" and menus.heading() == "Driving keys")
end)

bbc.test("keys that would ghost are named, and the usual ones do not", function()
    assert(menus.value("Clutch") == "SHIFT" and not bbc.find_text("ghost"))
    redefine("Clutch", "SPACE")
    front.expect("X A SPACE Z")
    redefine("Clutch", "/")
    assert(not bbc.find_text("ghost"))
end)

local NEW_KEYS = { { "Steer left", "LEFT" }, { "Steer right", "RIGHT" }, { "Accelerate", "RETURN" },
    { "Brake", "DELETE" }, { "Gear up", "SHIFT" }, { "Gear down", "CTRL" }, { "Clutch", "/" }, { "Starter", "1" },
    { "Pause", "COPY" }, { "Sound", "TAB" }, { "Restart", "0" } }

bbc.test("every key can be redefined", function()
    for _, new in ipairs(NEW_KEYS) do
        redefine(new[1], new[2])
        assert(menus.value(new[1]) == new[2], new[1] .. " is " .. menus.value(new[1]))
    end
    menus.press("ESCAPE")
end)

bbc.test("the choices reach the engine, and the keys are shown", function()
    menus.set("Gears", "Manual")
    menus.set("Volume", 9)
    front.open("Quick race")
    menus.set("Circuit", menus.circuit_name(2))
    menus.set("Class", "Ace")
    menus.set("Weather", "Rain")
    front.expect("For dry laps only")
    menus.set("Gearing", 5)
    menus.set("Rear wing", 20)
    menus.go_to("Laps")
    menus.press("LEFT", "LEFT", "LEFT")
    menus.set("Front wing", 22)
    menus.go_to("Start race")
    bbc.press("RETURN")
    bbc.wait_for_text("Loading " .. menus.circuit_name(2), 1)
    assert(bbc.text():find("Gear up +SHIFT") and not bbc.find_text("Clutch"), "the keys shown are wrong")
    bbc.wait_for("the engine", bbc.driving)

    for i, new in ipairs(NEW_KEYS) do
        assert(outing("keys", i - 1) == bbc.key_number(new[2]), new[1])
    end
    for member, value in pairs({ aids = 5, volume = 9, rival_class = 3, laps = 20, front_wing = 22, rear_wing = 20,
        gearing = 4, weather = 1 }) do
        assert(outing(member) == value, member .. " is " .. outing(member))
    end
    local road = bbc.load_host_file("build/circuits/C2"):sub(1, bbc.layout.CIRCUIT_SCENERY)
    assert(bbc.read("circuit", #road) == road, "the wrong circuit")
    front.set_best_lap(2000)
    menus.retire()
    assert(bbc.text_row(22):find("20 PLAYER +Retired"))
    assert(not bbc.find_text("record"), "a wet lap set a record")
end)

local function swing(from, to)
    local low, high = math.huge, -math.huge
    for _, sample in ipairs(bbc.samples(from, to)) do
        low, high = math.min(low, sample), math.max(high, sample)
    end
    return high - low
end

bbc.test("after a race the machine is silent, and the volume's test note sounds", function()
    front.open("Options")
    menus.go_to("Volume")
    local pressed = bbc.seconds()
    menus.press("RIGHT")
    assert(swing(pressed - 0.5, pressed) == 0 and swing(pressed, pressed + 0.2) > 500)
end)

local function figure(label)
    return tonumber(bbc.text():match(label .. " +([%d.]+)"))
end

bbc.test("a pit stop changes the set-up, which belongs to the circuit and the weather", function()
    front.open("Practice")
    menus.drive("Drive")
    menus.retire()
    assert(menus.heading() == "Pit stop" and menus.value("Front wing") == "22")
    local speed, grip = figure("Top speed"), figure("Grip")
    menus.set("Front wing", 2)
    menus.set("Rear wing", 2)
    assert(figure("Top speed") > speed and figure("Grip") < grip, "less wing is no trade")
    for _, label in ipairs({ "Circuit", "Weather" }) do
        menus.go_to(label)
        menus.press("RIGHT")
        front.expect("As advised")
        menus.press("LEFT")
        assert(menus.value("Rear wing") == "2" and bbc.find_text("Advised"))
    end
end)

bbc.test("a change on any page is saved after a pause", function()
    menus.set("Rear wing", 18)
    bbc.wait_for_text("Saving", 4)
    menus.wait()
    front.open("Options")
    menus.pick("Driving keys")
    redefine("Restart", "9")
    bbc.wait_for_text("Saving", 4)
    menus.wait()
    front.restart()
    menus.pick("Practice")
    assert(menus.value("Rear wing") == "18")
    front.open("Options")
    menus.pick("Driving keys")
    assert(menus.value("Restart") == "9")
end)

bbc.test("qualifying that is ended early still gives a grid, and the race starts from it", function()
    front.open("Quick race")
    menus.set("Qualifying", 1)
    menus.drive("Start race")
    menus.retire()
    local previous, pole = 0, nil
    for place = 1, 19 do
        local minutes, seconds = bbc.text_row(2 + place):match("(%d+):(%d%d%.%d%d)")
        local lap = minutes * 60 + seconds
        pole = pole or lap
        assert(lap >= previous and lap < pole * 1.25, "place " .. place)
        previous = lap
    end
    local quickest_place = bbc.find_text("Ines Valcourt") - 3
    menus.drive()
    assert(outing("mode") == 2 and outing("grid", quickest_place) == 0 and outing("grid", 19) == 19)
    menus.retire()
end)

local STICK = { LEFT = { 255, 128 }, RIGHT = { 0, 128 }, UP = { 128, 255 }, DOWN = { 128, 0 } }

-- Directions, or "FIRE" or "BACK".
local function stick(...)
    for _, move in ipairs({ ... }) do
        menus.press(function(down)
            if STICK[move] then
                bbc.stick(table.unpack(down and STICK[move] or { 128, 128 }))
            else
                bbc.button(move == "FIRE" and 1 or 2, down)
            end
        end)
    end
end

bbc.test("the joystick alone works the menus and enters a name", function()
    menus.to_title()
    bbc.stick(128, 128)
    stick("FIRE", "BACK", "DOWN", "DOWN", "FIRE", "DOWN", "DOWN", "RIGHT")
    assert(menus.heading() == "New season" and menus.value("Class") == "Novice")
    stick("UP", "UP", "FIRE", "LEFT", "LEFT", "UP", "RIGHT", "DOWN", "DOWN", "DOWN", "FIRE")
    front.expect("PLAZ.")
end)

bbc.test("a stick that reads hard over gives way to the keys, and is then ignored", function()
    menus.to_title()
    bbc.stick(128, 0)
    local first = menus.chosen_row()
    bbc.wait_for("the stick to move the bar", function() return menus.chosen_row() ~= first end)
    menus.pick("Practice")
    menus.drive("Drive")
    assert(outing("use_joystick") == 0)
    menus.retire()
    bbc.stick(128, 128)
end)

local function move_stick(x, y)
    bbc.stick(x, y)
    bbc.wait_for("the stick to be read", function()
        return bbc.read("front.reading__joystick", 2) == string.char(x, y)
    end, 1)
end

local function calibrate(reach)
    menus.pick("Calibrate joystick")
    move_stick(120, 140)
    stick("FIRE")
    for _, side in ipairs({ -1, 1, 0 }) do
        move_stick(120 + side * reach, 140 + side * 64)
    end
    stick("FIRE")
end

bbc.test("calibration refuses a stick that hardly moves, and measures one that does", function()
    front.open("Options")
    calibrate(10)
    front.expect("did not move far enough")
    stick("FIRE")
    calibrate(100)
    front.restart()
    menus.pick("Practice")
    assert(menus.value("Rear wing") == "18", "the wings were not saved")
    menus.drive("Drive")
    assert(outing("use_joystick") == 1 and outing("stick_centre", 0) == 120 and outing("stick_centre", 1) == 140)
    assert(outing("stick_gain", 0) == 82 and outing("stick_gain", 1) == 127)
    assert(outing("keys", 3) == bbc.key_number("DELETE"), "the keys were not saved")
end)
