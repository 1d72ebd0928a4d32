-- The keys and the joystick in the engine, pausing and retiring.
-- machines: bbcb bbcm

local bbc = require("bbc")
local menus = require("menus")
local driving = require("driving")
local cockpit = require("cockpit")
local dashboard = require("dashboard")

local END_RETIRED = 2
local PATIENCE = 25 -- ticks or scans for which something must not happen

-- Not the default keys, and with SHIFT and the corners of the keyboard's matrix among them.
local LEGENDS = { "F", "G", "SHIFT", "RIGHT", "Q", "RETURN", "TAB", "1", "F0", "COPY" }
local numbers = {}
for index, legend in ipairs(LEGENDS) do
    numbers[index] = bbc.key_number(legend)
end

-- The engine's rules for the user port and the converter hold throughout.
local user_port_writes, hasty_conversions, conversions, last_conversion = 0, 0, 0, -math.huge
bbc.on_write(0xFE60, 4, function()
    user_port_writes = user_port_writes + (bbc.in_engine() and 1 or 0)
end)
bbc.on_write(bbc.machine_name == "bbcm" and 0xFE18 or 0xFEC0, 1, function()
    local CONVERSION_CYCLES = 8000
    if bbc.in_engine() then
        conversions = conversions + 1
        hasty_conversions = hasty_conversions + (bbc.cycles() - last_conversion < CONVERSION_CYCLES and 1 or 0)
        last_conversion = bbc.cycles()
    end
end)

-- The controls as each tick gets them.
local given = {}
bbc.on_execute("mode_tick", function()
    given = { keys = bbc.peek("input_keys"),
        x = bbc.peek_signed("input_stick_x"), y = bbc.peek_signed("input_stick_y") }
end)

bbc.stick(100, 140)
menus.start({ mode = "practice", joystick = true,
    outing = { keys = numbers, stick_centre = { 100, 140 }, stick_gain = { 64, 96 } } })

local function keys()
    return given.keys
end

local function stick()
    return ("%s %s"):format(given.x, given.y)
end

for bit = 0, 7 do
    bbc.hold(LEGENDS[bit + 1])
    bbc.check_becomes(("driving key %d sets its own bit"):format(bit), keys, 1 << bit)
    bbc.release()
end
bbc.hold(table.unpack(LEGENDS, 1, 8))
bbc.check_becomes("eight keys are read at once", keys, 0xFF)
bbc.release()
bbc.hold("Z", "X", "K", "P")
bbc.wait_for_calls("mode_tick", PATIENCE, 2)
bbc.check_equal("the default keys do nothing once redefined", keys(), 0)
bbc.release()

bbc.wait_for_calls("joystick_poll", PATIENCE, 2)

-- Each case differs from the one before, so that none is true already.
for _, case in ipairs({
    { "a little left and forward", 120, 160, -20, 30 },
    { "a little right and back", 60, 100, 40, -60 },
    { "at one limit", 255, 255, -127, 127 },
    { "at the other", 0, 0, 100, -127 },
    { "at its own centre", 100, 140, 0, 0 },
}) do
    local name, x_reading, y_reading, x, y = table.unpack(case)
    bbc.stick(x_reading, y_reading)
    bbc.check_becomes("the stick is calibrated " .. name, stick, x .. " " .. y)
end
for button, bit in ipairs({ 0x10, 0x20 }) do
    bbc.button(button, true)
    bbc.check_becomes(("fire button %d is a gear key"):format(button), keys, bit)
    bbc.button(button, false)
end
bbc.stick(255, 0)
bbc.check_becomes("a stick that is unplugged reads hard over", stick, "-127 -127")
bbc.press(LEGENDS[2])
bbc.check_becomes("a steering key takes the wheel from it", stick, "0 -127")
bbc.press(LEGENDS[3])
bbc.wait_for_calls("mode_tick", PATIENCE, 2)
bbc.check_equal("a pedal's key takes the pedals, and both stay with the keys", stick(), "0 0")
bbc.stick(120, 160)
bbc.check_becomes("until the stick is seen near its centre", stick, "-20 30")
bbc.stick(100, 140)
bbc.check_becomes("where it rests", stick, "0 0")
bbc.wait_for("many conversions", function() return conversions > 200 end)
bbc.check_equal("no conversion is cut short", hasty_conversions, 0)

bbc.poke(bbc.outing("use_joystick"), 0)
bbc.stick(0, 0)
bbc.button(1, true)
bbc.wait_for_calls("mode_tick", PATIENCE, 2)
bbc.check_equal("the joystick is ignored unless chosen", stick() .. " " .. keys(), "0 0 0")
bbc.button(1, false)

bbc.hold(driving.key("pause"))
dashboard.expect("a pause says so", "PAUSED", function(view) return view:banner() end)
local paused_at = bbc.peek16("race_clock")
bbc.wait_for_calls("keyboard_scan", PATIENCE, 2)
bbc.release()
bbc.wait_for_calls("keyboard_scan", PATIENCE, 2)
bbc.check_equal("a pause stops the clock, however long its key is held", bbc.peek16("race_clock"), paused_at)
cockpit.tap("pause")
bbc.check_between("the race goes on from where it was", bbc.peek16("race_clock") - paused_at, 2, 12)
dashboard.expect("the notice goes", "cowl", function(view) return view:banner() end)

local ending
bbc.on_execute("video_stop", function() ending = bbc.peek(bbc.outing("end")) end)
cockpit.tap("pause")
menus.retire()
bbc.check_equal("ESCAPE retires, even from a pause", ending, END_RETIRED)

bbc.test("a stick that is hard over from the start is ignored", function()
    local stop = bbc.on_engine_entry(function() bbc.stick(0, 0) end)
    menus.start({ mode = "practice", joystick = true })
    stop()
    bbc.wait_for_calls("mode_tick", PATIENCE, 2)
    assert(stick() == "0 0", stick())
    driving.pull_away()
    bbc.stick(128, 128)
    menus.retire()
end)

for _, case in ipairs({
    { "a key that drives nothing", function(down) bbc.set_key("7", down) end },
    { "SHIFT", function(down) bbc.set_key("SHIFT", down) end },
    { "a fire button", function(down) bbc.button(1, down) end },
}) do
    local name, set = table.unpack(case)
    bbc.test(name .. " ends the demo", function()
        menus.start({ mode = "demo" })
        bbc.wait_for_calls("mode_tick", PATIENCE, 2)
        assert(bbc.in_engine(), "the demo ended by itself")
        set(true)
        driving.wait_for_hand_back(1)
        set(false)
    end)
end

bbc.check_equal("the engine never writes to the user port", user_port_writes, 0)
