-- Shadow RAM, *TV, a higher PAGE and keys held during loading do no harm.
-- machines: bbcb bbcbp bbcm

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")

local function race_and_return(name)
    menus.start()
    driving.pull_away()
    driving.check_picture(name .. ": the picture is whole")
    local began, fields = bbc.cycles(), bbc.peek16("race_clock")
    bbc.wait_fields(50)
    bbc.check_between(name .. ": the clock counts fields",
        bbc.peek16("race_clock") - fields - (bbc.cycles() - began) / bbc.CYCLES_PER_FIELD, -4, 4)
    menus.retire()
    menus.to_title()
    bbc.check(name .. ": the menus come back", bbc.find_text("Quick race"))
end

bbc.wait_for_text(">")
bbc.type("*TV 253,0\n")
bbc.type(bbc.machine_name == "bbcb" and "MODE 2\n" or "*SHADOW\nMODE 130\n")
bbc.type("PAGE=&2800\n*RUN !BOOT\n")
race_and_return("started from another mode, with *TV, shadow RAM and a high PAGE")

bbc.test("keys held and hammered from power-on to the grid", function()
    bbc.power_cycle()
    bbc.boot()
    math.randomseed(1)
    local function hammer_until(what, condition)
        bbc.wait_for(what, function()
            bbc.set_key(bbc.KEYS[math.random(#bbc.KEYS)], math.random(3) == 1)
            return condition()
        end)
        bbc.release()
    end
    hammer_until("the title", menus.waiting)
    bbc.wait(0.5)
    menus.to_title()
    menus.pick("Quick race")
    bbc.press("RETURN")
    hammer_until("the engine", bbc.in_engine)
    bbc.wait_for("the engine to start", bbc.driving)
    driving.pull_away()
    menus.retire()
end)
race_and_return("after hammered keys")
