-- One of two machines, in a scenario with a `-- partner:` line. Both run the same script, field by field.

local bbc = require("bbc")
local menus = require("menus")

local link = { side = tonumber(os.getenv("SIDE")), NAMES = { "ANN", "BO" } }
link.name, link.other_name = link.NAMES[link.side], link.NAMES[3 - link.side]

local pipes = ("%s/%d."):format(os.getenv("LEAD_FOLDER"), link.side)
local says = assert(io.open(pipes .. "says", "w"))
local hears = assert(io.open(pipes .. "hears", "r"))
local pulled, meetings, offered = false, 0, {}
local their_meetings, theirs = 0, {}

bbc.each_field(function()
    says:write(("%s%d %s\n"):format(pulled and "!" or "", meetings, offered[meetings] or ""))
    says:flush()
    local count, text = assert(hears:read("l"), "the other machine has stopped"):match("(%d+) (.*)")
    their_meetings = tonumber(count)
    theirs[their_meetings] = text
end)

-- Waits until the other script has got here too, and returns the text that it brought.
function link.meet(text)
    meetings = meetings + 1
    offered[meetings] = tostring(text or "")
    bbc.wait_fields(1)
    bbc.wait_for("the other machine's script", function() return their_meetings >= meetings end, 90)
    return theirs[meetings]
end

function link.pull_lead(out)
    pulled = out
end

-- Waits for some text, and then for the rest of its page, which news from the lead may be redrawing.
function link.wait_for_page(text, seconds)
    bbc.wait_for_text(text, seconds)
    bbc.wait_for_calls("front.lobby_step", 2)
end

-- From power-on, or any page, to the one that looks for the other machine. Side `first` gets there first,
-- and so chooses.
function link.enter(first)
    if bbc.seconds() < 0.5 then
        menus.boot()
    end
    menus.to_title()
    menus.pick("Link race")
    menus.type(link.name)
    if link.side ~= first then
        link.meet()
    end
    menus.press("RETURN")
    if link.side == first then
        bbc.wait_for_text("Looking for the other machine")
        bbc.page_screenshot("looking")
        link.meet()
    end
end

function link.wait_for_green()
    bbc.wait_for("the green light", function()
        return bbc.driving() and bbc.peek("race_lights") == bbc.layout.LIGHTS_GREEN
    end)
end

-- Waits for the result, with the score that matches a pattern, and returns its rows of times.
function link.wait_for_result(score)
    link.wait_for_page("race again")
    bbc.wait_for("the score", function() return bbc.text():find(score) end)
    link.wait_for_page("race again")
    return bbc.text_row(9):sub(5) .. bbc.text_row(10):sub(5)
end

-- Drives by keys, with the steering aid, towards the line that aim() gives. Returns a function that lets go.
function link.drive(aim)
    local RING_MASK, HALF_TURN = bbc.layout.RING_MASK, 0x8000
    local stop = bbc.each_field(function()
        if not bbc.driving() then
            return
        end
        local slot, speed = bbc.peek("player_slot"), bbc.peek("player_speed")
        local road = bbc.peek("ring_heading", slot + 1 + speed // 32 & RING_MASK) * 256
        local off = (road - bbc.peek16("player_heading") + HALF_TURN & 0xFFFF) - HALF_TURN
        local wheel = off * (speed + 18) // 2048 + math.max(-50, math.min(50, bbc.peek16_signed("player_line") - aim()))
        local steering, limit = bbc.peek_signed("player_steering"), bbc.peek("ring_speed", slot + 1 & RING_MASK) * 0.9
        bbc.set_key("X", wheel > 4 and wheel > steering)
        bbc.set_key("Z", wheel < -4 and wheel < steering)
        bbc.set_key("K", speed < limit)
        bbc.set_key("M", speed > limit + 3)
    end)
    return function()
        stop()
        bbc.release()
    end
end

return link
