; The RS423 port under the operating system, whose own buffers are where the loader lives.
; src/front/link/port.h declares these.

        .include "link/poll.inc"
        .export _lobby_port_open, _lobby_port_close, _load_circuit_file
        .import _disc_load, stamp, table_low, table_high

OSBYTE         = $FFF4
SET_ACIA_MASK  = 232                    ; of the chip's flags that the operating system acts on
T1_FREE_RUN    = $40

; In microseconds. The operating system's interrupts can put a poll off by several times this.
POLL_GAP = 300

        .segment "LOBBY_BSS"
        reserve_buffers
saved_x: .res 1

        .segment "LOBBY_CODE"

; Comes before the operating system's handler. Clobbers nothing; at most 65 cycles.
interrupt:
        bit USER_VIA + VIA_IFR
        bvs ours
old_handler = * + 1
        jmp $FFFF
ours:   bit USER_VIA + VIA_T1_LOW       ; clears the flag
        stx saved_x
        poll_port

; In: X = the mask. Leaves interrupts off, and clobbers A, X and Y.
.proc set_acia_mask
        lda #SET_ACIA_MASK
        ldy #0
        jsr OSBYTE
        sei
        rts
.endproc

; Clobbers A, X and Y.
.proc _lobby_port_open
        ldx #0
        jsr set_acia_mask
        open_port
        lda IRQ1V
        sta old_handler
        lda IRQ1V + 1
        sta old_handler + 1
        lda #<interrupt
        sta IRQ1V
        lda #>interrupt
        sta IRQ1V + 1
        lda USER_VIA + VIA_ACR
        and #$3F
        ora #T1_FREE_RUN
        sta USER_VIA + VIA_ACR
        lda #<POLL_GAP
        sta USER_VIA + VIA_T1_LOW
        lda #>POLL_GAP
        sta USER_VIA + VIA_T1_HIGH
        lda #ENABLE | TIMER_FLAG
        sta USER_VIA + VIA_IER
        cli
        rts
.endproc

; Clobbers A, X and Y.
.proc _lobby_port_close
        lda #ACIA_RESET
        sta ACIA_CONTROL
        ldx #$FF
        jsr set_acia_mask
        lda #TIMER_FLAG
        sta USER_VIA + VIA_IER
        lda old_handler
        sta IRQ1V
        lda old_handler + 1
        sta IRQ1V + 1
        cli
        rts
.endproc

; disc_load, for a file whose seal is the checksum in A and X and not the build's stamp.
.proc _load_circuit_file
        tay
        lda stamp
        pha
        lda stamp + 1
        pha
        sty stamp
        stx stamp + 1
        jsr _disc_load
        tay
        pla
        sta stamp + 1
        pla
        sta stamp
        tya
        rts
.endproc
