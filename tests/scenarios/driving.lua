-- The car, driven by the real keys: with no aids from a dead engine to the barrier, and with them for a lap.

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")

local NEUTRAL, FIRST = 1, 2
local ON_GRASS, CRASHED = 0x02, 0x20
local SPEED_AT_60_MPH = 46
local REACTION_FIELDS = 10 -- 200 ms
local RING_MASK = 63

local function wait_until(what, name, wanted, seconds)
    bbc.wait_for(what, function() return wanted(bbc.peek(name)) end, seconds or 3)
end

local function equal_to(wanted)
    return function(value) return value == wanted end
end

local function at_least(least)
    return function(value) return value >= least end
end

local function with_flag(flag)
    return function(value) return value & flag ~= 0 end
end

-- The back of the grid is on a straight, and the others soon leave it clear.
menus.start({ circuit = "Harrier Field", aids = {} })
wait_until("the green light", "race_clock", at_least(1), 15)

local LEFT, RIGHT = driving.key("left"), driving.key("right")
local THROTTLE, BRAKE = driving.key("throttle"), driving.key("brake")
local GEAR_UP, CLUTCH, STARTER = driving.key("gear_up"), driving.key("clutch"), driving.key("starter")

local function change_up(gear)
    bbc.hold(GEAR_UP)
    wait_until("the next gear", "player_gear", equal_to(gear))
    bbc.release(GEAR_UP)
end

bbc.test("the starter fires a dead engine", function()
    assert(bbc.peek("player_revs") == 0 and bbc.peek("player_gear") == NEUTRAL, "it was not dead and in neutral")
    bbc.hold(STARTER)
    wait_until("the engine to fire", "player_revs", at_least(1))
    bbc.release(STARTER)
end)

bbc.test("a gear without the clutch stalls it", function()
    change_up(FIRST)
    wait_until("the stall", "player_revs", equal_to(0))
end)

bbc.test("a steering key winds on the lock, and the wheel centres itself", function()
    bbc.hold(LEFT)
    bbc.wait_for("some lock", function() return bbc.peek_signed("player_steering") < 0 end, 1)
    assert(bbc.peek_signed("player_steering") > -64, "the wheel jumped")
    bbc.wait_for("full lock", function() return bbc.peek_signed("player_steering") == -127 end, 1)
    bbc.release(LEFT)
    wait_until("the wheel to centre", "player_steering", equal_to(0), 1)
end)

bbc.hold(CLUTCH, STARTER, THROTTLE)
wait_until("high revs", "player_revs", at_least(200))
bbc.release(CLUTCH, STARTER)
local launched = bbc.seconds()
wait_until("the top of first gear", "player_speed", at_least(42), 6)
change_up(FIRST + 1)
wait_until("60 mph", "player_speed", at_least(SPEED_AT_60_MPH))
bbc.check_between("0-60 mph by clutch and gear keys, in seconds", bbc.seconds() - launched, 3.5, 4.5)

bbc.test("steering off leads over the grass to the barrier, and the car is put back", function()
    bbc.hold(RIGHT)
    wait_until("the grass", "player_state", with_flag(ON_GRASS))
    bbc.release(RIGHT)
    wait_until("the barrier", "player_state", with_flag(CRASHED), 10)
    bbc.release(THROTTLE)
    bbc.screenshot("barrier")
    wait_until("the car to be put back", "player_state", function(state) return state & CRASHED == 0 end, 4)
    assert(math.abs(bbc.peek16_signed("player_line") - 128) < 192, "it is still far from the road")
end)
menus.retire()

local function ahead(array, segments)
    return bbc.peek(array, (bbc.peek("player_slot") + segments) & RING_MASK)
end

-- Steers for the middle of the road, and takes the bends at seven eighths of a Professional's speed.
local function wanted_keys()
    local speed = bbc.peek("player_speed")
    local turn = (ahead("ring_heading", 2 + speed // 32) - bbc.peek("player_heading", 1) + 128) % 256 - 128
    turn = turn + (bbc.peek16_signed("player_line") - 128) / 20
    local corner_speed = math.min(ahead("ring_speed", 0), ahead("ring_speed", 3)) * 7 / 8
    return {
        [LEFT] = turn < -3,
        [RIGHT] = turn > 3,
        [THROTTLE] = speed < corner_speed,
        [BRAKE] = speed > corner_speed + 3,
    }
end

bbc.test("with the aids, keys pressed 200 ms late drive a lap clear of the barrier", function()
    menus.start({ mode = "practice", circuit = "Crag Tor" })
    local decided = {}
    bbc.wait_for("a timed lap", function()
        assert(bbc.peek("player_state") & CRASHED == 0, "the car met the barrier")
        table.insert(decided, wanted_keys())
        if #decided > REACTION_FIELDS then
            for key, down in pairs(table.remove(decided, 1)) do
                bbc.set_key(key, down)
            end
        end
        return bbc.peek("race_lap") >= 2
    end, 90)
    bbc.screenshot("lap")
end)
