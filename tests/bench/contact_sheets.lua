-- `make contact-sheets`: the view at even steps round each circuit, in build/contact-sheets.

local bbc = require("bbc")
local laps = require("laps")
local menus = require("menus")

local VIEWS = 48
local VIEW_AREA = "640x160+0+192" -- of a screenshot

for _, circuit in ipairs(laps.circuits()) do
    laps.line_up(circuit)
    laps.wait_for_green()
    local command = { "montage" }
    for view = 0, VIEWS - 1 do
        local segment = view * bbc.peek16("lap_segments") // VIEWS
        bbc.wait_for("segment " .. segment, function()
            return (bbc.peek16("player_segment") - segment) % bbc.peek16("lap_segments") < 3
        end)
        table.insert(command, ("%s[%s]"):format(bbc.screenshot(circuit .. "-" .. view), VIEW_AREA))
    end
    local sheet = ("build/contact-sheets/%d.png"):format(circuit)
    for _, word in ipairs({ "-tile", "4x", "-geometry", "320x80+2+2", sheet }) do
        table.insert(command, word)
    end
    bbc.shell(table.unpack(command))
    print(sheet .. ": " .. menus.circuit_name(circuit))
    menus.retire()
end
