-- A Model B races a Master to the flag, on a circuit that only the Master's disc has.
-- partner: bbcm
-- partner_disc: build/tests/visitor.ssd

local bbc = require("bbc")
local dashboard = require("dashboard")
local link = require("link")
local menus = require("menus")

local chooses = link.side == 2
local CIRCUIT = os.getenv("CIRCUIT") or "Pocket Park"
local ULA_PALETTE, CYCLES_A_LINE = 0xFE21, 128

bbc.test("they find each other, and agree on the chooser's race", function()
    link.enter()
    link.wait_for_page(link.other_name)
    if chooses then
        menus.set("Circuit", CIRCUIT)
        menus.set("Laps", 1)
    end
    bbc.screenshot("met")
    link.meet()
    link.wait_for_page(CIRCUIT)
    bbc.check_equal("both show the laps", menus.value("Laps"), "1")
    menus.set("Front wing", tonumber(menus.value("Front wing")) - link.side)
    bbc.screenshot("choosing")
    local wing = tonumber(menus.value("Front wing"))
    menus.drive("Ready to race")
    bbc.check_equal("each keeps its own set-up", bbc.peek(bbc.outing("front_wing")), wing)
    local road = bbc.read("circuit", bbc.layout.CIRCUIT_SCENERY):gsub(".", function(byte)
        return ("%02x"):format(byte:byte())
    end)
    bbc.check("both have the same road", link.meet(road) == road)
end)

bbc.wait_for("the green light", function() return bbc.peek("race_lights") == bbc.layout.LIGHTS_GREEN end)
local green_at = bbc.seconds()

-- Both make for the middle from opposite sides, until they touch. Then one goes wide.
local touches, pictures, shown = 0, 0, bbc.peek("frames_shown")
bbc.on_execute("player_bump", function()
    touches = touches + 1
end)
local start_line = bbc.peek("player_line")
local let_go = link.drive(function() return touches < 2 and 128 or start_line end)
bbc.check_between("the lights go green together", green_at - tonumber(link.meet(green_at)), -0.045, 0.045)

-- When in its line each palette change falls, by how many of them there have been since the last gap.
local earliest, latest, last_write, first_phase = math.huge, -math.huge, 0, nil
local stop_watching = bbc.on_write(ULA_PALETTE, 1, function()
    local now = bbc.cycles()
    if now - last_write > CYCLES_A_LINE and bbc.peek("next_split") < 12 then
        first_phase = first_phase or now
        local phase = (now - first_phase + CYCLES_A_LINE // 2) % CYCLES_A_LINE
        earliest, latest = math.min(earliest, phase), math.max(latest, phase)
    end
    last_write = now
end)

local counted_from, tags = bbc.seconds(), {}
bbc.wait_for("the flag", function()
    local now = bbc.peek("frames_shown")
    pictures, shown = pictures + (now - shown & 0xFF), now
    if bbc.peek16("race_clock") % 250 == 100 and not tags[bbc.peek16("race_clock")] then
        tags[bbc.peek16("race_clock")] = true
        bbc.screenshot("racing-" .. bbc.peek16("race_clock"))
        local view = dashboard.look()
        tags[view:read("driver_ahead") .. view:read("driver_behind")] = true
    end
    return bbc.peek("flag_is_out") > 0
end, 120)
stop_watching()
let_go()
local rate = pictures / (bbc.seconds() - counted_from)
bbc.check_between(("it shows %.2f pictures a second"):format(rate), rate, 24.3, 25.3)
bbc.check_between(("palette changes keep their place in the line, within %d cycles"):format(latest - earliest),
    latest - earliest, 0, 24)
bbc.check("the cars touched", touches > 0)
bbc.check("the dashboard names the other driver", tags[link.other_name])

bbc.test("both show the same result and score", function()
    link.wait_for_page("race again")
    bbc.wait_for("the score", function() return bbc.text_row(9):find(" 1%s*$") end)
    link.wait_for_page("race again")
    bbc.screenshot("result")
    local result = bbc.text_row(4) .. bbc.text_row(9) .. bbc.text_row(10)
    bbc.check_equal("the pages are the same", link.meet(result), result)
    local car = bbc.peek(bbc.outing("player"))
    local time = bbc.peek(bbc.outing("crossed_low"), car) | bbc.peek(bbc.outing("crossed_middle"), car) << 8
    local text = ("%d:%02d%%.%02d"):format(time // 3000, time // 50 % 60, time % 50 * 2)
    bbc.check("with this car's own time", result:find(link.name .. " +" .. text), "%s is not in %s", text, result)
end)

bbc.test("one key each starts another", function()
    bbc.press("RETURN")
    bbc.wait_for_text("Loading")
    bbc.screenshot("loading")
    link.meet()
end)
