-- The first lap of a 20-car race, driven by keys from last on the grid, and how fast its pictures come.

local bbc = require("bbc")
local menus = require("menus")
local robot = require("robot")
local scenery = require("scenery")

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

-- Watches the pictures while `span` runs, calling `each_picture` if there is one. Returns seconds,
-- pictures, fps, fps_start, worst_frame_ms, percent_late, percent_full_detail, and by_fields: how many
-- pictures stayed up for each number of fields.
function laps.rates_until(span, each_picture)
    local rates = { pictures = 0, worst_frame_ms = 0, by_fields = {} }
    local start, last, at_start, painted, full = bbc.seconds(), nil, 0, 0, 0
    local stop_shown = laps.on_picture(function()
        local now = bbc.seconds()
        local fields = last and math.floor((now - last) * bbc.CYCLES_PER_SECOND / bbc.CYCLES_PER_FIELD + 0.5)
        if fields then
            rates.by_fields[fields] = (rates.by_fields[fields] or 0) + 1
            rates.worst_frame_ms = math.max(rates.worst_frame_ms, fields * bbc.CYCLES_PER_FIELD / 2000)
        end
        last, rates.pictures = now, rates.pictures + 1
        at_start = at_start + (now <= start + laps.START_SECONDS and 1 or 0)
        if each_picture then
            each_picture()
        end
    end)
    local stop_painted = bbc.on_execute("picture_paint", function()
        painted, full = painted + 1, full + (scenery.is_at_full_detail() and 1 or 0)
    end)
    span()
    stop_shown()
    stop_painted()
    rates.seconds = bbc.seconds() - start
    rates.fps, rates.fps_start = rates.pictures / rates.seconds, at_start / laps.START_SECONDS
    rates.percent_late = 100 - 100 * (rates.by_fields[2] or 0) / (rates.pictures - 1)
    rates.percent_full_detail = 100 * full / painted
    return rates
end

-- Those figures from the green light to the end of the lap, with `fps` as fps_lap.
function laps.measure(each_picture)
    laps.wait_for_green()
    local rates = laps.rates_until(laps.wait_for_lap_end, each_picture)
    rates.fps_lap = rates.fps
    return rates
end

return laps
