; Tells the link engine's C how hard pressed the picture is.

        .include "scene/detail.inc"
        .export _road_is_shortened

        .code

; In:       detail
; Out:      A = 1 or 0; X = 0
; Cycles:   17
.proc _road_is_shortened
        lda detail
        cmp #SHED_FAR_ROAD
        ldx #0
        txa
        rol a
        rts
.endproc
