; The vista: the bank edition's skyline and clouds. vista.s unpacks it, and sky.s paints it.

        .global unpack_vista, vista_run, blank_row, vista_rows, vista_tops
        .global smudges, shown_horizon, shown_step, loads_foot

; It moves two pixels at a time, so a row holds its columns twice: as drawn, and from their third
; pixel on. Each row is shown on a pair of lines.
VISTA_ROW_BYTES = 2 * SKYLINE_COLUMNS

; vista_run has a load and two stores for each pair of lines, from the top of the view. Heights are
; kept as offsets in that code.
PAIR_CODE = 9
RUN_PAIRS = 28

SMUDGES_EACH = VIEW_COLUMNS + 2         ; for each buffer; a sprite may claim columns too many
CLEAN        = $FF

FIRST_COLUMNS = VIEW_COLUMNS - 256 / 8  ; X reaches the others from the next page
FIRST_X       = 256 - FIRST_COLUMNS * 8
