-- ADFS goes on using its copy of the directory, which must never lead to a write to another disc.
-- machines: bbcm-adfs bbcmc

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")

-- Zeros where the save should be, which is what a game that has never saved expects to find.
local other = bbc.output .. "/other.adl"
bbc.save_host_file(other, ("\0"):rep(100000))
bbc.shell("build/disc", "create", other, "OTHER", "adfs", "DATA:" .. other .. ":0:0")
local image = bbc.load_host_file(other)

menus.boot()
front.open("Options")
menus.go_to("Save now")

bbc.test("a disc swapped in at the last moment is left alone", function()
    local stop
    stop = bbc.on_execute("front.disc_overwrite", function()
        stop()
        bbc.eject()
        bbc.insert(other)
    end)
    menus.press("RETURN")
    assert(menus.heading() == "Not saved")
    bbc.eject()
    assert(bbc.load_host_file(other) == image, "it was written to")
end)

bbc.test("and with the game's own back, trying again saves", function()
    bbc.insert()
    menus.press("RETURN")
    front.expect("Saved")
    assert(bbc.read_file("SAVE"):find("CHIC"))
end)
