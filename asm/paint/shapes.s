; What the cars, signs and posts look like: rectangles, drawn in order.
;
; A rectangle's sides are steps out from the middle and up from the ground. A car is 8 steps to
; each side (0.94 m) and 16 high (0.94 m); signs and posts have steps twice the size. Above 8, only
; even steps exist. Whatever is drawn is at least a pixel wide and a line high.
;
; An object's size is the pixels or lines in 16 steps. Below a shape's smallest size, the next
; shape stands in for it.

        .include "shapes.inc"

.macro all_shapes
;            sides   ink        inner outer bottom top
shape 11, SHAPE_CAR
        part BOTH,   INK_TYRE,    5,   8,     0,   8
        part ACROSS, INK_BODY,    0,   1,     8,  16
        part ACROSS, INK_BODY,    0,   4,     3,   7
        part ACROSS, INK_TRIM,    0,   5,    10,  12
shape 6
        part ACROSS, INK_TYRE,    0,   8,     0,   7
        part ACROSS, INK_BODY,    0,   3,     2,  10
        part ACROSS, INK_TRIM,    0,   5,    12,  14
shape 3
        part ACROSS, INK_BODY,    0,   7,     0,   8
        part ACROSS, INK_TRIM,    0,   5,    14,  14
shape 0
        part ACROSS, INK_BODY,    0,   8,     0,  10

; A near car is a slice at each axle, so that it shows its side.
shape 26, SHAPE_CAR_REAR
        part JOINED, INK_BODY,    0,   4,     4,   7
        part BOTH,   INK_TYRE,    5,   8,     0,   8
        part ACROSS, INK_TRIM,    0,   0,     5,  10
        part ACROSS, INK_TRIM,    0,   5,    10,  12
shape 0
        part JOINED, INK_BODY,    0,   4,     3,   8
        part BOTH,   INK_TYRE,    5,   8,     0,   8
        part ACROSS, INK_TRIM,    0,   5,    10,  12
shape 20, SHAPE_CAR_FRONT
        part BOTH,   INK_TYRE,    6,   8,     2,   7
        part MIDWAY, INK_BODY,    0,   2,     0,  10
        part MIDWAY, INK_TRIM,    0,   1,    12,  16
shape 0
        part MIDWAY, INK_BODY,    0,   1,     4,  16
shape 20, SHAPE_CAR_FRONT_LEFT
        part JOINED, INK_BODY,    0,   3,     1,   6
        part MIDWAY, INK_BODY,    0,   2,     7,  10
        part MIDWAY, INK_TRIM,    0,   1,    10,  14
        part LEFT,   INK_TYRE,    4,   7,     0,   7
shape 0
        part JOINED, INK_BODY,    0,   3,     2,   7
        part MIDWAY, INK_BODY,    0,   1,     7,  14
        part LEFT,   INK_TYRE,    4,   7,     0,   7
shape 20, SHAPE_CAR_FRONT_RIGHT
        part JOINED, INK_BODY,    0,   3,     1,   6
        part MIDWAY, INK_BODY,    0,   2,     7,  10
        part MIDWAY, INK_TRIM,    0,   1,    10,  14
        part RIGHT,  INK_TYRE,    4,   7,     0,   7
shape 0
        part JOINED, INK_BODY,    0,   3,     2,   7
        part MIDWAY, INK_BODY,    0,   1,     7,  14
        part RIGHT,  INK_TYRE,    4,   7,     0,   7

shape 0, SHAPE_START_LINE
        part JOINED, INK_WHITE,   0,   0,     0,   1
shape 0, SHAPE_BARRIER
        part JOINED, INK_BODY,    0,   0,     0,  12

shape 10, SHAPE_POST
        part ACROSS, INK_WHITE,   0,   0,     0,   6
        part ACROSS, INK_RED,     0,   0,     6,   8
shape 0
        part ACROSS, INK_WHITE,   0,   0,     0,   8

shape 0, SHAPE_BLANK
        part ACROSS, INK_WHITE,   0,   5,     2,  14
shape 7, SHAPE_BEND_LEFT
        part ACROSS, INK_WHITE,   0,   5,     2,  14
        part LEFT,   INK_RED,     1,   2,     4,  12
        part LEFT,   INK_RED,     2,   3,     6,  10
        part ACROSS, INK_RED,     0,   4,     7,   8
shape 0
        part ACROSS, INK_WHITE,   0,   5,     2,  14
shape 7, SHAPE_BEND_RIGHT
        part ACROSS, INK_WHITE,   0,   5,     2,  14
        part RIGHT,  INK_RED,     1,   2,     4,  12
        part RIGHT,  INK_RED,     2,   3,     6,  10
        part ACROSS, INK_RED,     0,   4,     7,   8
shape 0
        part ACROSS, INK_WHITE,   0,   5,     2,  14
shape 7, SHAPE_CHICANE
        part ACROSS, INK_WHITE,   0,   5,     2,  14
        part LEFT,   INK_BLACK,   1,   2,     4,   8
        part RIGHT,  INK_BLACK,   1,   2,     8,  12
        part ACROSS, INK_BLACK,   0,   2,     7,   8
shape 0
        part ACROSS, INK_WHITE,   0,   5,     2,  14
shape 0, SHAPE_BRAKE
        part ACROSS, INK_RED,     0,   5,     2,  14
        part ACROSS, INK_WHITE,   0,   3,     7,   8
shape 0, SHAPE_START
        part ACROSS, INK_TYRE,    0,   6,     0,  16
shape 0
.endmacro

; Each array is one pass over the list above.
.enum
        SMALLEST
        PARTS
        STYLE
        INNER
        OUTER
        BOTTOM
        TOP
.endenum

.macro shape smallest, name
    .if field = SMALLEST
      .ifnblank name
        name = <(* - shape_smallest)
      .endif
        .byte smallest
    .elseif field = PARTS
        .byte parts
    .endif
.endmacro

.macro part sides, ink, inner, outer, bottom, top
        parts .set parts + 1
    .if field = STYLE
        .byte sides | ink
    .elseif field = INNER
        .byte inner
    .elseif field = OUTER
        .byte outer
    .elseif field = BOTTOM
        .byte bottom
    .elseif field = TOP
        .byte top
    .endif
.endmacro

.macro array name, which
name:
field .set which
parts .set 0
        all_shapes
.endmacro

        .rodata
        array shape_smallest, SMALLEST
        array shape_parts, PARTS        ; each shape's first; the next shape's ends it
        array part_style, STYLE
        array part_inner, INNER
        array part_outer, OUTER
        array part_bottom, BOTTOM
        array part_top, TOP

; By enum sign, in circuit.h.
sign_shapes:
        .byte SHAPE_BLANK, SHAPE_BEND_LEFT, SHAPE_BEND_RIGHT, SHAPE_CHICANE, SHAPE_BRAKE
        .byte SHAPE_START
