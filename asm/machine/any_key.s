; Whether anyone is there, which ends the demonstration.

        .include "system_via.inc"
        .export _keyboard_forget, _anything_touched
        .import address_key, free_keyboard, _joystick_buttons

SHIFT_KEY = $00
CTRL_KEY  = $01

        .segment "ONCE"

; Forgets the keys that were pressed in the menus.
; In:       nothing
; Out:      nothing
; Clobbers: A, X
; Cycles:   26
.proc _keyboard_forget
        jsr free_keyboard
        lda #KEY_FLAG
        sta INTERRUPT_FLAGS
        rts
.endproc

        .code

; The keyboard's own scan flags every key but SHIFT and CTRL.
; In:       nothing
; Out:      A = non-zero if a key has been down, or a joystick's switch is; X = 0
; Clobbers: Y
; Cycles:   about 100
.proc _anything_touched
        lda #SHIFT_KEY
        jsr address_key
        bcs :+
        lda #CTRL_KEY
        jsr address_key
:       lda INTERRUPT_FLAGS
        and #KEY_FLAG
        adc #0
        bne :+
        jsr _joystick_buttons
:       jmp free_keyboard
.endproc
