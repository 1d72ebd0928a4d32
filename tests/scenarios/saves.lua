-- Saving to a disc that is protected, missing, swapped, damaged or newer.
-- machines: bbcb bbcb-1770 bbcm-adfs

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")

local SLOT_SIZE, VERSION_OFFSET = bbc.layout.SLOT_SIZE, 4

-- Tries to save a new volume, which must fail for the reason given.
local function refused(volume, reason)
    menus.set("Volume", volume)
    menus.pick("Save now")
    assert(menus.heading() == "Not saved")
    front.expect(reason)
end

local function insert_and_retry()
    bbc.eject()
    bbc.insert()
    menus.press("RETURN")
    front.expect("Saved")
end

menus.boot()

bbc.test("a setting is saved unasked", function()
    front.set_volume(11)
    bbc.wait_for_text("Saving", 5)
    menus.wait()
    assert(bbc.read_file("SAVE"):sub(1, 4) == "CHIC")
end)

bbc.test("a protected disc is reported once, and play goes on with nothing lost", function()
    bbc.insert_protected()
    refused(10, "write-protected")
    menus.press("ESCAPE")
    if bbc.edition == "bank" then -- whose first outing also fills the bank
        menus.start()
        menus.retire()
    end
    front.open("Quick race")
    bbc.wait_for_drive()
    local began = bbc.seconds()
    menus.drive()
    bbc.check_between("the grid is at most 6 s from the menu", bbc.seconds() - began, 0, 6)
    menus.retire()
    assert(menus.heading() == "Race result")
    front.expect("Not saved")
    assert(front.volume() == 10)
    refused(10, "write-protected")
    insert_and_retry()
end)

bbc.test("an empty drive is reported", function()
    bbc.eject()
    bbc.wait_for_drive()
    refused(9, "no disc")
    insert_and_retry()
end)

bbc.test("another disc is reported, and left alone", function()
    local other = bbc.disc:gsub("disc(%.%a+)$", "other%1")
    local image = bbc.load_host_file(os.getenv("DISC"))
    bbc.save_host_file(other, image)
    bbc.eject()
    bbc.insert(other)
    refused(8, "not the disc")
    insert_and_retry()
    assert(bbc.load_host_file(other) == image)
end)

bbc.test("a damaged slot falls back to the other", function()
    front.damage("SAVE", SLOT_SIZE + 300) -- the fourth save
    front.restart()
    front.expect("the other has been loaded")
    assert(front.volume() == 9)
end)

bbc.test("a newer version's save is never overwritten", function()
    front.alter("SAVE", VERSION_OFFSET, function(version) return version + 1 end)
    local before = bbc.read_file("SAVE")
    front.restart()
    front.expect("newer")
    front.open("Options")
    refused(7, "newer")
    assert(bbc.read_file("SAVE") == before)
end)
