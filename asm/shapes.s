; What the cars, signs and posts look like. Parts are drawn in order, so later ones cover earlier.
;
; Sizes are in centimetres: across from the middle, then up from the ground. A part is left out
; beyond its distance, in metres. Whatever is drawn is at least a pixel wide and a line high.

        .include "objects.inc"
        .include "shapes.inc"

.macro all_shapes
;            sides   ink         inner outer  bottom top  distance
shape SHAPE_CAR
        part ACROSS, INK_HELMET,     0,  12,    70, 104,   48
        part ACROSS, INK_BODY,       0,  58,    14,  46,  255
shape SHAPE_CAR_REAR
        part BOTH,   INK_BLACK,     54,  92,     0,  52,   64
        part BOTH,   INK_WHITE,     58,  88,    54,  56,   48
        part ACROSS, INK_BODY,       0,  24,    16,  72,   18
        part ACROSS, INK_BLACK,      0,  12,    10,  40,   38
        part ACROSS, INK_RED,        0,   3,    22,  30,   18
        part BOTH,   INK_BODY,      48,  50,    62,  92,   18
        last ACROSS, INK_WING,       0,  46,    72,  84,  128

shape SHAPE_CAR_MIDDLE
        part ACROSS, INK_BODY,       0,  62,    10,  42,  255
        part ACROSS, INK_BODY,       0,  28,    42,  66,  255
        part ACROSS, INK_HELMET,     0,  13,    68,  96,  255
        last ACROSS, INK_HELMET,     0,   8,    96, 102,   10

shape SHAPE_CAR_FRONT
        part ACROSS, INK_WING,       0,  70,     6,  14,  255
        part BOTH,   INK_BLACK,     62,  90,     0,  46,  255
        part BOTH,   INK_WHITE,     66,  86,    48,  50,  255
        last ACROSS, INK_BODY,       0,  22,    12,  50,  255

shape SHAPE_POST
        part ACROSS, INK_WHITE,      0,   6,     0,  90,  255
        last ACROSS, INK_RED,        0,   6,    64,  90,   64

shape SHAPE_BLANK
        part BOTH,   INK_BLACK,     80,  84,     0,  30,   48
        last ACROSS, INK_WHITE,      0, 120,    30, 148,  255

shape SHAPE_BEND_LEFT
        part BOTH,   INK_BLACK,     80,  84,     0,  30,   48
        part ACROSS, INK_WHITE,      0, 120,    30, 148,  255
        part LEFT,   INK_RED,       30,  50,    48, 130,  128
        part LEFT,   INK_RED,       50,  72,    66, 112,   48
        last ACROSS, INK_RED,        0,  92,    82,  96,   96

shape SHAPE_BEND_RIGHT
        part BOTH,   INK_BLACK,     80,  84,     0,  30,   48
        part ACROSS, INK_WHITE,      0, 120,    30, 148,  255
        part RIGHT,  INK_RED,       30,  50,    48, 130,  128
        part RIGHT,  INK_RED,       50,  72,    66, 112,   48
        last ACROSS, INK_RED,        0,  92,    82,  96,   96

shape SHAPE_CHICANE
        part BOTH,   INK_BLACK,     80,  84,     0,  30,   48
        part ACROSS, INK_WHITE,      0, 120,    30, 148,  255
        part LEFT,   INK_BLACK,     36,  56,    42,  90,   96
        part RIGHT,  INK_BLACK,     36,  56,    90, 136,   96
        last ACROSS, INK_BLACK,      0,  56,    84,  96,   96

shape SHAPE_BRAKE
        part BOTH,   INK_BLACK,     80,  84,     0,  30,   48
        part ACROSS, INK_RED,        0, 120,    30, 148,  255
        last ACROSS, INK_WHITE,      0,  84,    76, 102,  128

shape SHAPE_START
        part ACROSS, INK_WHITE,      0, 120,     0, 148,  255
        part BOTH,   INK_BLACK,     42, 120,    50,  98,  128
        part ACROSS, INK_BLACK,      0,  38,     0,  48,  128
        last ACROSS, INK_BLACK,      0,  38,   100, 148,  128
.endmacro

; Each array is one pass over the list above.
.macro shape name
    .if field = 0
        name = parts
    .endif
.endmacro

; The drawing code wants quarters of an x unit across, y units up, and 8,192 / z.
.macro part sides, ink, inner, outer, bottom, top, distance
    .if field = 0
        .byte sides | ink
        parts .set parts + 1
    .elseif field = 1
        .byte 384 / distance
    .elseif field = 2
        .byte inner * 256 / 300
    .elseif field = 3
        .byte outer * 256 / 300
    .elseif field = 4
        .byte bottom * 512 / 300
    .else
        .byte top * 512 / 300
    .endif
.endmacro

.macro last sides, ink, inner, outer, bottom, top, distance
        part sides | LAST, ink, inner, outer, bottom, top, distance
.endmacro

.macro array name, number
name:
field .set number
        all_shapes
.endmacro

        .rodata
parts .set 0
        array part_style, 0
        array part_smallest, 1
        array part_inner, 2
        array part_outer, 3
        array part_bottom, 4
        array part_top, 5

; By enum sign, in circuit.h.
sign_shapes:
        .byte SHAPE_BLANK, SHAPE_BEND_LEFT, SHAPE_BEND_RIGHT, SHAPE_CHICANE, SHAPE_BRAKE
        .byte SHAPE_START
