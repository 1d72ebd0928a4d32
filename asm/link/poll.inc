; The RS423 port, for the engine and for the menus. src/link/serial.h describes the buffers.

        .include "layout.inc"
        .include "machine/hardware.inc"
        .export _serial_in, _serial_in_next, _serial_out, _serial_out_next, _serial_out_end
        .export _crc_table_low := table_low, _crc_table_high := table_high

ACIA_STATUS = ACIA_CONTROL
ACIA_DATA   = ACIA_CONTROL + 1
SERIAL_ULA  = $FE10

ACIA_8N1     = $16                      ; clock / 64, RTS on, and no interrupts
RS423_AT_9600 = $64

TIMER_FLAG = $40
ENABLE     = $80

; Clobbers A.
.macro open_port
        lda #ACIA_RESET
        sta ACIA_CONTROL
        lda #RS423_AT_9600
        sta SERIAL_ULA
        lda #ACIA_8N1
        sta ACIA_CONTROL
.endmacro

; A routine that takes a byte from the chip or, failing that, gives it one. It must be called more
; often than bytes can come, which is every 1,042 microseconds. Its counts are operands, for speed.
; In:       the buffers
; Out:      the same
; Clobbers: A, X
; Cycles:   at most 39
.macro poll_port
        .local send, store, done
        lda ACIA_STATUS
        lsr a
        bcc send
        lda ACIA_DATA
_serial_in_next = * + 1
        ldx #0
        sta _serial_in,x
        dex
        bpl store
        ldx #SERIAL_IN_BYTES - 1
store:  stx _serial_in_next
done:   rts

send:   lsr a
        bcc done
_serial_out_next = * + 1
        ldx #0
_serial_out_end = * + 1
        cpx #0
        bcs done
        lda _serial_out,x
        sta ACIA_DATA
        inc _serial_out_next
        rts
.endmacro

.macro reserve_buffers
_serial_in:  .res SERIAL_IN_BYTES
_serial_out: .res SERIAL_OUT_BYTES
.endmacro
