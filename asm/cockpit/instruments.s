; The parts of the dashboard that move: the rev counter's needle, the steering mark and the treads.
; Each inverts its pixels, so the same call draws and erases.

        .include "pen.inc"
        .include "maths/trig.inc"
        .import mark_path
        .importzp MARK_PATH_LEFT, MARK_PATH_WIDTH
        .export toggle_needle, toggle_steering_mark, toggle_treads

pixel_mask = tmp1

; Inverts pixel_mask's pixels on line Y of the cell at `screen`. Clobbers A; 14 cycles.
.macro toggle_pixels
        lda (screen),y
        eor pixel_mask
        sta (screen),y
.endmacro

        .code

; Inverts the needle. It grows from its pivot by whole pixels, up and across in turn as the two
; fractions carry.
; In:       A = the angle: 0 points left, 64 up and 128 right
; Out:      the screen
; Clobbers: A, X, Y
; Cycles:   700 when level, up to 1,050
.proc toggle_needle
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
        clc                             ; and so at every step
step:   lda up_fraction
        adc up_step
        sta up_fraction
        bcc across
        dey
        bpl :+
        jsr go_up_a_row
:       toggle_pixels
        clc
across: lda across_fraction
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
        toggle_pixels
        clc
next:   dex
        bne step
        rts
.endproc

; Inverts the steering mark, which is two pixels wide.
; In:       A = its place on the path, from the left
; Out:      the screen
; Clobbers: A, X, Y
; Cycles:   210, or 370 if it straddles two cells
.proc toggle_steering_mark
HEIGHT = 4
cell   = tmp2
line   = tmp3
        .assert MARK_PATH_WIDTH = 49, lderror, "the mark travels 24 pixels each way"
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
up:     dey
        bpl :+
        jsr go_up_a_row
:       toggle_pixels
        dex
        bne up
        rts
mark_masks:
        .byte $C0, $60, $30, $10        ; white
.endproc

; Moves to the last line of the cell above.
; In:       screen
; Out:      screen, and Y = that line
; Clobbers: A
; Cycles:   26
.proc go_up_a_row
        ldy #TILE_HEIGHT - 1
        lda screen
        sec
        sbc #<ROW_BYTES
        sta screen
        lda screen + 1
        sbc #>ROW_BYTES
        sta screen + 1
        rts
.endproc

; Inverts every other pixel on two lines of each tyre's tread.
; In:       nothing
; Out:      the screen
; Clobbers: A, X, Y
; Cycles:   130
.proc toggle_treads
UPPER_LINE = DASHBOARD_START + ROW_BYTES
RIGHT_TYRE = UPPER_LINE + (COLUMNS - 2) * TILE_HEIGHT
        ldy #3
:       ldx tread_bytes,y
        lda UPPER_LINE,x
        eor #$50
        sta UPPER_LINE,x
        lda RIGHT_TYRE,x
        eor #$A0
        sta RIGHT_TYRE,x
        dey
        bpl :-
        rts
tread_bytes:
        .byte 0, 3, TILE_HEIGHT, TILE_HEIGHT + 3
.endproc
