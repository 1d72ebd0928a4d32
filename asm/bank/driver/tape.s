; The replay's tape: src/bank/driver/tape.h. This runs from main memory with interrupts on, so their
; handler must need nothing in the bank.

        .include "loader/system.inc"
        .include "zeropage.inc"
        .import _replay
        .export _tape_write, _tape_read, _tape_has_run_out

BANKS = _replay + REPLAY_BANKS

        .code

; The bits in hand. A 1 marks where they end: above them when writing, and below when reading.
written:           .byte 1
unread:            .byte $80
tape_place:        .addr _replay + REPLAY_BYTES
tape_bank:         .byte 0              ; in replay.banks
_tape_has_run_out: .byte 0

; In:       bit 0 of A
; Out:      tape_has_run_out
; Clobbers: A, X, Y, ptr1
; Cycles:   17, and 90 more for every eighth bit
.proc _tape_write
        lsr a
        rol written
        bcs whole_byte
done:   rts
whole_byte:
        lda _tape_has_run_out
        bne done
        jsr page_in_place
        lda written
        sta (ptr1),y
        lda #1
        sta written
        bne move_on                     ; always
.endproc

; In:       nothing
; Out:      A = the next bit; X = 0
; Clobbers: Y, ptr1
; Cycles:   20, and 90 more for every eighth bit
.proc _tape_read
        asl unread
        bne :+
        jsr page_in_place
        lda (ptr1),y
        sta unread
        jsr move_on
        sec
        rol unread
:       lda #0
        tax
        rol a
        rts
.endproc

; Out: (ptr1),y = the tape's next byte, with its bank paged in. Clobbers A and X.
.proc page_in_place
        lda tape_place
        sta ptr1
        lda tape_place + 1
        sta ptr1 + 1
        ldx tape_bank
        lda BANKS,x
        sta ROM_SELECT
        ldy #0
        rts
.endproc

; Pages the engine's own bank back in, and steps to the tape's next byte. Clobbers A and X.
.proc move_on
        lda KEPT_START + KEPT_BANK
        sta ROM_SELECT
        inc tape_place
        bne done
        inc tape_place + 1
        lda tape_place + 1
        cmp #>BANK_END
        bne done
        set_word tape_place, LATER_TAPE_START
        inc tape_bank
        ldx tape_bank
        lda BANKS,x
        cmp #NO_BANK
        bne done
        sta _tape_has_run_out
done:   rts
.endproc

        .assert * <= BANK_START, lderror, "this code would page itself out"
