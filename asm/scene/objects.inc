; The list of things that stand on the ground: cars, signs and the like.

        .global add_object, draw_objects
        .global object_x, object_other_x, object_ground, object_size, object_shape, object_lowest
        .global object_trait, object_order
        .globalzp object_count, lowest_line, trait

        .global start_cars, add_cars, start_things, add_thing
        .global start_roadside, add_roadside, add_barrier, point_beside_road, add_joined
        .globalzp next_car_slot, next_thing_slot, barrier_side

MAX_OBJECTS = 23
NO_SLOT     = $FF

; A tall thing rises from nothing at this many segments, so that it never appears at a stroke.
THING_DISTANCE = 18
