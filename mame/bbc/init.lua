-- The emulated BBC Micro, as a scenario sees it: every module here, in one table.

local bbc = {}
for _, part in ipairs({ "flow", "memory", "trace", "input", "screen", "disc", "power", "sound" }) do
    for name, value in pairs(require("bbc." .. part)) do
        bbc[name] = value
    end
end
return bbc
