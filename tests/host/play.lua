-- For play.sh beside it: `make run`'s own script, and a player who changes a setting. The machine is then
-- paused with its motor still running, so MAME has not yet written the save to the image's file.

package.path = "mame/?.lua;mame/?/init.lua;tests/lib/?.lua;" .. package.path
dofile("mame/play.lua")

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")

bbc.start(function()
    bbc.wait_for_text("Quick race")
    front.set_volume(3)
    bbc.wait_for_text("Saving", 5)
    menus.wait()
    emu.pause()
    bbc.save_host_file(bbc.output .. "/saved", bbc.read("front.save_file", bbc.layout.SAVE_LENGTH))
    bbc.wait_for("the test to close the window", function()
        return io.open(bbc.output .. "/close")
    end)
    manager.machine:exit() -- as MAME does when its window is closed
    bbc.wait(math.huge)
end)
