; The view's art, from assets/art. tools/art/view describes each table.

        .global even_inks, odd_inks, liveries, even_paints, odd_paints, shapes_low, shapes_high
        .global sprite_of_size, sprite_columns, sprite_half_width, sprite_first_line, sprite_lines
        .global sprite_keep, sprite_red, sprite_white
        .globalzp INK_BODY, INK_BODY_ODD, INK_WING, INK_HELMET, GHOST_PAINT, LARGEST_SPRITE

; The shapes that the code names. They are in three runs: cars, then signs, which are twice the
; size, and from the gantry on, tall things.
        .globalzp SHAPE_CAR, SHAPE_CAR_REAR, SHAPE_CAR_FRONT_LEFT, SHAPE_CAR_FRONT_RIGHT
        .globalzp SHAPE_CAR_REAR_SIDE, SHAPE_CAR_FRONT_SIDE, SHAPE_CAR_NOSE
        .globalzp SHAPE_BARRIER, SHAPE_POST, SHAPE_GANTRY, SHAPE_BOARD_150, FIRST_OWN_SHAPE

WIDEST_SPRITE = 4                       ; columns
