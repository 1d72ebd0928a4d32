-- Stages the rivals' accidents in a running race, as src/race/traffic/incidents.c starts them.

local bbc = require("bbc")

local incidents = {}
local SPIN_THOUGHTS, FIRST_YAW = 14, 3

local function stop_car(driver)
    bbc.poke("car_mood", bbc.layout.SPINNING, driver)
    bbc.poke("car_mood_left", SPIN_THOUGHTS, driver)
    bbc.poke("car_lane", bbc.peek("car_line", driver), driver)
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
    bbc.poke("car_yaw", 0, bbc.peek("spinner"))
    bbc.poke("spinner", driver)
    bbc.poke("car_yaw", FIRST_YAW, driver)
    if retires then
        bbc.poke("car_status", bbc.peek("car_status", driver) | bbc.layout.STATUS_RETIRED, driver)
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
