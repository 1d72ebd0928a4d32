-- What several scenarios do or look at while the engine runs.

local bbc = require("bbc")

local driving = { VIEW_LINES = bbc.layout.VIEW_LINES, DASHBOARD_LINES = 48, WIDTH = 160, HEIGHT = 256 }
driving.VIEW_TOP = 160 - driving.VIEW_LINES
local KEYS = { left = 0, right = 1, throttle = 2, brake = 3, gear_up = 4, gear_down = 5, clutch = 6, starter = 7,
    pause = 8, sound = 9, restart = 10 }

-- The key that the player has for a control, such as "throttle".
function driving.key(control)
    return bbc.peek(bbc.outing("keys"), assert(KEYS[control], control))
end

-- The player's entry in one of the outing block's results, such as "laps_done".
function driving.result(member)
    return bbc.peek(bbc.outing(member), bbc.peek(bbc.outing("player")))
end

function driving.wait_for_hand_back(seconds)
    bbc.wait_for("the end of the outing", function()
        return not bbc.in_engine()
    end, seconds)
end

local function count_colours(picture, first, last)
    local counts = {}
    for y = first, last do
        for x = 0, driving.WIDTH - 1 do
            local colour = picture.colour(x, y)
            counts[colour] = (counts[colour] or 0) + 1
        end
    end
    return counts
end

-- Says what is wrong with the layout of the displayed picture, if anything: it should have plain sky
-- and a plain border over the hidden code, and between them a view with ground and a dashboard.
function driving.picture_fault()
    local picture = bbc.picture()
    if picture.width ~= driving.WIDTH or picture.height ~= driving.HEIGHT then
        return ("the screen is %d x %d"):format(picture.width, picture.height)
    end
    local dashboard_top = driving.VIEW_TOP + driving.VIEW_LINES
    local border_top = dashboard_top + driving.DASHBOARD_LINES
    local view = count_colours(picture, driving.VIEW_TOP, dashboard_top - 1)
    if count_colours(picture, 0, driving.VIEW_TOP - 1)[picture.colour(0, 0)] ~= driving.VIEW_TOP * driving.WIDTH then
        return "something shows in the sky"
    elseif count_colours(picture, border_top, driving.HEIGHT - 1).black
        ~= (driving.HEIGHT - border_top) * driving.WIDTH then
        return "something shows below the dashboard"
    elseif view[picture.colour(0, 0)] == driving.VIEW_LINES * driving.WIDTH or not (view.black or view.white) then
        return "the view is empty"
    elseif not count_colours(picture, dashboard_top, border_top - 1).white then
        return "there is no dashboard"
    end
end

function driving.check_picture(name)
    local fault = driving.picture_fault()
    bbc.check(name, not fault, "%s", fault)
end

-- From the grid or the pits: waits to be let go, and accelerates to 40 mph with the throttle key.
function driving.pull_away()
    local key = driving.key("throttle")
    bbc.hold(key)
    bbc.wait_for("the car to pull away", function()
        return bbc.peek("player_speed") >= 30
    end, 12)
    bbc.release(key)
end

return driving
