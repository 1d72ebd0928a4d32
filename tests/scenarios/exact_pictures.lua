-- The painter skips sky that it believes clean, and patches its own code. Over the recorded race,
-- with its spins, crests and traffic, every picture must equal a plain redraw.
-- machines: bbcb bbcb-1bank

local bbc = require("bbc")
local plain_redraw = require("plain_redraw")
local recorded_race = require("recorded_race")

local pictures, facing_back, with_barrier, most_objects = 0, 0, 0, 0
local expected, fault

bbc.on_execute("picture_paint", function()
    expected = plain_redraw.picture()
    facing_back = facing_back + (bbc.peek("backwards") ~= 0 and 1 or 0)
    with_barrier = with_barrier + (bbc.peek("barrier_side") ~= 0 and 1 or 0)
    most_objects = math.max(most_objects, bbc.peek("object_count"))
end)

bbc.on_execute("show_buffer", function()
    pictures = pictures + 1
    for line, pixels in ipairs(plain_redraw.painted()) do
        if pixels ~= expected[line] then
            fault = fault
                or ("line %d of picture %d is\n%s, not\n%s"):format(line - 1, pictures, pixels, expected[line])
        end
    end
    if not plain_redraw.lists_are_empty() then
        fault = fault or ("picture %d left crossings behind"):format(pictures)
    end
end)

local race = recorded_race.start({ compare = false })
bbc.wait_for("the end of the recorded race", function()
    return fault or race.is_over()
end, race.seconds)

bbc.check("every picture of the recorded race equals a plain redraw", not fault, "%s", fault)
bbc.check("those pictures cover traffic, spins and the grass",
    pictures > race.ticks * 0.8 and most_objects >= 10 and facing_back > 25 and with_barrier > 25,
    "%d pictures, %d facing back, %d off the road, at most %d objects",
    pictures, facing_back, with_barrier, most_objects)
