-- `make check-placement VECTORS=f.csv`: the shipped placement routine on a file of cases.

local core = require("core")

local path = os.getenv("VECTORS")
core.load()
local count = core.place_file(path)
print(("ok all %d placements in %s"):format(count, path))
