-- The bank edition's ghost in qualifying. recorded_race.lua shows that it changes nothing else.
-- machines: bbcb-1bank

local bbc = require("bbc")
local driving = require("driving")
local front = require("front")
local menus = require("menus")
local plain_redraw = require("plain_redraw")
local robot = require("robot")

local NO_LAP_TIME, CIRCUIT, SEGMENTS_IN_VIEW = 0xFFFF, "Crag Tor", 16

local function wait_for_lap(lap)
    bbc.wait_for("lap " .. lap, function()
        return bbc.peek("race_lap") >= lap
    end, 120)
end

local function is_listed(is_wanted)
    for _, object in ipairs(plain_redraw.objects()) do
        if object.shape < bbc.address("SHAPE_BARRIER") and is_wanted(object.trait) then
            return true
        end
    end
end

local best

bbc.test("a lap in qualifying becomes the ghost, and is saved with its record", function()
    robot.drive_next_outing()
    menus.start({ mode = "qualifying", circuit = CIRCUIT, minutes = 5 })
    local blank = bbc.read_file("GHOSTS")
    best = bbc.wait_for("a lap", function()
        return bbc.peek16("best_lap") ~= NO_LAP_TIME and bbc.peek16("best_lap")
    end, 200)
    bbc.wait_for_calls("mode_tick", 2, 1)
    assert(bbc.peek16("kept_lap") == best)
    menus.retire()
    menus.to_title()
    bbc.wait_for_drive()
    assert(bbc.read_file("GHOSTS") ~= blank)
end)

bbc.test("after a power cut, that ghost drives away from a slower car", function()
    front.restart()
    menus.start({ mode = "qualifying", circuit = CIRCUIT, minutes = 5 })
    assert(bbc.peek16("kept_lap") == best)
    driving.pull_away()
    local let_go = robot.follow_road(1)
    wait_for_lap(1)
    local pictures, with_ghost = 0, 0
    local stop = bbc.on_execute("picture_paint", function()
        local ahead = bbc.peek16("ghost_place") - bbc.peek16("player_segment")
        if ahead > 1 and ahead < SEGMENTS_IN_VIEW then
            pictures = pictures + 1
            with_ghost = with_ghost + (is_listed(function(driver)
                return driver == bbc.peek("ghost_car")
            end) and 1 or 0)
        end
    end)
    bbc.wait_for("the ghost to get away", function()
        return bbc.peek16("ghost_place") - bbc.peek16("player_segment") > SEGMENTS_IN_VIEW
    end, 20)
    stop()
    let_go()
    assert(pictures > 25 and with_ghost == pictures, ("it was in %d pictures of %d"):format(with_ghost, pictures))
end)
