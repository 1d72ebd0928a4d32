-- `make bench`: the core routines' mean cycles.

local core = require("core")

core.load()
print(("multiply_cycles %.2f"):format(core.multiply(core.model("multiply"))))
print(("place_cycles %.1f"):format(core.place(core.model("random"), "random")))
print(("steer_cycles %.1f"):format(core.steer(core.model("steer"):sub(1, 0x10000))))
