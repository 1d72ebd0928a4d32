-- `make contact-sheets`: in build/contact-sheets, the view at even steps round each circuit, alone and
-- in a race, and pictures in a row through a crowded corner.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")
local robot = require("robot")

local VIEWS, IN_A_ROW = 24, 50
local CORNER = { circuit = 4, first_segment = 30 }
local VIEW_AREA = "640x176+0+144" -- of a screenshot

local function make_sheet(name, across, count, wait_for_view)
    local command, sheet = { "montage" }, ("build/contact-sheets/%s.png"):format(name)
    for view = 0, count - 1 do
        wait_for_view(view)
        table.insert(command, ("%s[%s]"):format(bbc.screenshot(name .. "-" .. view), VIEW_AREA))
    end
    table.move({ "-tile", across .. "x", "-geometry", "+2+2", sheet }, 1, 5, #command + 1, command)
    bbc.shell(table.unpack(command))
    print(sheet)
    menus.retire()
end

local function wait_for_segment(segment)
    bbc.wait_for("segment " .. segment, function()
        return (bbc.peek16("player_segment") - segment) % bbc.peek16("lap_segments") < 3
    end, 60)
end

local function wait_for_step(view)
    wait_for_segment(view * bbc.peek16("lap_segments") // VIEWS)
end

for _, circuit in ipairs(laps.circuits()) do
    robot.drive_next_outing()
    menus.start({ mode = "practice", circuit = circuit })
    make_sheet(circuit .. "-alone", 3, VIEWS, wait_for_step)
    laps.line_up(circuit)
    make_sheet(circuit .. "-race", 3, VIEWS, wait_for_step)
    if circuit == CORNER.circuit then
        laps.line_up(circuit)
        wait_for_segment(CORNER.first_segment)
        make_sheet("corner", 5, IN_A_ROW, function()
            local shown = bbc.peek("frames_shown")
            bbc.wait_for("a new picture", function() return bbc.peek("frames_shown") ~= shown end)
        end)
    end
end
