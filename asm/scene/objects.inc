; The list of things that stand on the ground: cars, signs and the like.

        .global add_object, draw_objects
        .global object_x, object_other_x, object_ground, object_size, object_shape, object_lowest
        .global object_livery, object_order
        .globalzp object_count, lowest_line, livery

        .global start_cars, add_cars, start_roadside, add_roadside, add_barrier
        .globalzp next_car_slot, barrier_side

MAX_OBJECTS = 23
