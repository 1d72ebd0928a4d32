-- Seeded random keys and stick movements, in menus and outings, on every circuit, under the watchdog.
-- SEED chooses the sequence, and SOAK_SECONDS its emulated length; it visits each circuit at least once.
-- machines: bbcb bbcb-1bank
-- debugger: yes
-- timeout: 14400

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")
local monkey = require("monkey")
local replays = bbc.edition == "bank" and require("replays")
local watchdog = require("watchdog")

local pick, random = monkey.pick, monkey.random
local SECONDS = tonumber(os.getenv("SOAK_SECONDS")) or 0
local MODES = { "race", "qualifying", "practice", "race", "demo" }
local MENU_SECONDS, OUTING_SECONDS = SECONDS > 0 and 20 or 6, SECONDS > 0 and 90 or 14

-- Any key would end it.
local function watch_demo()
    local deadline = bbc.seconds() + OUTING_SECONDS
    bbc.wait_for("the demonstration to run", function()
        return bbc.seconds() > deadline or not bbc.in_engine()
    end, OUTING_SECONDS + 1)
end

-- Every tick of it is compared with the race.
local function watch_replay()
    if bbc.in_engine() then
        menus.retire()
    end
    menus.wait()
    if not bbc.find_text("replay") then -- a key has already left the result
        return
    end
    replays.start()
    monkey.watch_replay(OUTING_SECONDS / 2)
    if bbc.in_engine() then
        bbc.press("ESCAPE")
    end
    replays.finish(10)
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
            monkey.work_menus(MENU_SECONDS)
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
                monkey.drive(OUTING_SECONDS)
            end
            if replays and bbc.engine() == "race" then
                watch_replay()
            end
            settle()
        end)
    end
until bbc.seconds() >= SECONDS
check_stacks()
print(("%.0f emulated seconds"):format(bbc.seconds()))
