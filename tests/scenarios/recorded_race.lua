-- The 6502 and the host run the same race. This is what catches cc65's miscompilations, and any
-- difference between the assembly routines and their models.

local bbc = require("bbc")
local recorded_race = require("recorded_race")

local race = recorded_race.start()
bbc.wait_for("the end of the race", function()
    return race.is_over() or race.difference
end, race.seconds)
bbc.check("the recorded race has the host's state at every tick", not race.difference, "%s", race.difference)
bbc.check_equal("the recorded race lasts as long as on the host", race.tick, race.ticks)
