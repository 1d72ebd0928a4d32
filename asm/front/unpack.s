; A packed program, and the code that unpacks it in place and runs it. Unpacking takes less than half
; the time that loading the bytes saved would. tools/front/pack.c describes the format.
;
; The file loads one page below the program. The build gives PROGRAM_LENGTH, and a folder that holds
; the packed bytes.

        .include "system.inc"

HEAD_START    = 16
BLOCK         = 128
MIN_REPEAT    = 2
MANY_LITERALS = %00000111
LONG_REPEAT   = %00111000
FAR_REPEAT    = %11000000

; Each points at the next byte to read or write, and moves down.
packed   = $00
unpacked = $02
repeated = $04
count    = $06

; Moves a pointer down by `count`. Clobbers A.
.macro step_back pointer
        lda pointer
        sec
        sbc count
        sta pointer
        bcs :+
        dec pointer + 1
:
.endmacro

; Copies Y bytes from above `source` to above `unpacked`, the highest first. Clobbers A; Y ends as 0.
.macro copy_from source
:       lda (source),y
        sta (unpacked),y
        dey
        bne :-
.endmacro

; Copies A literals. Clobbers A; Y ends as 0.
.macro copy_literals
        sta count
        tay
        step_back packed
        step_back unpacked
        copy_from packed
.endmacro

        .code

; X holds the token, and Y is 0 between copies. Never returns. About 35 cycles a byte written.
.proc unpack
        set_word packed, packed_end - 1
        set_word unpacked, program + PROGRAM_LENGTH - 1
        ldy #0
        beq step

blocks: jsr next_byte
        tax
block:  lda #BLOCK
        copy_literals
        dex
        bne block

step:   jsr next_byte
        tax
        and #MANY_LITERALS
        beq repeat
        cmp #MANY_LITERALS
        bne literals
        jsr next_byte
        tay
        beq blocks
literals:
        copy_literals

repeat: txa
        and #LONG_REPEAT
        cmp #LONG_REPEAT
        beq long
        lsr a
        lsr a
        lsr a
        adc #MIN_REPEAT
        bne counted
long:   jsr next_byte
        cmp #0
        bne counted
        jmp program
counted:
        sta count
        step_back unpacked

        txa
        cmp #FAR_REPEAT
        bcs far
        asl a
        rol a
        rol a
        and #%11
        bpl high
far:    jsr next_byte
high:   tax
        jsr next_byte
        clc
        adc unpacked
        sta repeated
        txa
        adc unpacked + 1
        sta repeated + 1
        ldy count
        copy_from repeated
        beq step
.endproc

; In: Y = 0. Out: A = the next packed byte. 23 cycles.
.proc next_byte
        lda (packed),y
        cpy packed
        bne :+
        dec packed + 1
:       dec packed
        rts
.endproc

program = unpack + $100
        .assert * <= program - HEAD_START, lderror, "the program would overtake the packed bytes"

        .incbin "packed"
packed_end:
