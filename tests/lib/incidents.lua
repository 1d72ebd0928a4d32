-- Stages the rivals' accidents in a running race, as src/race/traffic/incidents.c starts them.

local bbc = require("bbc")

local incidents = {}
local SPIN_THOUGHTS, FIRST_YAW = 14, 3

local function stop_car(driver)
    bbc.poke(bbc.address("car_mood") + driver, bbc.layout.SPINNING)
    bbc.poke(bbc.address("car_mood_left") + driver, SPIN_THOUGHTS)
    bbc.poke(bbc.address("car_lane") + driver, bbc.peek("car_line", driver))
end

-- The driver this many cars up the road from the player.
function incidents.car_ahead(count)
    local driver = bbc.peek("player")
    for _ = 1, count do
        driver = bbc.peek("car_ahead", driver)
    end
    return driver
end

-- The car turns once as it stops where it is, and goes on after 4 s unless it `retires`.
function incidents.spin(driver, retires)
    stop_car(driver)
    bbc.poke(bbc.address("car_yaw") + bbc.peek("spinner"), 0)
    bbc.poke("spinner", driver)
    bbc.poke(bbc.address("car_yaw") + driver, FIRST_YAW)
    if retires then
        bbc.poke(bbc.address("car_status") + driver, bbc.peek("car_status", driver) | bbc.layout.RESULT_RETIRED)
    end
end

-- The furthest of the next `cars` spins, and the rest stop behind and beside it.
function incidents.pile_up(cars)
    for count = 1, cars - 1 do
        stop_car(incidents.car_ahead(count))
    end
    incidents.spin(incidents.car_ahead(cars))
end

return incidents
