-- BREAK, at any point, leaves a machine that SHIFT+BREAK restarts, with the saves whole.
-- machines: bbcb bbcm

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")

local volume = 12

local function set_volume(to)
    menus.to_title()
    menus.pick("Options")
    menus.set("Volume", to)
end

local function start_loading()
    menus.to_title()
    menus.pick("Quick race")
    bbc.press("RETURN")
end

-- Each leads to the moment for BREAK, and returns the volume being saved, if one is.
local moments = {
    { "while booting", function()
        bbc.shift_break()
        bbc.wait(0.7)
    end },
    { "in a menu", function() end },
    { "while the engine loads", function()
        start_loading()
        bbc.wait(2.5)
    end },
    { "while the engine sets up", function()
        start_loading()
        bbc.wait_for("the engine", bbc.in_engine)
    end },
    { "in a race", function()
        menus.start({ mode = "practice" })
        driving.pull_away()
    end },
    { "in the hand-back", function()
        menus.start()
        bbc.wait(0.2)
        bbc.hold("ESCAPE")
        driving.wait_for_hand_back(5)
        bbc.release()
    end },
}
for _, seconds in ipairs({ 0.2, 0.6, 1.0 }) do
    table.insert(moments, { seconds .. " s into a save", function()
        set_volume(volume - 1)
        bbc.press("ESCAPE")
        bbc.wait(seconds)
        return volume - 1
    end })
end

menus.boot()
set_volume(volume)
menus.to_title()

for n, moment in ipairs(moments) do
    bbc.test("BREAK " .. moment[1], function()
        local being_saved = moment[2]()
        if n % 2 == 1 then -- the others go straight to SHIFT+BREAK
            bbc.press_break()
            bbc.wait_for_text("BASIC", 5)
        end
        bbc.shift_break()
        menus.wait()
        if being_saved and menus.heading() == "Damaged save" then -- the half-written slot
            menus.press("RETURN")
        end
        menus.pick("Options")
        local found = tonumber(menus.value("Volume"))
        assert(found == volume or found == being_saved, ("the saved volume is %s, not %d"):format(found, volume))
        volume = found
    end)
end
