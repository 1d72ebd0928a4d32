-- Seeded random keys and stick movements, in menus and outings, on every circuit, under the watchdog.
-- SEED chooses the sequence, and SOAK_SECONDS its emulated length; it visits each circuit at least once.
-- debugger: yes
-- timeout: 14400

local bbc = require("bbc")
local driving = require("driving")
local laps = require("laps")
local menus = require("menus")
local robot = require("robot")
local watchdog = require("watchdog")

local SECONDS = tonumber(os.getenv("SOAK_SECONDS")) or 0
local MODES = { "race", "qualifying", "practice", "race", "demo" }
local MENU_SECONDS, OUTING_SECONDS = SECONDS > 0 and 20 or 6, SECONDS > 0 and 90 or 14

-- Our own generator, since Lua's differs from one release to the next.
local state = tonumber(os.getenv("SEED")) or 1
local function random(count)
    state = state * 6364136223846793005 + 1442695040888963407
    return (state >> 33) % count
end

local function pick(list)
    return list[random(#list) + 1]
end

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

local function abuse_menus()
    local USEFUL = { "UP", "DOWN", "DOWN", "DOWN", "LEFT", "RIGHT", "RIGHT", "RETURN", "RETURN", "ESCAPE" }
    local deadline = bbc.seconds() + MENU_SECONDS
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

local function abuse_outing()
    local CONTROLS = { "left", "right", "left", "right", "brake", "gear_up", "gear_down", "clutch", "starter", "sound" }
    local deadline = bbc.seconds() + OUTING_SECONDS
    while bbc.seconds() < deadline and bbc.in_engine() do
        centre_controls()
        -- Spells of good driving carry the abuse all round the lap.
        local well = random(4) == 0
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
        local let_go = well and robot.follow_road(1)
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

-- Any key would end it.
local function watch_demo()
    local deadline = bbc.seconds() + OUTING_SECONDS
    bbc.wait_for("the demonstration to run", function()
        return bbc.seconds() > deadline or not bbc.in_engine()
    end, OUTING_SECONDS + 1)
end

-- Random keys may have started an outing, or left any page showing.
local function settle()
    repeat
        bbc.wait_for("a menu with no keys left to take, or an outing", function()
            return menus.waiting() and not bbc.in_engine() and bbc.peek16("front.idle_fields") > 10 or bbc.driving()
        end)
        local was_driving = bbc.in_engine()
        if was_driving then
            menus.retire()
        end
    until not was_driving
    menus.to_title()
end

menus.boot()
local check_stacks = watchdog.start()
local rounds = 0
repeat
    rounds = rounds + 1
    for _, circuit in ipairs(laps.circuits()) do
        bbc.test(("round %d: random input in menus and on %s"):format(rounds, menus.circuit_name(circuit)), function()
            abuse_menus()
            settle()
            menus.start({
                mode = MODES[(rounds + circuit) % #MODES + 1], circuit = circuit, seed = random(65536),
                outing = { weather = random(3) // 2, gearing = random(5) },
                class = pick({ "novice", "amateur", "professional", "ace" }), laps = 1 + random(3), minutes = 1,
                front_wing = random(41), rear_wing = random(41), joystick = random(2) == 0,
                aids = pick({ {}, { "engine", "gears" }, { "gears" }, { "engine", "gears", "steering" } }),
            })
            menus.wait_for_scan()
            if bbc.engine() == "demo" then
                watch_demo()
            else
                abuse_outing()
            end
            settle()
        end)
    end
until bbc.seconds() >= SECONDS
check_stacks()
print(("%.0f emulated seconds"):format(bbc.seconds()))
