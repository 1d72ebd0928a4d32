-- `make bench`: frame rates on every circuit, and the worst of each figure.

local laps = require("laps")
local menus = require("menus")

local worst = { fps_start = math.huge, fps_lap = math.huge, worst_frame_ms = 0 }
local by_fields, pictures, full_detail = {}, 0, 0

for _, circuit in ipairs(laps.circuits()) do
    laps.line_up(circuit)
    local lap = laps.measure()
    menus.retire()
    for _, figure in ipairs({ "fps_start", "fps_lap", "worst_frame_ms" }) do
        print(("circuit_%d_%s %.2f"):format(circuit, figure, lap[figure]))
        worst[figure] = (figure == "worst_frame_ms" and math.max or math.min)(worst[figure], lap[figure])
    end
    for _, figure in ipairs({ "percent_late", "percent_full_detail" }) do
        print(("circuit_%d_%s %.1f"):format(circuit, figure, lap[figure]))
    end
    for fields, count in pairs(lap.by_fields) do
        full_detail = full_detail + count * lap.percent_full_detail
        by_fields[math.min(fields, 5)] = (by_fields[math.min(fields, 5)] or 0) + count
        pictures = pictures + count
    end
end

print(("fps_start %.2f\nfps_lap %.2f"):format(worst.fps_start, worst.fps_lap))
print(("worst_frame_ms %.1f"):format(worst.worst_frame_ms))
print(("percent_late %.1f"):format(100 - 100 * by_fields[2] / pictures))
print(("percent_full_detail %.1f"):format(full_detail / pictures))
for fields = 2, 5 do
    print(("percent_%s_fields %.1f"):format(fields < 5 and fields or "5_or_more",
        100 * (by_fields[fields] or 0) / pictures))
end
