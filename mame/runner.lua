-- MAME's autoboot script: starts the scenario that mame/scenario names.

package.path = "mame/?.lua;mame/?/init.lua;tests/lib/?.lua;" .. package.path

-- MAME runs this script again after every reset.
if not package.loaded["bbc.flow"] then
    require("bbc.flow").start(function()
        dofile(os.getenv("SCENARIO"))
    end)
end
