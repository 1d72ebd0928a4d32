; Drawing on the dashboard, which is 40 by 6 character cells, each 4 pixels by 8 lines.

        .include "layout.inc"
        .include "zeropage.inc"
        .include "dashboard_names.inc"  ; ART_ and a picture's name in assets/art/pictures.art

COLUMNS     = VIEW_COLUMNS
TILE_HEIGHT = 8
ROW_BYTES   = COLUMNS * TILE_HEIGHT

ROW = COLUMNS                           ; in cells, which are numbered along each row in turn

; These last only for one call from C, so they borrow cc65's register variables.
pen_ink    = regbank
pen_size   = regbank + 1
pen_slot   = regbank + 2
pen_number = regbank + 3                ; two bytes

; pictures.s
        .global locate_cell, draw_picture, draw_tall_picture
        .globalzp pen_cell              ; where the next thing starts; drawing moves it to the right
screen = ptr1                           ; the cell being drawn in; Y is the line within it

; characters.s
        .global draw_character, draw_letter

INK_RED    = $0F
INK_WHITE  = $F0
INK_YELLOW = $FF                        ; the ground's colour in the top row

; A size's low bits are the line that it starts on.
SMALL      = $00
LOWERED    = $01
TALL       = $82                        ; two rows
LEFT_HALF  = TALL | $08                 ; of a character that is twice as wide too
RIGHT_HALF = TALL | $10

; The signs in assets/art/font.art, where character 0 is "0".
DASH  = 10
SPACE = 11
SLASH = 12
COLON = 13
PLUS  = 14
QUERY = 15
STOP  = 16

; numbers.s
        .global draw_number, slots

; The formats of numbers. A value that does not fit comes out as dashes. The separators are not
; drawn, only left room for.
AS_LAP_TIME     = 0                     ; m:ss.hh, from 0.02 s
AS_GAP          = 5                     ; ss.hh, from 0.02 s
AS_MINUTES      = 9                     ; mm:ss, from seconds
AS_THREE_DIGITS = 13
AS_TWO_DIGITS   = 14

; Each place for a digit has a slot, which remembers what is there. The last are the banner's.
BANNER_SLOT = 32
SLOTS       = BANNER_SLOT + 4
