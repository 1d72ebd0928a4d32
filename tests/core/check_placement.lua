-- `make check-placement VECTORS=f.csv`: the shipped placement routine on a file of cases.

local bbc = require("bbc")
local core = require("core")

local path = os.getenv("VECTORS")
core.load()
local _, count = core.place(bbc.load_host_file(path), path)
print(("ok all %d placements in %s"):format(count, path))
