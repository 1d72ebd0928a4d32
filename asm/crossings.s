; Turns the lines of the road's outline into a sorted list of crossings for each line of the view.
; ground.s empties the lists as it paints them.

        .include "crossings.inc"
        .include "multiply.inc"
        .include "view.inc"
        .include "zeropage.inc"
        .importzp screen_x, screen_y

WIDEST_KERB = 10                        ; pixels: one this far left of the view still shows

        .zeropage
kerb_colour: .res 1

        .bss
crossings:   .res CROSSINGS_KEPT * VIEW_LINES   ; screen x: every line's first, then second...
        .segment "SPARE_BSS"
line_ground: .res VIEW_LINES            ; GRASS or BLACK, left of the first crossing
line_kerb:   .res VIEW_LINES

        .rodata
; By height in quarter lines: the share of a line's width that one line of the view takes, in
; 256ths.
LONGEST = 64
shares = * - 1
    .repeat LONGEST, index
        .byte .min(1024 / (index + 1), 255)
    .endrepeat

        .code

; Adds the crossings of a straight line. Each line of the view is sampled at its last quarter.
; In:       X, Y = one end; screen_x, screen_y = the other; kerb_colour
; Out:      crossings, line_ground, line_kerb
; Clobbers: everything, screen_x and screen_y too
; Cycles:   25 if it crosses no line; otherwise about 230, and 60 a line
.proc add_line
step      = ptr1                        ; 8.8 pixels a line
fraction  = ptr2
whole     = ptr2 + 1
leftwards = tmp1                        ; 0 or $FF
end_line  = tmp2
share     = tmp3
        tya
        eor screen_y
        and #$FC
        beq nothing

        ; The top end goes in screen_x and screen_y.
        cpy screen_y
        bcs :+
        lda screen_y
        sty screen_y
        tay
        lda screen_x
        stx screen_x
        tax
:       lda screen_y
        cmp #VIEW_LINES * 4
        bcc visible
nothing:
        rts

visible:
        txa
        ldx #0
        sec
        sbc screen_x
        bcs :+
        dex
        eor #$FF
        adc #1
:       stx leftwards
        sta factor

        tya
        lsr a
        lsr a
        cmp #VIEW_LINES
        bcc :+
        lda #VIEW_LINES
:       sta end_line
        tya
        sec
        sbc screen_y
measure:
        cmp #LONGEST + 1
        bcc measured
        lsr factor
        lsr a
        adc #0                          ; rounding up keeps the line from overshooting its end
        bne measure
measured:
        tax
        ldy shares,x
        sty share
        lda factor
        set_factor
        multiply_by_factor step
        eor leftwards
        sta step + 1
        lda step
        eor leftwards
        sta step

        ; The first sample is 0 to 3 quarters below the top end.
        lsr share
        lda #0
        lsr screen_y
        bcs :+
        lda share
        lsr a
:       lsr screen_y
        bcs :+
        adc share
:       tay
        multiply_by_factor fraction
        eor leftwards
        tay
        lda fraction
        eor leftwards
        clc
        adc #$80
        sta fraction
        tya
        adc screen_x
        ldx screen_y

next_line:
        sta whole
        cmp #VIEW_RIGHT
        bcs advance
        cmp #VIEW_LEFT - WIDEST_KERB
        bcc off_left

        ; Insert it in order. If there are too many, the rightmost drops out.
    .repeat ::CROSSINGS_KEPT - 1, rank
        ldy crossings + rank * VIEW_LINES,x
        cmp crossings + rank * VIEW_LINES,x
        bcs :+
        sta crossings + rank * VIEW_LINES,x
        tya
        iny
        beq inserted
:
    .endrepeat
        cmp crossings + (CROSSINGS_KEPT - 1) * VIEW_LINES,x
        bcs inserted
        sta crossings + (CROSSINGS_KEPT - 1) * VIEW_LINES,x
inserted:
        lda kerb_colour
        sta line_kerb,x
advance:
        inx
        cpx end_line
        bcs done
        lda fraction
        adc step
        sta fraction
        lda whole
        adc step + 1
        jmp next_line
done:
        rts

off_left:
        lda line_ground,x
        eor #GRASS
        sta line_ground,x
        bcc advance
.endproc

        .segment "ONCE"

; Empties every list.
; In:       nothing
; Out:      crossings, line_ground
; Clobbers: A, X
; Cycles:   about 1,700
.proc clear_crossings
        .assert NO_CROSSING = GRASS, error, "one value must do for both"
        lda #NO_CROSSING
        ldx #VIEW_LINES - 1
next_line:
    .repeat ::CROSSINGS_KEPT, rank
        sta crossings + rank * VIEW_LINES,x
    .endrepeat
        sta line_ground,x
        dex
        bpl next_line
        rts
.endproc
