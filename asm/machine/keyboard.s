; The driving keys.

        .include "layout.inc"
        .include "system_via.inc"

        .export _keyboard_scan
        .import _outing, address_key, free_keyboard
        .importzp _input_keys

KEYS       = _outing + OUTING_KEYS
ESCAPE_KEY = $70

        .code

; Shifts the state of key X of outing.keys into A, and counts X down.
.macro shift_key_in
        ldy KEYS,x
        sty BUS
        ldy BUS
        cpy #$80
        rol a
        dex
.endmacro

; Reads all the keys: ESCAPE, and then outing.keys from last to first.
; In:       outing.keys
; Out:      input_keys; A = the COMMAND_ bits; X = 0
; Clobbers: Y
; Cycles:   280
.proc _keyboard_scan
        lda #ESCAPE_KEY
        jsr address_key
        lda #0
        rol a
        ldx #DRIVING_KEYS - 1
:       shift_key_in
        cpx #8
        bcs :-
        pha
:       shift_key_in
        bpl :-
        sta _input_keys
        pla
        jmp free_keyboard
.endproc
