-- Link races with random input at both ends, and a lead that is pulled now and then, under the watchdog.
-- SEED and SOAK_SECONDS are as for soak.lua.
-- partner: bbcb
-- debugger: yes
-- timeout: 14400

local bbc = require("bbc")
local laps = require("laps")
local link = require("link")
local menus = require("menus")
local monkey = require("monkey")
local watchdog = require("watchdog")

local SECONDS = tonumber(os.getenv("SOAK_SECONDS")) or 0
local CHOOSER = 2
local SPELLS, SPELL_SECONDS = SECONDS > 0 and 6 or 2, SECONDS > 0 and 15 or 5

link.enter(CHOOSER)
link.wait_for_page(link.other_name)
local check_stacks = watchdog.start()
local races = 0
repeat
    races = races + 1
    local circuit = menus.circuit_name((races - 1) % #laps.circuits() + 1)
    bbc.test(("race %d: random input at both ends, on %s"):format(races, circuit), function()
        if link.side == CHOOSER then
            menus.set("Circuit", circuit)
        end
        link.meet()
        link.wait_for_page(circuit)
        menus.drive("Ready to race")
        for _ = 1, SPELLS do
            monkey.drive(SPELL_SECONDS)
            link.pull_lead(monkey.random(4) == 0)
            monkey.drive(1)
            link.pull_lead(false)
        end
        link.meet()
        if bbc.in_engine() then
            menus.retire()
        end
        link.wait_for_page("race again")
        link.meet()
        menus.press("ESCAPE")
        link.wait_for_page("Ready to race")
    end)
    local is_time = bbc.seconds() >= SECONDS
until link.meet(is_time) == "true" or is_time
check_stacks()
print(("%.0f emulated seconds"):format(bbc.seconds()))
