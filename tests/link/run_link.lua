-- For run_link.sh: `make run`'s own script, and a player who picks Link race. Nothing keeps the two
-- machines in step, so either may have any length of time to wait.

package.path = "mame/?.lua;mame/?/init.lua;tests/lib/?.lua;" .. package.path
dofile("mame/play.lua")

local bbc = require("bbc")
local menus = require("menus")

local folder, side = os.getenv("STOP_FILE"):match("(.*(%d))/")

bbc.start(function()
    bbc.wait_for_text("Link race")
    menus.pick("Link race")
    menus.type("P" .. side)
    menus.press("RETURN")
    bbc.wait_for_text("P" .. 3 - tonumber(side), math.huge)
    bbc.save_host_file(folder .. "/met", "")
    bbc.wait(math.huge)
end)
