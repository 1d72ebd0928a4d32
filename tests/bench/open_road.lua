-- `make bench`: pictures a second with no other cars, on the third circuit, which is the hilliest.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")

local SECONDS = 50

local circuits = laps.circuits()
menus.start({ mode = "practice", circuit = circuits[math.min(3, #circuits)] })
bbc.poke("autopilot_on", 1)
local pictures = 0
laps.on_picture(function()
    pictures = pictures + 1
end)
bbc.wait(SECONDS)
print(("fps_open_road %.2f"):format(pictures / SECONDS))
