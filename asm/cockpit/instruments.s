; Drawing on the dashboard: pictures made of tiles, numbers, the rev counter's needle and the
; steering mark. src/race/cockpit/instruments.h is the interface.

        .include "maths/trig.inc"
        .include "instruments.inc"
        .include "dashboard_art.inc"

        .export _toggle_needle, _toggle_steering_mark, _toggle_treads
        .importzp ptr1, ptr2, tmp1, tmp2, tmp3, tmp4

COLUMNS      = 40
TILE_HEIGHT  = 8
ROW_BYTES    = COLUMNS * TILE_HEIGHT
END_OF_STRIP = $80
ALL_COLOURS  = $FF

        .zeropage
_pen_cell:   .res 1
_pen_ink:    .res 1                     ; ANDed with every byte of a tile
_pen_number: .res 2

screen       = ptr1                     ; the cell being drawn in; Y is the line within it
strip_offset = tmp1
pixel_mask   = tmp1

        .bss
_pen_slot:   .res 1
slots:       .res 34                    ; each a digit, EORed with its ink

        .code

; In:       A = a cell
; Out:      screen = its address; Y = 0
; Clobbers: A
; Cycles:   37
.proc locate_cell
        .assert dashboard .mod $800 = 0, lderror, "the dashboard must start on a 2K boundary"
        ldy #<(dashboard / $800)
        sty screen + 1
    .repeat 3
        asl a
        rol screen + 1
    .endrepeat
        sta screen
        ldy #0
        rts
.endproc

; Draws a picture that is two strips, one above the other.
; In:       A = the picture, pen_cell
; Out:      pen_cell = the cell after the upper strip
; Clobbers: A, X, Y, pen_ink (not draw_two_strips)
; Cycles:   190 a tile
_draw_tall_picture:
        ldx #ALL_COLOURS
        stx _pen_ink
draw_two_strips:
        ldx _pen_cell
        stx tmp2
        jsr draw_strip
        lda _pen_cell
        pha
        lda tmp2
        clc
        adc #COLUMNS
        sta _pen_cell
        jsr draw_next_strip
        pla
        sta _pen_cell
        rts

; Draws a picture that is one strip of tiles.
; In:       A = the picture, pen_cell
; Out:      pen_cell = the cell after it; strip_offset = the next strip
; Clobbers: A, X, Y, pen_ink (not draw_strip)
; Cycles:   190 a tile
_draw_picture:
        ldx #ALL_COLOURS
        stx _pen_ink
draw_strip:
        sta strip_offset
.proc draw_next_strip
        lda _pen_cell
        jsr locate_cell
        ldx strip_offset
        lda strips,x
        cmp #END_OF_STRIP               ; the carry lasts to the end of the tile
        and #<~END_OF_STRIP
        tax
    .repeat ::TILE_HEIGHT, line
        .if line > 0
        iny
        .endif
        lda tiles + line * TILE_COUNT,x
        and _pen_ink
        sta (screen),y
    .endrepeat
        inc _pen_cell
        inc strip_offset
        bcc draw_next_strip
        rts
.endproc

; A format is a run of digits in these tables, each with what it is worth and how it is drawn.
LAST     = $80
SPACED   = $40                          ; a separator's cell follows
TALL     = $20
DOUBLED  = $02                          ; it counts in twos
OPTIONAL = $01                          ; a leading zero here is left blank

        .rodata
.define DIGIT_WORTHS 3000, 500, 50, 5, 1,  500, 50, 5, 1,  600, 60, 10, 1,  10, 1,  100, 10, 1
worth_low:      .lobytes DIGIT_WORTHS
worth_high:     .hibytes DIGIT_WORTHS
digit_style:    .byte SPACED, 0, SPACED, 0, DOUBLED | LAST                      ; AS_LAP_TIME
                .byte OPTIONAL, SPACED, 0, DOUBLED | LAST                       ; AS_GAP
                .byte OPTIONAL, SPACED, 0, LAST                                 ; AS_MINUTES
                .byte OPTIONAL, LAST                                            ; AS_TWO_DIGITS
                .byte TALL | OPTIONAL, TALL | OPTIONAL, TALL | LAST             ; AS_THREE_TALL

        .code

; Draws the digits of a number that differ from those on show.
; In:       A = the format; pen_number, pen_ink, pen_cell, pen_slot
; Out:      pen_cell = the cell after the number
; Clobbers: A, X, Y, pen_number, pen_slot
; Cycles:   110 a digit, 28 for each one that it counts, and 190 for each tile drawn
.proc _draw_number
DASH  = ART_DASH - ART_DIGIT_0
SPACE = ART_SPACE - ART_DIGIT_0
        .assert DASH = 10 && ART_TALL_SPACE - ART_TALL_0 = 2 * SPACE, error, "digits out of order"
place = tmp3
style = tmp4
zero  = ptr2                            ; how an optional zero is drawn
        sta place
        lda #SPACE
        sta zero
next_digit:
        ldx place
        lda digit_style,x
        sta style
        ldy #0
        sec
count:  lda _pen_number
        sbc worth_low,x
        sta tmp1
        lda _pen_number + 1
        sbc worth_high,x
        bcc counted
        sta _pen_number + 1
        lda tmp1
        sta _pen_number
        iny
        cpy #DASH
        sec
        bne count
        ror _pen_number + 1             ; too large, and this keeps it so for the other digits
        bne chosen                      ; always

