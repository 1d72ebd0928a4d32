-- Stops the machine at many points of a save. tests/front/save_test.c does so at every byte.
-- machines: bbcb bbcb-1770 bbcm-adfs

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")

local SLOT_SIZE, COMMAND, WRITE_SECTOR = bbc.layout.SLOT_SIZE, 6, 0x4B
local ON_ADFS, MASTER_DRIVE_CONTROL, RESET_CONTROLLER = bbc.disc:find("%.adl$"), 0xFE24, 0x01
local CATALOGUE_SIZE = ON_ADFS and 7 * 256 or 512
local DATA_REGISTER = ({ bbcb = 0xFE84, ["bbcb-1770"] = 0xFE87 })[bbc.machine_name] or 0xFE2B

-- How many bytes the disc controller has been given, and whether the disc stays in the drive. If it
-- does, MAME keeps the half-written sector unreadable, as a real disc would.
local CUTS = { { 1 }, { 20, true }, { 255 }, { 257 }, { 400, true }, { 769 }, { 1400, true }, { 1535 }, { 1536 } }

local catalogue = bbc.load_host_file(bbc.disc):sub(1, CATALOGUE_SIZE)
local volume = 12
local mended = false

bbc.on_execute("front.disc_transfer", function()
    mended = mended or bbc.peek("front.disc_command", COMMAND) == WRITE_SECTOR
end)
bbc.on_execute("front.disc_salvage", function() mended = true end)
menus.boot()

for number, cut in ipairs(CUTS) do
    local bytes, stays_in = cut[1], cut[2]
    bbc.test(("%s after %d of %d bytes leaves the old state or the new"):format(
        stays_in and "a torn sector" or "a power cut", bytes, SLOT_SIZE), function()
        local written = 0
        front.set_volume(volume - 1)
        menus.go_to("Save now")
        -- A new champion, who is at the slot's far end, makes the save a whole one.
        bbc.write(front.state("champion"), ("<I8B"):pack(number, 1))
        local stop = bbc.on_write(DATA_REGISTER, 1, function()
            -- The 1770's seeks use the same register, but only NMIs write from page &0D.
            written = written + (manager.machine.devices[":maincpu"].state.CURPC.value >> 8 == 0x0D and 1 or 0)
            if written == bytes then
                written = math.huge
                if stays_in then
                    bbc.poke(0x0D00, 0x40) -- RTI: no more bytes arrive
                    if ON_ADFS then -- whose sectors are over before BREAK could cut one short
                        bbc.poke(MASTER_DRIVE_CONTROL, RESET_CONTROLLER)
                    end
                else
                    bbc.eject()
                end
            end
        end)
        bbc.hold("RETURN")
        bbc.wait_for("the write", function() return written >= bytes end, 5)
        stop()
        bbc.release()
        if stays_in then
            bbc.shift_break()
            menus.wait()
        else
            front.restart()
        end
        local found = front.volume()
        assert(found == volume or found == volume - 1, "the volume is " .. found)
        assert(not bbc.find_text("Not saved"))
        volume = found
    end)
end

bbc.check("a torn sector was mended", mended, "none was")
bbc.eject()
bbc.check("the catalogue is never written", bbc.load_host_file(bbc.disc):sub(1, CATALOGUE_SIZE) == catalogue, "it was")
