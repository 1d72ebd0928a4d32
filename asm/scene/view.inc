; The 3D view's shape, and the units of everything that draws it.
;
; Camera space has x to the right, y down and z ahead. x and z are in units of 3/64 m, so that a
; segment and half the road's width are both 128; y is eight times finer.
;
; Screen x is a byte in pixels, with 128 in the middle of the view. Screen y is a byte in quarter
; lines, from SKY_LINES below the top of the view.
; Both are 128 * offset / z from where the camera points.

        .include "layout.inc"

VIEW_A = VIEW_A_START
VIEW_B = VIEW_B_START

ROW_BYTES    = VIEW_COLUMNS * 8
VIEW_LEFT    = 48
VIEW_RIGHT   = VIEW_LEFT + VIEW_COLUMNS * 4     ; the first x past the view
FURTHEST_X   = 122                              ; from the middle; further points are moved in

; Projection reaches the lowest GROUND_LINES, and counts from the first of them.
SKY_LINES         = VIEW_LINES - GROUND_LINES
FIRST_GROUND_LINE = 3

; The palette changes while the view's first two lines are displayed, so they hold only sky.
FIRST_OBJECT_LINE = 2

EYE_HEIGHT = 175                        ; 1.03 m above the road

WIDEST_KERB = 8                         ; pixels
HALF_KERB   = 5                         ; in camera space

; Four pixels of one colour.
BLACK = $00
RED   = $0F
WHITE = $F0

; The circuit's struct scenery and struct look.
        .import _circuit
scenery = _circuit + CIRCUIT_SCENERY
look    = scenery + SCENERY_LOOK
