-- Works the front end by its keys, reading the screen as a player would.

local bbc = require("bbc")

local menus = {}
local WAITING = bbc.layout.KEPT_WAITING
local SCREEN, COLUMNS, VALUE_COLUMN = bbc.layout.MODE_7_START, 40, 18
local HIGHLIGHT = "\x83\x9D\x84"
local ON_BLACK = "\x9C" -- where an item that has something beside it ends
local KEY_UP_FIELDS = 3 -- a finger is off a key for this long between two presses
local CLASSES = { novice = 0, amateur = 1, professional = 2, ace = 3 }
local AIDS = { engine = 1, gears = 2, steering = 4 }

-- Whether the front end is waiting for a key.
function menus.waiting()
    return bbc.peek("front.kept", WAITING) == 1 and bbc.text_row(24):find("%S") ~= nil
end

function menus.wait(seconds)
    bbc.wait_for("the front end to want a key", menus.waiting, seconds or 30)
end

-- Waits until the front end has looked at the keys and the stick so many more times.
function menus.wait_for_looks(count)
    bbc.wait_for_calls("front.poll_press", count)
end

-- Waits until the engine has seen the keys as they are now, or has ended. It ignores a key that was
-- down when it started.
function menus.wait_for_scan()
    local scans = 0
    local stop = bbc.on_execute(bbc.engine() == "demo" and "anything_touched" or "keyboard_scan", function()
        scans = scans + 1
    end)
    bbc.wait_for("the keys to be read", function() return scans >= 2 or not bbc.in_engine() end)
    stop()
end

-- Gives a key or, with a function, any other input, and waits until it has been taken.
local function send(key)
    local set = type(key) == "function" and key or function(down) bbc.set_key(key, down) end
    local taken = false
    menus.wait()
    local stop = bbc.on_write(bbc.address("front.kept") + WAITING, 1, function(_, value)
        taken = taken or value == 0
    end)
    set(true)
    bbc.wait_for("the key to be taken", function() return taken end, 2)
    stop()
    set(false)
    bbc.wait_fields(KEY_UP_FIELDS)
end

-- Presses each key in turn, and waits until the front end wants another.
function menus.press(...)
    for _, key in ipairs({ ... }) do
        send(key)
    end
    menus.wait()
end

function menus.type(text)
    for character in text:upper():gmatch(".") do
        menus.press(character == " " and "SPACE" or character)
    end
end

local function trim(text)
    return text:match("^%s*(.-)%s*$")
end

-- The page's heading, or "Title".
function menus.heading()
    local heading = trim(bbc.text_row(0))
    return heading == "" and "Title" or heading
end

