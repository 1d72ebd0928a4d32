; Distant cars, ready drawn at five sizes. sprites.s has the layout.

        .global sprite_of_size, sprite_columns, sprite_half_width, sprite_first_line, sprite_lines
        .global sprite_keep, sprite_red, sprite_white

SMALLEST_SPRITE = 2                     ; sizes, as in shapes.s
LARGEST_SPRITE  = 13
WIDEST_SPRITE   = 4                     ; columns
