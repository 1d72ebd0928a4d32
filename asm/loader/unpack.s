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
distance = ptr4
origin   = sreg                 ; the byte below the file
bits     = tmp1                 ; those not yet read, and then a 1
count    = tmp2

; Reads a bit into the carry. Clobbers X. 8 cycles, and 34 more once in eight.
.macro read_bit
        asl bits
        bne :+
        jsr refill
:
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
; Cycles:   24 for each packed byte, and about 60 for each byte written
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
        lda #$80
        sta bits
        jsr read_word           ; the seal
        jsr read_word
        sta _disc_file + File::length
        stx _disc_file + File::length + 1
jumped: jsr point_unpacked
        bne step                ; always: nothing is unpacked into zero page
jump:   jsr read_word
        jmp jumped

nearly_caught_up:
        lda unpacked + 1
        eor packed + 1
        bne not_caught_up
        tax
        rts

same_distance:
        jsr read_count
        bcc repeat              ; always

new_distance:
        jsr read_count
        bcs jump
        adc #1
        sta count
        eor #2
        beq near
        jsr read_count
        sbc #0                  ; less 1
near:   sta distance + 1
        jsr read_byte
        sta distance
        lda count

repeat: sta count
        tay
        step_back unpacked
        clc
        adc distance
        sta repeated
        lda unpacked + 1
        adc distance + 1
        and #>(RAM_END - 1)
        sta repeated + 1
        copy_from repeated

step:   lda unpacked
        cmp packed
        beq nearly_caught_up
not_caught_up:
        read_bit
        bcc new_distance
        jsr read_count
        sta count
        tay
        step_back packed
        step_back unpacked
        copy_from packed
        read_bit
        bcs same_distance
        bcc new_distance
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

; Out: A = 1 to 255, or carry set for 256. Clobbers X. 25 cycles, and 23 for each doubling.
.proc read_count
        lda #1
more:   read_bit
        bcc done
        read_bit
        rol a
        bcc more
done:   rts
.endproc

; In: carry set, Y = 0. Out: carry = the first bit of the next byte, and `bits` the rest. Clobbers X.
.proc refill
        tax
        lda (packed),y
        rol a
        sta bits
        lda packed
        bne :+
        dec packed + 1
:       dec packed
        txa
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
        lda (packed),y
        cpy packed
        bne :+
        dec packed + 1
:       dec packed
        rts
.endproc
