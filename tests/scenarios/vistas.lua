-- In the bank edition, each circuit shows the vista that is drawn for its look, all the way round.
-- machines: bbcb-1bank

local bbc = require("bbc")
local cockpit = require("cockpit")
local laps = require("laps")
local menus = require("menus")
local plain_redraw = require("plain_redraw")

local PICTURES, TURN = 12, 0x0590 -- a quarter turn in all, after which a vista repeats
local seen, different = {}, 0

for _, circuit in ipairs(laps.circuits()) do
    menus.start({ mode = "practice", circuit = circuit })
    local tick = bbc.read("mode_tick", 1)
    cockpit.freeze()
    local expected, wrong = nil, 0
    local stops = {
        bbc.on_execute("picture_paint", function()
            expected = table.concat(plain_redraw.picture())
        end),
        bbc.on_execute("show_buffer", function()
            wrong = wrong + (expected and table.concat(plain_redraw.painted()) ~= expected and 1 or 0)
            bbc.poke16("player_heading", bbc.peek16("player_heading") + TURN & 0xFFFF)
        end),
    }
    bbc.wait_for_calls("show_buffer", PICTURES, 2)
    for _, stop in ipairs(stops) do
        stop()
    end
    bbc.check_equal(menus.circuit_name(circuit) .. "'s pictures match its art", wrong, 0)
    local rows = bbc.read("vista_rows", bbc.layout.VISTA_ROWS * 2 * bbc.layout.SKYLINE_COLUMNS)
    different, seen[rows] = different + (seen[rows] and 0 or 1), true
    bbc.write("mode_tick", tick)
    menus.retire()
end
bbc.check_equal("no two circuits have the same vista", different, #laps.circuits())
