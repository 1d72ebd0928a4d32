-- In the bank edition, a far car in a bend shows its side.
-- machines: bbcb-1bank

local bbc = require("bbc")
local menus = require("menus")
local stage = require("stage")
local world = require("world")

local METRES, BEND_STEPS = 28, 28

menus.start({ circuit = "Harrier Field" })
stage.borrow(function(rivals)
    local rival, along = rivals[1], world.scene().player_along + METRES / world.SEGMENT
    local own_across = (bbc.peek16_signed("player_line") - 128) * world.LINE_STEP
    bbc.poke("car_status", 0, rival)
    stage.move_car(rival, along, own_across)
    stage.show_cars({ rival })

    -- The car's box, and the screen x of its rear axle, where the road turns that far.
    local slot = bbc.peek("player_slot") + math.floor(along)
    local straight_on = bbc.peek("ring_heading", slot & bbc.layout.RING_MASK)
    local function car_in_bend(steps)
        for ahead = 0, 8 do
            bbc.poke("ring_heading", straight_on + steps & 255, slot + ahead & bbc.layout.RING_MASK)
        end
        local box, rear = stage.drawn_by("add_cars"), nil
        local stop = bbc.on_execute("stamp_angled_car", function()
            rear = bbc.peek("object_x", bbc.cpu.state.Y.value) - 48
        end)
        bbc.wait_for_calls("stamp_angled_car", 1, 1)
        stop()
        return rear - box.left, box.right - 1 - rear
    end

    local half_width, other_half = car_in_bend(0)
    bbc.check_equal("on a straight, a far car is seen from behind", other_half, half_width)
    for _, bend in ipairs({ { "left", -BEND_STEPS }, { "right", BEND_STEPS } }) do
        local left, right = car_in_bend(bend[2])
        local inside, outside = table.unpack(bend[2] < 0 and { left, right } or { right, left })
        bbc.check(("in a bend to the %s, its front shows on that side"):format(bend[1]),
            inside >= 2 * half_width and outside == half_width,
            "it reaches %d and %d pixels from its rear, and %d on a straight", inside, outside, half_width)
    end
end)
