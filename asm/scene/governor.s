; Holds the frame rate, by shedding detail when pictures cost too much. It sheds at once, and
; restores a level only after a run of easy pictures.

        .include "detail.inc"

HARD_PICTURE  = COST_BUDGET + 2
EASY_PICTURE  = COST_BUDGET - 5
EASY_PICTURES = 4
LEVEL_WORTH   = 4                       ; about what a level saves

        .zeropage
detail:       .res 1
picture_cost: .res 1

        .bss
easy_pictures: .res 1

        .code

; In:       A = what the last picture cost
; Out:      picture_cost, detail
; Clobbers: A, X
; Cycles:   about 35
.proc judge_last_picture
        sta picture_cost
        ldx detail
        cmp #EASY_PICTURE
        bcc easy
        sbc #HARD_PICTURE
shed:   bcc judged
        cpx #LEAST_DETAIL
        bcs judged
        inx
        sbc #LEVEL_WORTH - 1
        jmp shed

easy:   txa
        beq judged
        dec easy_pictures
        bpl done
        dex
judged: stx detail
        lda #EASY_PICTURES - 1
        sta easy_pictures
done:   rts
.endproc
