; Turns the lines of the road's outline into a sorted list of crossings for each line of the view.
; ground.s empties the lists as it paints them.

        .include "view.inc"
        .include "crossings.inc"
        .include "core/multiply.inc"
        .include "zeropage.inc"
        .importzp screen_x, screen_y

        .bss
crossings:   .res CROSSINGS_KEPT * VIEW_LINES   ; screen x
        .segment "SPARE_BSS"
line_ground: .res VIEW_LINES            ; GRASS or BLACK, left of the first crossing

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
; In:       X, Y = one end; screen_x, screen_y = the other, on another line of the view
; Out:      crossings, line_ground
; Clobbers: everything, screen_x and screen_y too
; Cycles:   about 170, and 50 a line
.proc add_line
step      = ptr1                        ; 8.8 pixels a line
fraction  = ptr2
whole     = ptr2 + 1
leftwards = tmp1                        ; 0 or $FF
end_line  = tmp2
share     = tmp3
        cpx #VIEW_RIGHT
        bcc :+
        lda screen_x
        cmp #VIEW_RIGHT
        bcc :+
        rts

        ; The top end goes in screen_x and screen_y.
:       cpy screen_y
        bcs :+
        lda screen_y
        sty screen_y
        tay
        lda screen_x
        stx screen_x
        tax
        sec
:       txa
        ldx #0
        sbc screen_x
        bcs :+
        dex
        eor #$FF
        adc #1
:       stx leftwards
        sta factor

        tya
        cmp #VIEW_LINES * 4
        bcc :+
        lda screen_y
        cmp #VIEW_LINES * 4
        lda #VIEW_LINES * 4
        bcc :+
        rts
:       lsr a
        lsr a
        sta end_line
        tya
        sec
        sbc screen_y
        cmp #LONGEST + 1
        bcc measured
shorten:
        lsr factor
        lsr a
        adc #0                          ; rounding up keeps the line from overshooting its end
        cmp #LONGEST + 1
        bcs shorten
measured:
        tax
        lda factor
        set_factor
        lda shares,x
        sta share

        ; The first sample is 0 to 3 quarters below the top end.
        lsr a
        tax
        lsr a
        lsr screen_y
        bcc :+
        lda #0
:       lsr screen_y
        bcs :+
        stx whole
        adc whole
:       tay
        multiply_by_factor fraction
        eor leftwards
        tay
        lda fraction
        eor leftwards
        cmp #$80
        eor #$80
        sta fraction
        tya
        adc screen_x
        sta whole

        ldx screen_y
        inx
        cpx end_line
        beq first_line
        ldy share
        multiply_by_factor step
        eor leftwards
        sta step + 1
        lda step
        eor leftwards
        sta step
first_line:
        ldx screen_y
        lda whole
        jmp check_range
done:
        rts

off_right:
        bit leftwards
        bmi advance
        rts

off_left:
        lda line_ground,x
        eor #GRASS
        sta line_ground,x
advance:
        inx
        cpx end_line
        bcs done
next_line:
        lda fraction
        adc step
        sta fraction
        lda whole
        adc step + 1
        sta whole
check_range:
        cmp #VIEW_RIGHT
        bcs off_right
        cmp #VIEW_LEFT - WIDEST_KERB
        bcc off_left

        ; Insert it in order. If there are too many, the rightmost drops out.
    .repeat ::CROSSINGS_KEPT - 1, rank
        cmp crossings + FIRST_CROSSINGS - rank * VIEW_LINES,x
        bcs :+
        ldy crossings + FIRST_CROSSINGS - rank * VIEW_LINES,x
        sta crossings + FIRST_CROSSINGS - rank * VIEW_LINES,x
        tya
        iny
        beq advance
:
    .endrepeat
        cmp crossings,x
        bcs advance
        sta crossings,x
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
