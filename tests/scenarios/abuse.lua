-- Driving that no one should do gives a right picture and right results. With SOAK_SECONDS set, the
-- race is 20 laps and the clock's range is really waited out.
-- timeout: 14400

local bbc = require("bbc")
local driving = require("driving")
local laps = require("laps")
local menus = require("menus")
local robot = require("robot")
local watchdog = require("watchdog")

local IN_FULL = tonumber(os.getenv("SOAK_SECONDS")) ~= nil
local SHORTEST_CIRCUIT = "Crag Tor"
local CARS, NO_LAP_TIME, CLOCK_RANGE = 20, 0xFFFF, 0x10000
local WRONG_WAY, CRASHED = 0x10, 0x20 -- in player_state
local FINISHED = 0x40 -- in car_status
local QUARTER_TURN = 0x4000

-- Waits as bbc.wait_for does, looking at the picture every two seconds. With `on_road`, the foot of
-- the view must have road in it.
local function watch(what, condition, seconds, on_road)
    local fields = 0
    bbc.wait_for(what, function()
        fields = fields + 1
        if fields % 100 == 0 then
            local fault = driving.picture_fault()
            assert(not fault, fault)
            local foot = bbc.picture().colour(driving.WIDTH // 2, driving.VIEW_TOP + driving.VIEW_LINES - 2)
            assert(not on_road or foot ~= "green" and foot ~= "blue", "the car is on the road, but it shows " .. foot)
        end
        return condition()
    end, seconds)
end

-- Runs `change` between two ticks, where the simulation's state is whole.
local function between_ticks(change)
    local stop, done
    stop = bbc.on_execute("mode_tick", function()
        change()
        stop()
        done = true
    end)
    bbc.wait_for("a tick", function()
        return done
    end)
end

local function turn_car(angle)
    between_ticks(function()
        bbc.poke16("player_heading", bbc.peek16("player_heading") + angle)
    end)
end

menus.boot()
local check_stacks = watchdog.start()

menus.start({ mode = "practice", circuit = SHORTEST_CIRCUIT, aids = { "engine", "gears" } })
bbc.test("a whole lap backwards has the road in view, and a wrong-way warning", function()
    turn_car(2 * QUARTER_TURN)
    local stop = robot.follow_road(-1)
    local segment, covered, lap = bbc.peek16("player_segment"), 0, bbc.peek16("lap_segments")
    local stop_counting = bbc.on_execute("mode_tick", function()
        covered = covered + (segment - bbc.peek16("player_segment") + 1) % lap - 1
        segment = bbc.peek16("player_segment")
    end)
    watch("a lap backwards", function()
        return covered > lap + 5
    end, 200, true)
    assert(bbc.peek("player_state") & WRONG_WAY ~= 0, "there is no warning")
    stop()
    stop_counting()
end)
bbc.screenshot("backwards")

bbc.test("driving into the barrier again and again", function()
    bbc.hold(driving.key("throttle"))
    for _ = 1, 2 do
        turn_car(QUARTER_TURN)
        watch("the barrier", function()
            return bbc.peek("player_state") & CRASHED ~= 0
        end, 30)
        bbc.wait_for_calls("picture_paint", 3)
        local fault = driving.picture_fault()
        assert(not fault, fault)
        bbc.screenshot("barrier")
        watch("the car to be put back", function()
            return bbc.peek("player_state") & CRASHED == 0
        end, 30)
    end
    bbc.release()
end)
menus.retire()
bbc.check("none of that counts as a lap", driving.result("laps_done") == 0 and driving.result("best_high") == 0xFF)

local race_laps = IN_FULL and 20 or 3
menus.start({ circuit = SHORTEST_CIRCUIT, class = "professional", laps = race_laps })
laps.wait_for_green()
local green = bbc.cycles()
bbc.test(("with the player parked across the road, every rival finishes a %d-lap race"):format(race_laps), function()
    between_ticks(function()
        bbc.poke16("player_line", 128)
    end)
    turn_car(QUARTER_TURN)
    watch("every rival to finish", function()
        for place = 0, CARS - 2 do
            if bbc.peek("car_status", bbc.peek(bbc.outing("order"), place)) & FINISHED == 0 then
                return false
            end
        end
        return true
    end, 80 * race_laps)
    for place = 0, CARS - 2 do -- over 20 laps, the slowest are lapped themselves
        local done = bbc.peek(bbc.outing("laps_done"), bbc.peek(bbc.outing("order"), place))
        assert(done >= race_laps - race_laps // 8, ("place %d has done only %d laps"):format(place + 1, done))
    end
    bbc.screenshot("parked")
end)

local skipped = 0
bbc.test("the clock passes its range, and the player then takes the flag", function()
    between_ticks(function()
        skipped = IN_FULL and 0 or CLOCK_RANGE - 100 - bbc.peek16("race_clock")
        bbc.poke16("race_clock", bbc.peek16("race_clock") + skipped)
        bbc.poke16("lap_clock", bbc.peek16("lap_clock") + skipped)
    end)
    watch("the clock to pass its range", function()
        return bbc.peek("race_clock_high") == 1
    end, CLOCK_RANGE / 50)
    robot.follow_road(1)
    watch("the flag", function()
        return bbc.peek("flag_is_out") ~= 0
    end, 200)
end)
local fields = (bbc.cycles() - green) / bbc.CYCLES_PER_FIELD + skipped
driving.wait_for_hand_back(10)
menus.wait()
bbc.screenshot("result")

bbc.check_equal("the player is last", bbc.peek(bbc.outing("order"), CARS - 1), bbc.peek(bbc.outing("player")))
bbc.check_equal("the player has done one lap", driving.result("laps_done"), 1)
bbc.check_between("the player's time is whole", (driving.result("crossed_high") << 16
    | driving.result("crossed_middle") << 8 | driving.result("crossed_low")) - fields, -10, 10)
bbc.check_equal("a lap too long to time is no one's best",
    driving.result("best_high") << 8 | driving.result("best_low"), NO_LAP_TIME)
bbc.check("the results show the laps lost", bbc.text():find((race_laps - 1) .. " laps"), "%s", bbc.text())
check_stacks()