function menus.chosen_row()
    for row = 0, 23 do
        if bbc.read(SCREEN + row * COLUMNS, #HIGHLIGHT) == HIGHLIGHT then
            return row
        end
    end
    error("no menu on the page " .. menus.heading())
end

function menus.row_of(label)
    for row = 23, 2, -1 do
        if bbc.text_row(row):sub(4, 4 + #label) == label .. " " then
            return row
        end
    end
    error(("no item %q on the page %s"):format(label, menus.heading()))
end

function menus.go_to(label)
    menus.wait()
    local row = menus.row_of(label)
    while menus.chosen_row() ~= row do
        menus.press(menus.chosen_row() < row and "DOWN" or "UP")
    end
end

function menus.pick(label)
    menus.go_to(label)
    menus.press("RETURN")
end

function menus.value(label)
    local row = menus.row_of(label)
    local side = bbc.read(SCREEN + row * COLUMNS, COLUMNS):find(ON_BLACK)
    return trim(bbc.text_row(row):sub(VALUE_COLUMN + 1, side):gsub("%]%s*$", ""))
end

-- Steps an item to a number, or to the text that it should show.
function menus.set(label, wanted)
    for _ = 0, 40 do
        local shown = menus.value(label)
        local number = tonumber(shown:match("^%d+")) or 0
        if shown == wanted or number == wanted then
            return
        end
        menus.go_to(label)
        menus.press(type(wanted) == "number" and wanted < number and "LEFT" or "RIGHT")
    end
    error(("%s never shows %s"):format(label, wanted))
end

-- From power-on.
function menus.boot()
    bbc.boot()
    menus.wait()
end

-- From any page, or from the hand-back after an outing.
function menus.to_title()
    menus.wait()
    for _ = 1, 30 do
        if menus.heading() == "Title" then
            return
        end
        menus.press("ESCAPE")
    end
    error("ESCAPE does not lead back to the title")
end

-- Picks an item that starts an outing, or else just presses RETURN, and returns once the engine has
-- set itself up. `overrides` gives members of struct outing, as numbers or lists, to put in place of
-- the front end's.
function menus.drive(label, overrides)
    local stop = bbc.on_engine_entry(function()
        for member, value in pairs(overrides or {}) do
            bbc.write(bbc.outing(member), string.char(table.unpack(type(value) == "table" and value or { value })))
        end
    end)
    if label then
        menus.go_to(label)
    end
    send("RETURN")
    bbc.wait_for("the engine", bbc.driving, 20)
    stop()
end

-- The name of circuit 1, 2 and so on.
function menus.circuit_name(number)
    local cards = bbc.load_host_file("build/circuits/CARDS")
    return (string.unpack("z", cards, 2 + (number - 1) * (#cards - 1) // cards:byte(1)))
end

-- Starts an outing from power-on, or from any page, and returns once the engine has set itself up.
--   mode      "race" (the default), "qualifying", "practice", or "demo": a race by the autopilot
--   circuit   its number from 1, or its name
--   class     "novice", "amateur", "professional" or "ace"
--   laps, minutes, front_wing, rear_wing
--   aids      the ones to have, such as { "engine", "gears", "steering" } (the default) or {}
--   joystick  true to use it
--   seed      0-65535, by default 1, so that a race does not depend on how long the menus took
--   outing    other members of struct outing, such as { grid = {...}, player = 3 }
-- Only the mode and circuit are chosen by keys. To save time, the rest go straight into the outing
-- block, and so do not alter the saved settings.
function menus.start(choices)
    choices = choices or {}
    local mode = choices.mode or "race"
    if bbc.seconds() < 0.5 then
        menus.boot()
    end
    menus.to_title()
    menus.pick(mode == "practice" and "Practice" or "Quick race")
    if choices.circuit then
        menus.set("Circuit", tonumber(choices.circuit) and menus.circuit_name(choices.circuit) or choices.circuit)
    end
    if mode ~= "practice" then
        menus.set("Qualifying", mode == "qualifying" and 1 or 0)
    end

    local seed = choices.seed or 1
    local overrides = {
        rival_class = choices.class and assert(CLASSES[choices.class], "no such class"),
        laps = choices.laps,
        minutes = choices.minutes,
        front_wing = choices.front_wing,
        rear_wing = choices.rear_wing,
        use_joystick = choices.joystick and 1 or nil,
        seed = { seed & 0xFF, seed >> 8 },
    }
    for _, aid in ipairs(choices.aids or {}) do
        overrides.aids = (overrides.aids or 0) | AIDS[aid]
    end
    overrides.aids = overrides.aids or choices.aids and 0
    for member, value in pairs(choices.outing or {}) do
        overrides[member] = value
    end
    local stop = bbc.on_execute("front.launch", function()
        if mode == "demo" then
            bbc.poke(bbc.outing("mode"), bbc.layout.MODE_DEMO)
        end
    end)
    menus.drive(mode == "practice" and "Drive" or "Start race", overrides)
    stop()
end

-- Ends the outing with ESCAPE, and waits for the front end.
function menus.retire()
    menus.wait_for_scan()
    bbc.hold("ESCAPE")
    bbc.wait_for("the hand-back", function() return not bbc.in_engine() end, 10)
    bbc.release("ESCAPE")
    menus.wait()
end

return menus
