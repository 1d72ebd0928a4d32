-- The shipped multiply, placement and steering against the C reference models, and their cycles.
-- machines: bbcb bbcb-1bank

local bbc = require("bbc")
local core = require("core")

-- What the 1985 machine code gives. The files are not part of the project.
local VECTORS = "../shared/vectors/"
local MULTIPLY_CYCLES, PLACE_CYCLES = bbc.edition == "bank" and 45.5 or 50, 370

core.load()

bbc.test("multiply8x8 is exact on every pair", function()
    bbc.check_between(("multiply8x8 takes %s cycles at most"):format(MULTIPLY_CYCLES),
        core.multiply(core.model("multiply")), 1, MULTIPLY_CYCLES)
end)
if bbc.edition ~= "bank" then -- both have the same routine
    bbc.test("steering matches the model on every input", function()
        bbc.check_between("steering takes 40 cycles at most", core.steer(core.model("steer")), 1, 40)
    end)
end
bbc.test("placement matches the model on every vector and factor", function()
    core.place(core.model("pairs"), "pairs")
end)
bbc.test("placement matches the model on random cases", function()
    bbc.check_between(("placement takes %d cycles at most"):format(PLACE_CYCLES),
        core.place(core.model("random"), "random"), 1, PLACE_CYCLES)
end)

if io.open(VECTORS .. "placement.csv") then
    bbc.test("placement matches the 1985 code", function()
        core.place_file(VECTORS .. "placement.csv")
    end)
    bbc.check("the steering model matches the 1985 code",
        core.model("steer") == bbc.load_host_file(VECTORS .. "steering.bin"))
else
    bbc.skip("placement matches the 1985 code", "its vectors are not in " .. VECTORS)
    bbc.skip("the steering model matches the 1985 code", "its vectors are not in " .. VECTORS)
end
