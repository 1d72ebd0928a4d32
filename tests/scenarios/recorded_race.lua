-- The 6502 and the host run the same outings. This is what catches cc65's miscompilations, and any
-- difference between the assembly routines and their models. Both editions must match it.
-- machines: bbcb bbcb-1bank

local bbc = require("bbc")
local menus = require("menus")
local recorded_race = require("recorded_race")

local function replay(name, options)
    bbc.test(name .. " has the host's state at every tick", function()
        local race = recorded_race.start(options)
        bbc.wait_for("the end of the outing", function()
            return race.is_over() or race.difference
        end, race.seconds)
        assert(not race.difference, race.difference)
        menus.wait()
    end)
end

replay("the recorded race")
replay("a lap of over 512 segments", { trace = "long_lap" })
replay("qualifying", { trace = "qualifying", mode = "qualifying" })
replay("practice", { trace = "practice", mode = "practice" })
replay("a pass across the line", { trace = "pass_at_line" })
