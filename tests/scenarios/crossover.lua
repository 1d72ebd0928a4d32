-- Where a circuit runs over itself, or winds about beside the view, the road is still drawn as road.

local bbc = require("bbc")
local driving = require("driving")
local flow = require("bbc.flow")
local front = require("front")
local menus = require("menus")
local robot = require("robot")
local stage = require("stage")
local world = require("world")

local LOOP = [[
version 1
name Loop
straight 90
left 270 radius 22
straight 180
right 90 radius 50
straight auto
right 90 radius 50
straight auto
right 90 radius 50
straight 160
]]
local CROSSING = 11 -- segments from the line

-- Blackmoor's first corner leads off to the left, where the road goes down a hill and up again.
local function check_winding_road()
    local NEAR_LINE, LISTS, MIDDLE = bbc.layout.GROUND_LINES - 4, bbc.layout.GROUND_LINES, 128
    local bare, crowded = 0, 0
    local stops = { stage.never_shed(), bbc.on_execute("picture_paint", function()
        local enters, leaves, second_enters, second_leaves = bbc.peek("crossings", NEAR_LINE),
            bbc.peek("crossings", LISTS + NEAR_LINE), bbc.peek("crossings", 2 * LISTS + NEAR_LINE),
            bbc.peek("crossings", 3 * LISTS + NEAR_LINE)
        local has_road = enters < MIDDLE and leaves > MIDDLE or second_enters < MIDDLE and second_leaves > MIDDLE
        bare = bare + (has_road and 0 or 1)
    end), bbc.on_execute("sort", function() crowded = crowded + 1 end) }
    robot.drive_next_outing()
    menus.start({ mode = "practice", circuit = "Blackmoor" })
    bbc.wait_for("the corner's end", function() return bbc.peek16("player_segment") == 66 end, 60)
    for _, stop in ipairs(stops) do
        stop()
    end
    bbc.check("road to the left of the view never hides the road ahead", bare == 0 and crowded > 0,
        "%d pictures had none; %d lines were crowded", bare, crowded)
    menus.retire()
end

local source = flow.output .. "/loop.circuit"
bbc.save_host_file(source, LOOP)
front.replace_first_circuit(source)
robot.drive_next_outing()
menus.start({ mode = "practice" })

local points, wrong, overlaps = 0, nil, 0
bbc.on_execute("overlapping", function() overlaps = overlaps + 1 end)
for segment = CROSSING - 8, CROSSING - 1 do
    bbc.wait_for("segment " .. segment, function() return bbc.peek16("player_segment") == segment end, 30)
    stage.borrow(function()
        local picture, scene = stage.picture(), world.scene()
        for along = 1.5, CROSSING + 2 - segment, 0.125 do
            for across = -3, 3, 1.5 do
                local x, y, distance = scene.project(along, across, 0)
                if distance > 8 and distance < 45 and x >= 2 and x < driving.WIDTH - 2 then
                    local line, is_road = driving.VIEW_TOP + math.floor(y), false
                    for near = line - 1, line + 1 do
                        is_road = is_road or picture.colour(math.floor(x), near) == "black"
                    end
                    points = points + 1
                    wrong = wrong or not is_road and ("from segment %d, pixel %.0f of line %.0f"):format(segment, x, y)
                end
            end
        end
    end)
end
bbc.check("the road is road where it crosses itself", not wrong and points > 500, "%d points; wrong %s", points, wrong)
bbc.check("the two pieces did overlap on the screen", overlaps > 20, "on %d lines", overlaps)
menus.retire()
check_winding_road()