counted:
        lda style
        lsr a
        bcc required
        tya
        bne significant
        ldy zero
        bpl chosen                      ; always
required:
        lsr a
        bcc significant
        tya
        asl a
        tay
significant:
        lda #0
        sta zero

chosen: tya
        eor _pen_ink
        ldx _pen_slot
        cmp slots,x
        bne changed
        inc _pen_cell
        bne drawn                       ; always
changed:
        sta slots,x
        lda style
        and #TALL
        bne tall
        tya
        .assert ART_DIGIT_0 = 0, error, "the digits must be the first pictures"
        jsr draw_strip
        bcs drawn                       ; always
tall:   tya
        asl a
        adc #ART_TALL_0
        jsr draw_two_strips
drawn:  inc _pen_slot
        inc place
        bit style
        bvc :+
        inc _pen_cell
        bvs next_digit                  ; always
:       bpl next_digit
        rts
.endproc

; Inverts the needle. It grows from its pivot by whole pixels, up and across in turn as the two
; fractions carry.
; In:       A = the angle, 0-128
; Out:      the screen
; Clobbers: A, X, Y
; Cycles:   850 when level, up to 1,400
.proc _toggle_needle
PIVOT_COLUMN    = 20                    ; the left pixel of this cell
PIVOT_LINE      = 44
LENGTH          = 20                    ; lines, or half pixels
up_step         = tmp2
across_step     = tmp3                  ; both are in 1/256
leftwards       = tmp4                  ; positive to go left
up_fraction     = ptr2
across_fraction = ptr2 + 1
        tax
        lda sine,x
        asl a
        sta up_step
        lda cosine,x
        sta leftwards
        bpl :+
        eor #$FF
:       sta across_step
        lda #PIVOT_LINE / TILE_HEIGHT * COLUMNS + PIVOT_COLUMN
        jsr locate_cell
        ldy #PIVOT_LINE .mod TILE_HEIGHT
        lda #$88
        sta pixel_mask
        sta up_fraction                 ; near enough a half, to round
        sta across_fraction

        ldx #LENGTH
step:   lda up_fraction
        clc
        adc up_step
        sta up_fraction
        bcc :+
        jsr toggle_above
:       lda across_fraction
        clc
        adc across_step
        sta across_fraction
        bcc next

        ; No row of the dial crosses a page, so only the low byte of the address changes.
        lda screen
        bit leftwards
        bmi right
        asl pixel_mask
        bcc moved
        inc pixel_mask
        sbc #TILE_HEIGHT
        bcs moved                       ; always
right:  lsr pixel_mask
        bcc moved
        rol pixel_mask                  ; back to $11, and on to $88
        asl pixel_mask
        asl pixel_mask
        asl pixel_mask
        adc #TILE_HEIGHT
moved:  sta screen
        jsr toggle_pixel
next:   dex
        bne step
        rts
.endproc

; Inverts the steering mark, which is two pixels wide.
; In:       A = its place on the path, from the left
; Out:      the screen
; Clobbers: A, X, Y
; Cycles:   260, or 470 if it straddles two cells
.proc _toggle_steering_mark
HEIGHT = 4
cell   = tmp2
line   = tmp3
        .assert MARK_PATH_WIDTH = 49, error, "the path must match MARK_TRAVEL"
        tax
        clc
        adc #MARK_PATH_LEFT
        tay
        lsr a
        lsr a
        sta cell
        lda mark_path,x
        sta line
        and #<~(TILE_HEIGHT - 1)        ; 8 for each row, and so 40 for each with the two shifts
        sta tmp4
        asl a
        asl a
        adc tmp4
        adc cell
        sta cell
        tya
        and #3
        tax
        lda mark_masks,x
        cpx #3
        bne bar
        jsr bar
        inc cell
        lda #$80
bar:    sta pixel_mask
        lda cell
        jsr locate_cell
        lda line
        and #TILE_HEIGHT - 1
        tay
        ldx #HEIGHT
:       jsr toggle_above
        dex
        bne :-
        rts
mark_masks:
        .byte $C0, $60, $30, $10        ; white
.endproc

; Moves up a line and inverts pixels there. toggle_pixel stays on the same line.
; In:       screen, Y = the line within the cell; pixel_mask
; Out:      screen and Y, moved
; Clobbers: A
; Cycles:   25, or 44 into the row above; toggle_pixel 20
toggle_above:
        dey
        bpl toggle_pixel
        ldy #TILE_HEIGHT - 1
        lda screen
        sec
        sbc #<ROW_BYTES
        sta screen
        lda screen + 1
        sbc #>ROW_BYTES
        sta screen + 1
toggle_pixel:
        lda (screen),y
        eor pixel_mask
        sta (screen),y
        rts

; Inverts every other pixel on two lines of each tyre's tread.
; In:       nothing
; Out:      the screen
; Clobbers: A, X
; Cycles:   115
.proc _toggle_treads
UPPER_LINE = dashboard + ROW_BYTES
        ldx #3
:   .repeat 2, column
        lda UPPER_LINE + column * TILE_HEIGHT,x
        eor #$50
        sta UPPER_LINE + column * TILE_HEIGHT,x
        lda UPPER_LINE + (COLUMNS - 1 - column) * TILE_HEIGHT,x
        eor #$A0
        sta UPPER_LINE + (COLUMNS - 1 - column) * TILE_HEIGHT,x
    .endrepeat
        dex
        dex
        dex
        bpl :-
        rts
.endproc
