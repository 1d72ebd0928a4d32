; Where the road's outline crosses each line, going to the right: on to the road, or off it.
; Each list is GROUND_LINES long, and a line holds two of each kind.

        .global add_line, clear_crossings, crossings
        .globalzp turned_back

NO_CROSSING = $FF                       ; as good as one beyond the right of the view

ENTERS = 0
LEAVES = GROUND_LINES
SECOND = 2 * GROUND_LINES
