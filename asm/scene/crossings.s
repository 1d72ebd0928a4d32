; Turns the lines of the road's outline into crossings. ground.s empties the lists as it paints them.

        .include "view.inc"
        .include "crossings.inc"
        .include "core/multiply.inc"
        .include "zeropage.inc"
        .importzp screen_x, screen_y

        .zeropage
turned_back: .res 1                     ; $FF once this picture's outline may cross a line twice

        .bss
crossings: .res 2 * SECOND               ; screen x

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
; In:       X, Y = one end; screen_x, screen_y = the other, on another line of the view;
;           A = the list that it belongs to if it climbs the screen from X, Y
; Out:      crossings
; Clobbers: everything, screen_x and screen_y too
; Cycles:   about 190, and 29 a line, or 39 once turned back
.proc add_line
step      = ptr1                        ; 8.8 pixels a line
fraction  = ptr2
whole     = ptr2 + 1
leftwards = tmp1                        ; 0 or $FF
end_line  = tmp2
share     = tmp3
list      = tmp4
        sta list
        cpx #VIEW_RIGHT
        bcc :+
        lda screen_x
        cmp #VIEW_RIGHT
        bcc :+
        rts

        ; The top end goes in screen_x and screen_y.
:       cpy screen_y
        bcs :+
        lda list
        eor #ENTERS ^ LEAVES
        sta list
        lda #$FF
        sta turned_back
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
        cmp #GROUND_LINES * 4
        bcc :+
        lda screen_y
        cmp #GROUND_LINES * 4
        lda #GROUND_LINES * 4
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
        lda end_line
        clc
        adc list
        sta end_line
        lda screen_y
        adc list
        tax
        ldy whole
        bit turned_back
        bmi store
        tya
        bcc store_first                 ; always

        ; Until an edge has come down the screen, no line can have been crossed before.
next_first:
        lda fraction
        adc step
        sta fraction
        tya
        adc step + 1
        tay
store_first:
        sta crossings,x
        inx
        cpx end_line
        bcc next_first
        rts

next_line:
        lda fraction
        adc step
        sta fraction
        tya
        adc step + 1
        tay
store:  lda crossings,x
        cmp #NO_CROSSING
        bne crowded
        tya
        sta crossings,x
advance:
        inx
        cpx end_line
        bcc next_line
        rts

        ; Road that wanders up and down to the left of the view would fill the lists, so there two
        ; crossings of opposite kinds cancel.
crowded:
        sta whole
        cpy #VIEW_LEFT - WIDEST_KERB
        bcs sort
        stx share
        txa
        cmp #LEAVES
        bcc :+
        sbc #2 * LEAVES
:       adc #LEAVES
        tax
        lda crossings,x
        cmp #VIEW_LEFT - WIDEST_KERB
        bcs :+
        lda crossings + SECOND,x
        sta crossings,x
        lda #NO_CROSSING
        sta crossings + SECOND,x
:       ldx share
        bcc advance

        ; The first list keeps the leftmost. Of three or more, the second keeps whichever paints
        ; the most road.
sort:
        tya
        cmp whole
        bcs :+
        sta crossings,x
        lda whole
:       cmp crossings + SECOND,x
        bcs further_right
        cpx #LEAVES
        bcc second
        inc crossings + SECOND,x
        beq second                      ; it was NO_CROSSING
        dec crossings + SECOND,x
        bcs advance                     ; always
further_right:
        cpx #LEAVES
        bcc advance
second: sta crossings + SECOND,x
        jmp advance
.endproc

        .segment "ONCE"

; Empties every list.
; In:       nothing
; Out:      crossings
; Clobbers: A, X
; Cycles:   about 2,200
.proc clear_crossings
        lda #NO_CROSSING
        ldx #2 * SECOND
:       sta crossings - 1,x
        dex
        bne :-
        rts
.endproc
