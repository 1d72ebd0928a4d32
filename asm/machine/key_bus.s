; Taking the keyboard's bus, and giving it back.

        .include "system_via.inc"
        .export address_key, free_keyboard

        .code

; Takes the keyboard from its own scan, and reads a key.
; In:       A = the key's number
; Out:      carry set if it is down
; Clobbers: A, X
; Cycles:   28
address_key:
        ldx #$7F
        stx BUS_DIRECTION
        ldx #KEYS_ADDRESSED
        stx LATCH
        sta BUS
        lda BUS
        asl a
        rts

; Hands the keyboard back to its own scan, which frees the bus for the sound chip.
; In:       nothing
; Out:      X = 0
; Clobbers: nothing else
; Cycles:   14
free_keyboard:
        ldx #KEYS_FREE_RUN
        stx LATCH
        ldx #0
        rts
