-- `make bench`: pictures a second with no other cars, on the third circuit, which is the hilliest.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")
local robot = require("robot")

local SECONDS = 50

local circuits = laps.circuits()
robot.drive_next_outing()
menus.start({ mode = "practice", circuit = circuits[math.min(3, #circuits)] })
local pictures = 0
laps.on_picture(function()
    pictures = pictures + 1
end)
bbc.wait(SECONDS)
print(("fps_open_road %.2f"):format(pictures / SECONDS))
