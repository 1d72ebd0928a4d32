-- The first lap of a 20-car race, driven by keys from last on the grid, and how fast its pictures come.

local bbc = require("bbc")
local menus = require("menus")
local robot = require("robot")

local laps = { START_SECONDS = 4 }
local LAP_LIMIT_SECONDS = 300

-- The numbers of the disc's circuits, or just the one in $CIRCUIT.
function laps.circuits()
    local chosen = os.getenv("CIRCUIT") or ""
    local count = bbc.load_host_file("build/circuits/CARDS"):byte(1)
    local numbers = {}
    for number = 1, count do
        if chosen == "" or tonumber(chosen) == number or chosen:lower() == menus.circuit_name(number):lower() then
            table.insert(numbers, number)
        end
    end
    assert(#numbers > 0, ("CIRCUIT=%s is neither a name nor a number from 1 to %d"):format(chosen, count))
    return numbers
end

-- Starts it, in the race engine. It is the same race every time.
function laps.line_up(circuit)
    local grid = {}
    for place = 1, 20 do
        grid[place] = place - 1
    end
    robot.drive_next_outing()
    menus.start({ circuit = circuit, class = "novice", laps = 3,
        outing = { grid = grid, player = 19 } })
end

function laps.wait_for_green()
    bbc.wait_for("the green light", function()
        return bbc.peek16("race_clock") > 0
    end, 15)
end

function laps.wait_for_lap_end()
    bbc.wait_for("the end of the first lap", function()
        return bbc.peek("race_lap") >= 2
    end, LAP_LIMIT_SECONDS)
end

-- Calls back as each new 3D picture goes on display. Returns a function that stops it.
function laps.on_picture(callback)
    return bbc.on_write("frames_shown", 1, function(_, value)
        if bbc.driving() and value ~= bbc.peek("frames_shown") then -- INC first writes the old value
            callback()
        end
    end)
end

-- From the grid to the end of the lap, calling `each_picture` if there is one. Returns fps_start,
-- fps_lap, worst_frame_ms, seconds, and by_fields: how many pictures stayed up for each number of fields.
function laps.measure(each_picture)
    local shown = {}
    local stop = laps.on_picture(function()
        table.insert(shown, bbc.seconds())
        if each_picture then
            each_picture()
        end
    end)
    laps.wait_for_green()
    local green, first = bbc.seconds(), #shown + 1
    laps.wait_for_lap_end()
    stop()

    local lap = { seconds = bbc.seconds() - green, worst_frame_ms = 0, by_fields = {} }
    local at_start = 0
    for n = first, #shown do
        local fields = math.floor((shown[n] - shown[n - 1]) * bbc.CYCLES_PER_SECOND / bbc.CYCLES_PER_FIELD + 0.5)
        lap.by_fields[fields] = (lap.by_fields[fields] or 0) + 1
        lap.worst_frame_ms = math.max(lap.worst_frame_ms, fields * bbc.CYCLES_PER_FIELD * 1000 / bbc.CYCLES_PER_SECOND)
        at_start = at_start + (shown[n] <= green + laps.START_SECONDS and 1 or 0)
    end
    lap.fps_start = at_start / laps.START_SECONDS
    lap.fps_lap = (#shown - first + 1) / lap.seconds
    return lap
end

return laps
