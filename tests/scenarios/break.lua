-- BREAK, at any point, leaves a machine that SHIFT+BREAK restarts, with the saves whole.
-- machines: bbcb bbcm

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")

local NMI_VECTOR = 0xFFFA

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

-- The filing system takes an NMI for each byte that goes to the disc or from it.
local function wait_for_disc_bytes(count)
    local stop = bbc.on_read(NMI_VECTOR, 1, function() count = count - 1 end)
    bbc.wait_for("the disc", function() return count <= 0 end)
    stop()
end

-- Each leads to the moment for BREAK, and returns the volume being saved, if one is.
local moments = {
    { "while booting", function()
        bbc.shift_break()
        wait_for_disc_bytes(2000)
    end },
    { "in a menu", function() end },
    { "while the engine loads", function()
        start_loading()
        wait_for_disc_bytes(8000)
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
        menus.wait_for_scan()
        bbc.hold("ESCAPE")
        driving.wait_for_hand_back(5)
        bbc.release()
    end },
}
-- A save of one sector reads the catalogue and that sector, writes it, and reads the file back.
for _, bytes in ipairs({ 100, 640, 2000 }) do
    table.insert(moments, { bytes .. " bytes into a save", function()
        set_volume(volume - 1)
        bbc.hold("ESCAPE")
        bbc.wait_for_calls("front.disc_overwrite", 1)
        bbc.release()
        wait_for_disc_bytes(bytes)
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
