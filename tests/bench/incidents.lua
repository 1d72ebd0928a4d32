-- `make bench`: frame rates through a spin in the pack, and up to a pile-up, on the first circuit.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")
local robot = require("robot")

local AFTER_SECONDS, SPIN_TICKS, PILED_UP, PILE_SEGMENTS, PILE_SECONDS = 8, 50, 6, 10, 6

local function report(name, until_over)
    local rates = laps.rates_until(until_over)
    print(("fps_%s %.2f\npercent_late_%s %.1f"):format(name, rates.fps, name, rates.percent_late))
    menus.retire()
end

local function join_pack()
    laps.line_up(laps.circuits()[1])
    laps.wait_for_green()
    bbc.wait(AFTER_SECONDS)
end

-- The player's car goes round twice.
join_pack()
local ticks = 0
local stop = bbc.on_execute("mode_tick", function()
    ticks = ticks + 1
    bbc.poke16("player_heading", bbc.peek16("player_heading") + 2 * 65536 // SPIN_TICKS)
end)
report("spin", function()
    bbc.wait_for("the spin to end", function() return ticks >= SPIN_TICKS end)
    stop()
end)

-- Six cars stop at all angles, and the player drives up to them.
join_pack()
local car = bbc.peek("player")
while (bbc.peek("car_segment_low", car) - bbc.peek("player_segment")) % 256 < PILE_SEGMENTS // 2 do
    car = bbc.peek("car_ahead", car)
end
local piled = {}
for index = 1, PILED_UP do
    piled[car], car = index * 37, bbc.peek("car_ahead", car)
end
stop = bbc.on_execute("mode_tick", function()
    bbc.poke("input_keys", 0)
    for driver, yaw in pairs(piled) do
        bbc.poke("car_speed", 0, driver)
        bbc.poke("car_yaw", yaw, driver)
    end
end)
local let_go = robot.follow_road(1)
report("pile_up", function()
    bbc.wait(PILE_SECONDS)
    bbc.screenshot("pile-up")
    stop()
    let_go()
end)
