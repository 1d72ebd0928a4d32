; For sim65: a packed program, which unpacks itself and jumps here, to be compared with what it was
; packed from. The exit status is 0 if they are the same.

SIM65_EXIT = $FFF9
CHECK      = $0200                      ; pack.sh starts each program with a jump to this
PACKED     = $8000                      ; and links it for this
PROGRAM    = PACKED + $100

original = $10
unpacked = $12

        .byte "sim65", 2, 0, 0          ; version, processor, the C stack's pointer
        .word CHECK, PACKED             ; where the rest loads, and starts

        .org CHECK
        lda #<first
        sta original
        lda #>first
        sta original + 1
        ldy #<PROGRAM
        sty unpacked
        lda #>PROGRAM
        sta unpacked + 1
next:   lda (original),y
        eor (unpacked),y
        bne done
        inc unpacked
        bne :+
        inc unpacked + 1
:       inc original
        bne :+
        inc original + 1
:       lda original
        cmp #<last
        bne next
        lda original + 1
        eor #>last
        bne next
done:   jmp SIM65_EXIT

first:  .incbin "program"
last:   .res PACKED - *
        .incbin "program.packed"
