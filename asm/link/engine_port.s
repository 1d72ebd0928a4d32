; The RS423 port while driving. src/race/link/port.h declares these.
;
; An interrupt from the chip could come just before one of the display's, and put a palette change in
; the middle of a line. So the system VIA's timer polls it, on every 13th line and at the very point in
; the line where the display's interrupts fall. If both come the display's goes first, and a poll is
; over before the next line's could come.

        .include "poll.inc"
        .include "machine/palette.inc"
        .export _port_prepare, _port_open, _port_close, table_low, table_high
        .import other_interrupt, vsync_taken, make_crc_tables
        .importzp saved_x

POLL_LINES = 13                         ; a field has 24 of these
FIRST_LINE = 7                          ; from vsync: clear of the interrupts that change several colours
LATE_START = 14                         ; microseconds after video.s starts its timer
FIRST_POLL = FIRST_LINE * LINE_TIME + SPLIT_PHASE - LATE_START
POLL_GAP   = POLL_LINES * LINE_TIME - RELOAD_TIME

OS_CLOCK_GAP = 10000 - RELOAD_TIME
OPCODE_JSR   = $20

.macro set_latch count
        lda #<(count)
        sta SYSTEM_VIA + VIA_T1_LATCH_LOW
        lda #>(count)
        sta SYSTEM_VIA + VIA_T1_LATCH_HIGH
.endmacro

.macro set_address place, routine
        lda #<routine
        sta place
        lda #>routine
        sta place + 1
.endmacro

        .segment "BUFFERS"
table_low:  .res 256
table_high: .res 256

        .bss
        reserve_buffers

        .code

poll:   bit SYSTEM_VIA + VIA_T1_LOW     ; clears the flag
        poll_port

; Starts the timer afresh at each vsync, since MAME's takes a microsecond longer than the chip's to
; reload.
; In:       A = the vsync's flag
; Clobbers: A
; Cycles:   40
.proc start_polls
        sta SYSTEM_VIA + VIA_IFR
        lda #<FIRST_POLL
        sta SYSTEM_VIA + VIA_T1_LOW
        lda #>FIRST_POLL
        sta SYSTEM_VIA + VIA_T1_HIGH
        set_latch POLL_GAP
        rts
.endproc

; Clobbers A; 12 cycles.
.proc _port_open
        lda #ENABLE | TIMER_FLAG
        sta SYSTEM_VIA + VIA_IER
        rts
.endproc

; Gives the operating system its clock back. Clobbers A; 18 cycles.
.proc _port_close
        set_latch OS_CLOCK_GAP
        rts
.endproc

        .segment "ONCE"

; In:       interrupts off
; Out:      the chip, the CRC's tables, and both calls from the display's interrupt
; Clobbers: A, X, Y, tmp1
; Cycles:   about 35,000
.proc _port_prepare
        open_port
        set_address other_interrupt, poll
        lda #OPCODE_JSR
        sta vsync_taken
        set_address vsync_taken + 1, start_polls
        jmp make_crc_tables
.endproc
