; The sound chip.

        .include "sound_chip.inc"
        .include "system_via.inc"
        .importzp ptr1, tmp1

SET_LEVEL = $10

        .zeropage
muffling: .res 1

period = ptr1

        .code

; Gives the engine's channel a period of 47 * 1,024 / revs. The buzz sounds at 1/15 of its clock,
; so a clock of 17/64 of that period puts it two octaves lower, with a slow beat.
; In:       A = revs, 48 or more
; Out:      nothing
; Clobbers: A, X, Y, ptr1, tmp1
; Cycles:   590
.proc tune_engine
revs = tmp1
        sta revs
        lda #$40                        ; a marker, which carries out after ten bits of quotient
        sta period
        lda #0
        sta period + 1
        lda #47
divide: asl a
        bcs subtract
        cmp revs
        bcc :+
subtract:
        sbc revs
        sec
:       rol period
        rol period + 1
        bcc divide

        ldx #ENGINE_CHANNEL
        jsr write_period
        txa
        clc
        adc period
        bcc :+
        inc period + 1
:       lsr period + 1
        ror a
        lsr period + 1
        ror a
        sta period
        ldx #CLOCK_CHANNEL
        bne write_period                ; always
.endproc

; Tunes the effects' channel.
; In:       A = the period, and X its high byte
; Out:      nothing
; Clobbers: A, X, Y, ptr1
; Cycles:   165
tune_effect:
        sta period
        stx period + 1
        ldx #EFFECT_CHANNEL
        ; Falls through.

; Sends a period to the chip, as its low 4 bits and then its high 6.
; In:       period; X = the channel
; Out:      X = period / 16
; Clobbers: A, Y
; Cycles:   135
write_period:
        txa
        eor period
        and #$F0
        eor period
        jsr sound_write
        lda period
        and #$F0
        ora period + 1
    .repeat 4                           ; swaps the two halves
        cmp #$80
        rol a
    .endrepeat
        tax
        bpl sound_write                ; always

; In:       A = a channel plus a level, to which muffling is added
; Out:      X = what A was
; Clobbers: A, Y
; Cycles:   65
.proc set_level
        tax
        clc
        adc muffling
        eor #SET_LEVEL
        bit level_bit
        bne sound_write
        txa                             ; the sum carried out of the level's four bits
        ora #SET_LEVEL | SILENT
        ; Falls through.
.endproc

; Sends a byte to the chip, which needs its strobe held for 8 microseconds: here it is 11.
; In:       A = the byte
; Out:      nothing
; Clobbers: A, Y
; Cycles:   44, and 4 to 8 more for the 1 MHz bus
.proc sound_write
        ldy #$FF
        sty BUS_DIRECTION
        sta BUS
        iny
        .assert SOUND_STROBE_ON = 0, error
        sty LATCH
        ldy #3
:       dey
        bne :-
        lda #SOUND_STROBE_OFF
        sta LATCH
        rts
.endproc

        .rodata
level_bit:
        .byte SET_LEVEL
