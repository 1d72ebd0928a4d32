; Shapes, and the parts that they are made of, as parallel arrays. shapes.s has the units.

        .global shape_smallest, shape_parts, sign_shapes
        .global part_style, part_inner, part_outer, part_bottom, part_top
        .globalzp SHAPE_CAR, SHAPE_CAR_REAR, SHAPE_CAR_FRONT
        .globalzp SHAPE_CAR_FRONT_LEFT, SHAPE_CAR_FRONT_RIGHT, SHAPE_START_LINE
        .globalzp SHAPE_BARRIER, SHAPE_POST

; A part's style is its sides plus its ink.
RIGHT  = $80                            ; from inner to outer, right of the middle
LEFT   = $40
BOTH   = LEFT | RIGHT
ACROSS = $00                            ; from outer on the left to outer on the right
INK    = $07

; Two more ways across, for a slice of a car.
JOINED = $10                            ; stretched sideways to the car's middle
MIDWAY = $20                            ; moved there

INK_BLACK = 0
INK_RED   = 1
INK_WHITE = 2
INK_TYRE  = 3
INK_BODY  = 4                           ; these two vary by driver
INK_TRIM  = 5
