; Where the road's outline crosses each line of the view. Every crossing swaps grass and road.

        .global add_line, clear_crossings, crossings, line_ground

CROSSINGS_KEPT = 4
NO_CROSSING    = $FF

; Every line's leftmost crossing. Each next one is VIEW_LINES bytes earlier.
FIRST_CROSSINGS = (CROSSINGS_KEPT - 1) * VIEW_LINES
