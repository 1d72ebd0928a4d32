; What ground.s and marks.s share about the line that is being painted.

        .include "scene/camera.inc"
        .include "scene/crossings.inc"
        .include "zeropage.inc"

        .global paint_dash, paint_rails, run_stores, entry

line_crossings = crossings - SKY_LINES  ; by line of the view

HORIZON_LINE     = SKY_LINES + LEVEL_HORIZON
FIRST_RAIL_LINE  = HORIZON_LINE + 2
AFTER_RAIL_LINES = HORIZON_LINE + 7     ; 33 m away; the dashes start here

byte  = ptr1                            ; with Y, a byte of the line
line  = tmp1
phase = tmp4                            ; the line's place along the road, as `travelled`

; Projection is over by now, so its zero page is free.
road_left  = walker_y                   ; screen x
road_right = walker_y + 1
