; What the replay's cameras tell the picture: src/bank/replay/stand_in.h.

        .include "core/place.inc"
        .include "scene/outside.inc"
        .export _stray_x, _stray_z

        .data
_eye_raised: .byte 0
_stray_car:  .byte $FF                  ; none
_stray_x:    .word 0
_stray_z:    .word 0

.macro add_word amount, word
        clc
    .repeat 2, part
        lda word + part
        adc amount + part
        sta word + part
    .endrepeat
.endmacro

        .code

; In:       the point, stray_x, stray_z
; Out:      the point
; Clobbers: A
; Cycles:   50
.proc move_stray
        add_word _stray_x, point_x
        add_word _stray_z, point_z
        rts
.endproc
