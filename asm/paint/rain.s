; Streaks of rain across the view, in a wet outing.

        .include "scene/view.inc"
        .include "rectangle.inc"
        .import _outing
        .export paint_rain

DROPS      = 4
DROP_LINES = 3

        .bss
drops_left: .res 1
drop:       .res 1

        .code

; The drops follow a sequence of 256, by multiplying by five and adding one.
; In:       outing.weather
; Out:      the buffer
; Clobbers: everything
; Cycles:   12 in the dry, and 1,200 in the wet
.proc paint_rain
        lda _outing + OUTING_WEATHER
        beq done
        lda #DROPS
        sta drops_left
next:   lda drop
        asl a
        asl a
        sec
        adc drop
        sta drop
        sta right_x
        and #31
        clc
        adc #VIEW_LINES - 32 - 2 * DROP_LINES
        sta top_line
        adc #DROP_LINES - 1
        sta bottom_line
        lda #WHITE
        sta ink
        sta other_ink
        lda right_x
        jsr fill_rectangle
        dec drops_left
        bne next
done:   rts
.endproc
