; Where the road's outline crosses each line of the view. Every crossing swaps grass and road.

        .global add_line, clear_crossings, crossings, line_ground, line_kerb
        .globalzp kerb_colour

CROSSINGS_KEPT = 4
NO_CROSSING    = $FF
