-- `make bench-link`: two Model Bs race side by side for 30 s on each circuit. Prints the worse of their figures.
-- partner: bbcb

local bbc = require("bbc")
local laps = require("laps")
local link = require("link")
local menus = require("menus")

local SECONDS = 30
local FLIP_TO_VIEW_SECONDS = 200 * 64e-6 -- the beam takes this many lines to finish the view

local function report(name, value, worse)
    value = worse(value, tonumber(link.meet(value)))
    if link.side == 1 then
        print(("link_%s %.2f"):format(name, value))
    end
end

-- From each scan of the keyboard to the end of the first picture that follows from the next one. The
-- median is given.
local missed, scanned, waiting, delays = nil, nil, {}, {}
bbc.on_execute("keyboard_scan", function()
    missed, scanned = missed or scanned, bbc.seconds()
end)
bbc.on_execute("picture_project", function()
    table.insert(waiting, missed or false)
    missed = nil
end)
bbc.on_engine_entry(function()
    missed, scanned, waiting = nil, nil, {}
end)
laps.on_picture(function()
    local since = table.remove(waiting, 1)
    if since then
        table.insert(delays, bbc.seconds() + FLIP_TO_VIEW_SECONDS - since)
    end
end)

local function report_delay(name)
    table.sort(delays)
    report(name, 1000 * delays[#delays // 2], math.max)
    delays = {}
end

menus.start({ mode = "practice", circuit = 1 })
local let_go_alone = link.drive(function() return 128 end)
bbc.wait(5)
let_go_alone()
menus.retire()
report_delay("steering_delay_alone_ms")

link.enter(1)
for _, circuit in ipairs(laps.circuits()) do
    local name = menus.circuit_name(circuit)
    link.wait_for_page("Ready to race")
    if link.side == 1 then
        menus.set("Circuit", name)
    end
    link.meet()
    link.wait_for_page(name)
    menus.drive("Ready to race")
    link.wait_for_green()
    local line = bbc.peek("player_line")
    local let_go = link.drive(function() return line end)
    local rates = laps.rates_until(function() bbc.wait(SECONDS) end)
    let_go()
    name = name:lower():gsub("'", ""):gsub(" ", "_")
    report("fps_" .. name, rates.fps, math.min)
    report("percent_full_detail_" .. name, rates.percent_full_detail, math.min)
    menus.retire()
    link.wait_for_page("race again")
    menus.press("ESCAPE")
end
report_delay("steering_delay_ms")
