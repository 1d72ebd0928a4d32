; Checks a packed file, and unpacks it over itself from the top down. docs/loader.md has the format.

        .include "layout.inc"
        .include "zeropage.inc"
        .include "disc.inc"
        .export check_and_unpack, _disc_file, stamp
        .import crc_of_block

; The first three point at the next byte to read or write, and move down.
packed   = ptr1
unpacked = ptr2
repeated = ptr3
origin   = ptr4                 ; the byte below the file
count    = tmp1

; A token's fields, when all ones.
MANY_LITERALS = %00000111
LONG_REPEAT   = %00111000
FAR_REPEAT    = %11000000
MIN_REPEAT    = 2

; In: Y = 0. Out: A = the next packed byte.
.macro take_byte
        lda (packed),y
        cpy packed
        bne :+
        dec packed + 1
:       dec packed
.endmacro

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

        .segment "LOW"

_disc_file:
        .tag File
stamp:  .res 2                  ; the CRC that a sound file has

; In:       disc_file, already loaded; stamp
; Out:      A = DISC_DAMAGED or 0; X = 0; disc_file's length is that of the unpacked bytes
; Clobbers: Y, and cc65's scratch bytes
; Cycles:   24 for each packed byte, and about 32 for each byte written
.proc check_and_unpack
        ldx #1
:       lda _disc_file + File::address,x
        sta ptr1,x
        sta origin,x
        lda _disc_file + File::length,x
        sta ptr2,x
        dex
        bpl :-
        jsr crc_of_block
        cpx stamp + 1
        bne damaged
        eor stamp
        beq unpack
damaged:
        lda #DISC_DAMAGED
        ldx #0
        rts
.endproc

; In: A = 0. Y stays 0 between copies.
.proc unpack
        tay
        cpy origin
        bne :+
        dec origin + 1
:       dec origin
        lda _disc_file + File::length
        ldx _disc_file + File::length + 1
        jsr point_unpacked
        sta packed + 1
        lda unpacked
        sta packed
        jsr read_word           ; the seal
        jsr read_word
        sta _disc_file + File::length
        stx _disc_file + File::length + 1
jumped: jsr point_unpacked
        bne step                ; always: nothing is unpacked into zero page

nearly_caught_up:
        lda unpacked + 1
        eor packed + 1
        bne token
        tax
        rts

long:   jsr read_byte
        cmp #0
        bne counted
        jsr read_word
        jmp jumped

far:    jsr read_byte
        jmp high

many:   jsr read_byte
        jmp literals

step:   lda unpacked
        cmp packed
        beq nearly_caught_up
token:  take_byte
        tax
        and #MANY_LITERALS
        beq repeat
        cmp #MANY_LITERALS
        beq many
literals:
        sta count
        tay
        step_back packed
        step_back unpacked
        copy_from packed

repeat: txa
        and #LONG_REPEAT
        cmp #LONG_REPEAT
        beq long
        lsr a
        lsr a
        lsr a
        adc #MIN_REPEAT
counted:
        sta count
        txa
        cmp #FAR_REPEAT
        bcs far
        asl a
        rol a
        rol a
        and #%11
high:   tax
        step_back unpacked
        take_byte
        clc
        adc unpacked
        sta repeated
        txa
        adc unpacked + 1
        and #>(RAM_END - 1)     ; a distance wraps round, to reach lower addresses
        sta repeated + 1
        ldy count
        copy_from repeated
        beq step
.endproc

; In: A and X = an offset in the file. Out: unpacked = the byte below it; A = its high byte.
.proc point_unpacked
        clc
        adc origin
        sta unpacked
        txa
        adc origin + 1
        sta unpacked + 1
        rts
.endproc

; In: Y = 0. Out: A = the low byte, X = the high.
.proc read_word
        jsr read_byte
        tax
        ; Falls through.
.endproc

; In: Y = 0. Out: A = the next packed byte. 28 cycles.
.proc read_byte
        take_byte
        rts
.endproc
