-- Rivals' accidents, as the demo's autopilot comes upon them.

local bbc = require("bbc")
local incidents = require("incidents")
local menus = require("menus")

local function wait_for_byte(what, name, offset, wanted, seconds)
    bbc.wait_for(what, function() return wanted(bbc.peek(name, offset)) end, seconds)
end

local function is_zero(value)
    return value == 0
end

local function is_set(value)
    return value ~= 0
end

menus.start({ mode = "demo", circuit = "Harrier Field", class = "novice" })
bbc.wait_for("the field to get going", function() return bbc.peek16("race_clock") > 150 end, 15)

bbc.test("a car that retires turns once, under a yellow flag, and is left behind", function()
    local driver = incidents.car_ahead(5)
    incidents.spin(driver, true)
    wait_for_byte("the yellow flag", "yellow_flag", 0, is_set, 1)
    for quarter = 1, 3 do
        wait_for_byte("the next quarter turn", "car_yaw", driver, function(yaw) return yaw >= 64 * quarter - 32 end, 2)
        bbc.screenshot("spin-" .. quarter)
    end
    wait_for_byte("the end of the turn", "car_yaw", driver, is_zero, 3)
    wait_for_byte("the flag to go in", "yellow_flag", 0, is_zero, 15)
    wait_for_byte("it to fall to last", "car_place", driver, function(place) return place == 19 end, 10)
    assert(bbc.peek("car_speed", driver) == 0, "it drove on")
end)

bbc.test("a pile-up stops, and then clears", function()
    local drivers = { incidents.car_ahead(1), incidents.car_ahead(2), incidents.car_ahead(3) }
    incidents.pile_up(#drivers)
    wait_for_byte("the spinner to stop", "car_speed", drivers[3], is_zero, 5)
    bbc.screenshot("pile-up")
    for _, driver in ipairs(drivers) do
        wait_for_byte("each car to go on", "car_speed", driver, function(speed) return speed > 30 end, 15)
    end
end)
