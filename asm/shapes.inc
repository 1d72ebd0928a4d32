; A shape is a run of parts, each a rectangle or a mirrored pair of them, as parallel arrays.

        .global part_style, part_smallest, part_inner, part_outer, part_bottom, part_top

; A part's style is its sides plus its ink, and LAST on a shape's last part.
RIGHT  = $80                            ; from inner to outer, right of the middle
LEFT   = $40
BOTH   = LEFT | RIGHT
ACROSS = $00                            ; from outer on the left to outer on the right
LAST   = $20
INK    = $07

INK_BLACK  = 0
INK_RED    = 1
INK_WHITE  = 2
INK_BODY   = 3                          ; these three vary by driver
INK_WING   = 4
INK_HELMET = 5
INKS       = 6
