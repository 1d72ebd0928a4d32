; Distant cars, ready drawn: at their sizes, rectangles cost more to set up than to fill.
;
; A sprite has a few rows of pixels, and `lines` lists which of them makes each line, from the top.
; In a row, b is the body's colour, t the trim's, w white and k black; a dot is left alone.
;
; Each row is stored at all four places in a byte, one after another, in three planes: the bits of
; the screen to keep, and those to set for a red car and for a white one.

        .include "scene/view.inc"
        .include "sprites.inc"

.macro all_sprites
sprite 3, 3                             ; the width, and the largest size that it stands for
        row "ttt"
        row "bbb"
        lines 0, 1, 1
sprite 5, 5
        row "..b.."
        row ".ttt."
        row "wbbbw"
        row "kbbbk"
        row "w...w"
        lines 0, 1, 2, 3, 4
sprite 7, 7
        row "...b..."
        row ".ttttt."
        row "wkbbbkw"
        row "kwbbbwk"
        row "kw...wk"
        lines 0, 1, 0, 2, 3, 2, 4
sprite 9, 10
        row "....b...."
        row ".ttttttt."
        row "wkbbbbbkw"
        row "kwbbbbbwk"
        row "kw.....wk"
        lines 0, 0, 1, 0, 3, 2, 3, 2, 4
sprite 13, LARGEST_SPRITE
        row ".....bbb....."
        row "..ttttttttt.."
        row "wkwbbbbbbbwkw"
        row "kwkbbbbbbbkwk"
        row "kwk.......kwk"
        lines 0, 0, 1, 1, 0, 3, 2, 3, 2, 3, 2, 4
.endmacro

; Each array is one pass over the list above.
.enum
        OF_SIZE
        COLUMNS
        HALF_WIDTH
        FIRST_LINE
        LINE_ROWS
        KEEP
        FOR_RED
        FOR_WHITE
.endenum

.macro sprite width, largest
        columns .set (width + 6) / 4
        first_row .set row_bytes
    .if field = OF_SIZE
        .res largest - last_size, number
    .elseif field = COLUMNS
        .byte columns
    .elseif field = HALF_WIDTH
        .byte width / 2
    .endif
        last_size .set largest
        number .set number + 1
.endmacro

; Sets `ink` to four pixels of `character`'s colour in the plane at hand.
.macro choose_ink
    .if field = KEEP
        ink .set (character = '.') * $FF
    .elseif character = 'b' .or character = 't'
        ink .set RED + ((character = 'b') <> (field = FOR_RED)) * (WHITE - RED)
    .else
        ink .set (character = 'w') * WHITE
    .endif
.endmacro

.macro row pixels
        row_bytes .set row_bytes + 4 * columns
    .if field >= KEEP
      .repeat 4, shift
        .repeat columns, column
            bits .set 0
          .repeat 4, pixel
            character .set .strat(.concat("...", pixels, "......"), 3 - shift + column * 4 + pixel)
            choose_ink
            bits .set bits | (ink & ($88 >> pixel))
          .endrepeat
            .byte bits
        .endrepeat
      .endrepeat
    .endif
.endmacro

.macro lines first, l1, l2, l3, l4, l5, l6, l7, l8, l9, l10, l11
    .ifnblank first
        line_count .set line_count + 1
      .if field = LINE_ROWS
        .byte first_row + first * 4 * columns
      .endif
        lines l1, l2, l3, l4, l5, l6, l7, l8, l9, l10, l11
    .elseif field = FIRST_LINE
        .byte line_count
    .endif
.endmacro

.macro array which
field      .set which
number     .set 0
last_size  .set SMALLEST_SPRITE - 1
row_bytes  .set 0
line_count .set 0
        all_sprites
.endmacro

        .code                           ; the constants have room for only one plane
sprite_of_size = * - SMALLEST_SPRITE
        array OF_SIZE
sprite_columns:
        array COLUMNS
sprite_half_width:
        array HALF_WIDTH
sprite_first_line:                      ; index into sprite_lines; the next sprite's ends it
        .byte 0
        array FIRST_LINE
sprite_lines:                           ; index into the planes
        array LINE_ROWS
sprite_keep:
        array KEEP
sprite_red:
        array FOR_RED
        .rodata
sprite_white:
        array FOR_WHITE
        .assert row_bytes <= 256, error, "a byte must index the planes"
