; The list of things that stand on the ground: cars, signs and posts.

        .global start_objects, add_cars, add_roadside, draw_objects
        .global object_x, object_ground, object_size, object_shape, object_lowest, object_livery
        .global object_order, object_other_x
        .globalzp object_count, next_car_slot, lowest_line, highest_line
