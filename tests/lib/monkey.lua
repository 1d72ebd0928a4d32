-- Random keys and stick movements. SEED chooses the sequence.

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")
local robot = require("robot")

local monkey = {}

-- Our own generator, since Lua's differs from one release to the next.
local state = (tonumber(os.getenv("SEED")) or 1) + 1000 * (tonumber(os.getenv("SIDE")) or 0)
function monkey.random(count)
    state = state * 6364136223846793005 + 1442695040888963407
    return (state >> 33) % count
end

function monkey.pick(list)
    return list[monkey.random(#list) + 1]
end

local random, pick = monkey.random, monkey.pick

local function centre_controls()
    bbc.release()
    bbc.stick(128, 128)
    bbc.button(1, false)
    bbc.button(2, false)
end

local function waggle_stick()
    bbc.stick(pick({ 0, 128, 128, 255, random(256) }), pick({ 0, 128, 255, 255, random(256) }))
    bbc.button(1 + random(2), random(4) == 0)
end

function monkey.work_menus(seconds)
    local USEFUL = { "UP", "DOWN", "DOWN", "DOWN", "LEFT", "RIGHT", "RIGHT", "RETURN", "RETURN", "ESCAPE" }
    local deadline = bbc.seconds() + seconds
    while bbc.seconds() < deadline do
        centre_controls()
        bbc.wait_fields(random(4))
        for _ = 0, random(8) // 6 * 2 do
            bbc.hold(pick(random(3) > 0 and USEFUL or bbc.KEYS))
        end
        if random(6) == 0 then
            waggle_stick()
        end
        bbc.wait_fields(1 + random(6))
    end
    centre_controls()
end

-- Until the time is up or the outing ends. It never presses ESCAPE.
function monkey.drive(seconds)
    local CONTROLS = { "left", "right", "left", "right", "brake", "gear_up", "gear_down", "clutch", "starter", "sound" }
    local is_recorded = bbc.edition == "bank" and bbc.engine() == "race"
    local can_steer = not is_recorded or bbc.peek(bbc.outing("use_joystick")) ~= 0 -- or the tape has no stick
    local deadline = bbc.seconds() + seconds
    while bbc.seconds() < deadline and bbc.in_engine() do
        centre_controls()
        -- Spells of good driving carry the abuse all round the lap.
        local well = random(4) == 0 and can_steer
        bbc.set_key(driving.key("throttle"), random(5) > 0)
        bbc.set_key(driving.key("starter"), bbc.peek("player_revs") == 0)
        for _ = 1, random(3) do
            local key = bbc.key_number(pick(bbc.KEYS))
            local harmless = key ~= bbc.key_number("ESCAPE") and key ~= driving.key("pause")
            bbc.hold(harmless and random(4) == 0 and key or driving.key(pick(CONTROLS)))
        end
        waggle_stick()
        local pause = random(20) == 0 and driving.key("pause")
        if pause then
            menus.wait_for_scan()
            bbc.press(pause)
        end
        local let_go = well and robot.follow_road(1, is_recorded and "recorder_tick")
        if well then
            centre_controls()
        end
        bbc.wait_fields(1 + random(well and 200 or 40))
        if well then
            let_go()
        end
        if pause then
            bbc.press(pause)
        end
        local fault = bbc.in_engine() and driving.picture_fault()
        assert(not fault, fault)
    end
    centre_controls()
end

-- By every key of a replay but those that leave it.
function monkey.watch_replay(seconds)
    local deadline = bbc.seconds() + seconds
    while bbc.seconds() < deadline and bbc.in_engine() do
        bbc.hold(pick({ "LEFT", "RIGHT", "UP", "DOWN", "UP", "DOWN", "SPACE", "SPACE", "F", "P", "Q" }))
        bbc.wait_fields(1 + random(10))
        bbc.release()
        bbc.wait_fields(random(30))
    end
end

return monkey
