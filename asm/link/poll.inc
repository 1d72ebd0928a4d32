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

.macro end_interrupt
        ldx saved_x
        lda IRQ_SAVED_A
        rti
.endmacro

; The end of an interrupt, which takes a byte from the chip or, failing that, gives it one. It must come
; more often than bytes can, which is every 1,042 microseconds. Its counts are operands, for speed.
; In:       the buffers; saved_x, which the including file supplies
; Out:      the buffers
; Clobbers: nothing
; Cycles:   26 with nothing to do, and at most 47
.macro poll_port
        .local send, receive, store, done
        lda ACIA_STATUS
        lsr a
        bcs receive
_serial_out_next = * + 1
        ldx #0
_serial_out_end = * + 1
        cpx #0
        bcc send
done:   end_interrupt

send:   lsr a
        bcc done
        lda _serial_out,x
        sta ACIA_DATA
        inc _serial_out_next
        end_interrupt

receive:
        lda ACIA_DATA
_serial_in_next = * + 1
        ldx #0
        sta _serial_in,x
        dex
        bpl store
        ldx #SERIAL_IN_BYTES - 1
store:  stx _serial_in_next
        end_interrupt
.endmacro

.macro reserve_buffers
_serial_in:  .res SERIAL_IN_BYTES
_serial_out: .res SERIAL_OUT_BYTES
.endmacro
