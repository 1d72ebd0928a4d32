-- What rivals look like: each in one piece at any distance, in its own livery, and at its angle.

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")
local stage = require("stage")
local world = require("world")

local WIDTH, LEAST_DETAIL = driving.WIDTH, 6

-- The red and white pixels that a car adds to the picture, as a box.
local function car_at(driver, metres, across)
    local scene = world.scene()
    local own_across = (bbc.peek16_signed("player_line") - 128) * world.LINE_STEP
    stage.move_car(driver, scene.player_along + metres / world.SEGMENT, own_across + across)
    stage.show_cars({ driver })
    return stage.drawn_by("add_cars")
end

local function count_pieces(box)
    local left, pieces = {}, 0
    for index, colour in pairs(box.pixels) do
        left[index] = colour ~= "black" or nil
    end
    local function take(index)
        if left[index] then
            left[index] = nil
            for _, step in ipairs({ 1, WIDTH - 1, WIDTH, WIDTH + 1 }) do
                take(index + step)
                take(index - step)
            end
        end
    end
    while next(left) do
        take((next(left)))
        pieces = pieces + 1
    end
    return pieces
end

local function likeness(box)
    local pixels = {}
    for index, colour in pairs(box.pixels) do
        table.insert(pixels, index .. colour)
    end
    table.sort(pixels)
    return table.concat(pixels)
end

local function check_in_one_piece(rival, detail)
    local broken = {}
    stage.hold_detail(detail)
    for _, metres in ipairs({ 7, 9, 12, 15, 19, 23, 30, 40, 60, 110 }) do
        for _, across in ipairs({ 0, 3 }) do
            local pieces = count_pieces(car_at(rival, metres, across))
            broken[#broken + 1] = pieces ~= 1 and ("%d at %d m, %d across"):format(pieces, metres, across) or nil
        end
    end
    bbc.check(("at detail level %d, a car is one piece at every distance"):format(detail), #broken == 0,
        "pieces: %s", table.concat(broken, "; "))
end

menus.start({ circuit = "Harrier Field" })
stage.borrow(function(rivals)
    local rival, seen, liveries = rivals[1], {}, 0
    bbc.poke16("player_line", 80)
    for _, driver in ipairs(rivals) do
        bbc.poke("car_status", 0, driver)
        local look = likeness(car_at(driver, 10, 0))
        liveries, seen[look] = liveries + (seen[look] and 0 or 1), true
    end
    bbc.check_equal("each of the 19 rivals has a livery of its own", liveries, 19)

    bbc.poke("ghost_car", rival)
    for _, metres in ipairs({ 10, 40 }) do
        local look = likeness(car_at(rival, metres, 0))
        bbc.check(("at %d m, the ghost is white and the ground's colour"):format(metres),
            look:find("white") and look:find("yellow") and not look:find("red") and not look:find("black"), "it is not")
    end
    bbc.poke("ghost_car", 255)

    local widths = {}
    for _, yaw in ipairs({ 0, 16, 64, 128 }) do
        bbc.poke("car_yaw", yaw, rival)
        local box = car_at(rival, 14, 0)
        widths[yaw] = box.right - box.left
        bbc.check(("a car turned by %d steps looks like no other"):format(yaw),
            not seen[likeness(box)] and count_pieces(box) == 1, "it is in %d pieces", count_pieces(box))
        seen[likeness(box)] = true
    end
    bbc.check("a car is wider from the side", widths[64] > 1.5 * widths[0], "%d and %d", widths[64], widths[0])
    bbc.poke("car_yaw", 0, rival)

    check_in_one_piece(rival, 0)
    check_in_one_piece(rival, LEAST_DETAIL)
end)
