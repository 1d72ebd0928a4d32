-- A Model B races a Master to the flag, on a circuit that only the Master's disc has.
-- partner: bbcm
-- edition: 32k

local bbc = require("bbc")
local dashboard = require("dashboard")
local front = require("front")
local laps = require("laps")
local link = require("link")
local menus = require("menus")

local CHOOSER, VISITOR = 2, "tests/link/pocket-park.circuit"
local ULA_PALETTE, CYCLES_A_LINE = 0xFE21, 128

if link.side == CHOOSER then
    bbc.replace_file("CARDS", front.packed(bbc.shell("build/circuit", "cards", VISITOR)))
    bbc.replace_file("C1", front.packed(bbc.shell("build/circuit", "compile", VISITOR), true))
end

bbc.test("they find each other, and agree on the chooser's race", function()
    link.enter(CHOOSER)
    link.wait_for_page(link.other_name)
    local met_at = bbc.seconds()
    if link.side == CHOOSER then
        menus.set("Laps", 1)
    else
        bbc.wait_for_text("Taking the circuit")
        bbc.page_screenshot("fetching")
        bbc.wait_for_text("Pocket Park")
        bbc.check_between(("the circuit comes in %.1f s"):format(bbc.seconds() - met_at), bbc.seconds() - met_at, 1, 15)
    end
    link.meet()
    link.wait_for_page("Pocket Park")
    bbc.check_equal("both show the laps", menus.value("Laps"), "1")
    local wing = tonumber(menus.value("Front wing")) - link.side
    menus.set("Front wing", wing)
    bbc.page_screenshot("choosing")
    menus.drive("Ready to race")
    bbc.check_equal("each keeps its own set-up", front.outing("front_wing"), wing)
    local road = bbc.read("circuit", bbc.layout.CIRCUIT_SCENERY):gsub(".", function(byte)
        return ("%02x"):format(byte:byte())
    end)
    bbc.check("both have the same road", link.meet(road) == road)
end)

link.wait_for_green()
local green_at = bbc.seconds()

-- Both make for the middle from opposite sides, until they touch. Then each goes back to its side.
local touches, start_line = 0, bbc.peek("player_line")
bbc.on_execute("player_bump", function()
    touches = touches + 1
end)
local let_go = link.drive(function() return touches < 2 and 128 or start_line end)
bbc.check_between("the lights go green together", green_at - tonumber(link.meet(green_at)), -0.045, 0.045)

-- Where in its line each palette change falls, but for the one at vsync. A poll in its way adds 40 cycles or more.
local earliest, latest, last_write, first_write = math.huge, -math.huge, 0, nil
local last_split = 0
local stop_watching = bbc.on_write(ULA_PALETTE, 1, function()
    local now, split = bbc.cycles(), bbc.peek("next_split")
    last_split = math.max(last_split, split)
    if now - last_write > CYCLES_A_LINE and split < last_split then
        first_write = first_write or now
        local phase = (now - first_write + CYCLES_A_LINE // 2) % CYCLES_A_LINE
        earliest, latest = math.min(earliest, phase), math.max(latest, phase)
    end
    last_write = now
end)

local is_named, is_mirrored, fields = false, false, 0
local rates = laps.rates_until(function()
    bbc.wait_for("the flag", function()
        fields = fields + 1
        if fields % 50 == 0 then
            local view = dashboard.look()
            is_named = is_named or view:read("driver_ahead") .. view:read("driver_behind") == link.other_name
            is_mirrored = is_mirrored or (view:mirror("left") or 0) + (view:mirror("right") or 0) > 0
        end
        if fields % 250 == 100 then
            bbc.screenshot("racing-" .. fields)
        end
        return bbc.peek("flag_is_out") > 0
    end, 120)
end)
stop_watching()
let_go()
bbc.check_between(("it shows %.2f pictures a second"):format(rates.fps), rates.fps, 24.7, 25.3)
bbc.check_between(("palette changes keep their place in the line, within %d cycles"):format(latest - earliest),
    latest - earliest, 0, 30)
bbc.check("the cars touched", touches > 0)
bbc.check("the dashboard names the other driver", is_named)
bbc.check("the one in front saw the other in a mirror", is_mirrored or bbc.peek("race_position") == 2)

bbc.test("both show the same result and score", function()
    local result = link.wait_for_result("1 %- 0")
    bbc.page_screenshot("result")
    bbc.check_equal("the times are the same", link.meet(result), result)
    local car = front.outing("player")
    local time = front.outing("crossed_low", car) | front.outing("crossed_middle", car) << 8
    local text = ("%d:%02d%%.%02d"):format(time // 3000, time // 50 % 60, time % 50 * 2)
    bbc.check("with this car's own", result:find(link.name .. " +" .. text), "%s is not in %s", text, result)
    front.expect(result:find("^ *" .. link.name) and "You win by" or link.other_name .. " wins by")
end)

bbc.test("one key each starts another, on the same circuit", function()
    bbc.press("RETURN")
    bbc.wait_for_text("Loading Pocket Park")
    bbc.page_screenshot("loading")
    link.meet()
end)
