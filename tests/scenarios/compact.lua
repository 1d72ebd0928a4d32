-- The Master Compact has no converter, a settings chip where the fire buttons were, and a joystick of
-- switches.
-- machines: bbcmc

local bbc = require("bbc")
local menus = require("menus")

local CONVERTER = 0xFE18
local FIRE, LEFT, DOWN, UP, RIGHT = 0x01, 0x02, 0x04, 0x08, 0x10
local stick = manager.machine.ioport.ports[":joyport:joystick:JOY"]

local function set(switch, closed)
    stick:field(switch):set_value(closed and 1 or 0)
end

local touched = false
local function note()
    touched = touched or bbc.in_engine()
end
bbc.on_read(CONVERTER, 4, note)
bbc.on_write(CONVERTER, 4, note)

menus.boot()

bbc.test("the demonstration runs until fire is pressed", function()
    bbc.wait_for("the engine", bbc.driving, 30)
    bbc.wait_for("ten seconds of it", function()
        assert(bbc.in_engine(), "it ended")
        return bbc.peek16("race_clock") > 500 and bbc.peek16("race_clock") < 0x8000
    end)
    set(FIRE, true)
    bbc.wait_for("the hand-back", function() return not bbc.in_engine() end, 2)
    set(FIRE, false)
    menus.wait()
    menus.wait_for_looks(2) -- a button counts once it has been seen up
end)

bbc.test("fire picks from the menus, and turns the joystick on", function()
    local function fire(down) set(FIRE, down) end
    menus.press(fire)
    assert(menus.heading() == "Quick race", menus.heading())
    local row = menus.chosen_row()
    menus.press(function(down) set(DOWN, down) end)
    assert(menus.chosen_row() ~= row, "the stick did not move the choice")
    row = menus.chosen_row()
    menus.wait_for_looks(50) -- in which a stick that stayed down would repeat
    assert(menus.chosen_row() == row, "the choice moves by itself")
    menus.drive("Start race")
end)

bbc.test("each switch presses its own driving key", function()
    for bit, switch in ipairs({ LEFT, RIGHT, UP, DOWN, FIRE }) do
        set(switch, true)
        bbc.wait_for("key " .. bit, function() return bbc.peek("input_keys") == 1 << bit - 1 end, 1)
        set(switch, false)
    end
    bbc.wait_for("no key", function() return bbc.peek("input_keys") == 0 end, 1)
end)

bbc.check("no engine touches the converter's address", not touched, "one does")
