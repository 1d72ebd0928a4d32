; The display: MODE 5 with two view buffers, and the interrupts that flip them, count fields and
; change the palette down the screen. docs/architecture.md draws the layout.
;
; Every field restarts the timer from vsync. It then runs free, each interrupt setting the gap
; after the next, so that a late one does not delay the rest.

        .include "hardware.inc"
        .include "scene/view.inc"
        .export video_prepare, _video_start, video_stop
        .export _clock_resync, wait_for_buffer, show_buffer
        .exportzp _fields, _fields_simulated, _frames_shown, buffer_page

SKY_ROWS       = 13                     ; of code and data, hidden by an all-blue palette
DISPLAYED_ROWS = 32
VSYNC_ROW      = 34
TOTAL_ROWS     = 39

; The first line in each palette, from the top of the view.
VIEW_SPLIT      = 1
DASHBOARD_SPLIT = VIEW_LINES + 10
BOTTOM_SPLIT    = VIEW_LINES + 47

; Timer counts, in microseconds. SPLIT_PHASE puts the horizon's writes in the horizontal blanking.
LINE_TIME    = 64
RELOAD_TIME  = 2
SPLIT_PHASE  = 50
VSYNC_TO_TOP = (TOTAL_ROWS - VSYNC_ROW + SKY_ROWS) * 8 - 4
FIRST_GAP    = (VSYNC_TO_TOP + VIEW_SPLIT) * LINE_TIME + SPLIT_PHASE

VSYNC_FLAG  = $02
TIMER_FLAG  = $40
ENABLE      = $80
T1_FREE_RUN = $40                       ; and no output on the user port

; A palette byte is the first of a colour's four entries, and the inverse of what it shows.
COLOUR_0 = $00
COLOUR_1 = $20
COLOUR_2 = $80
COLOUR_3 = $A0
SHOWS_BLACK  = 7
SHOWS_RED    = 6
SHOWS_GREEN  = 5
SHOWS_YELLOW = 4
SHOWS_BLUE   = 3
SHOWS_WHITE  = 0
END_OF_PALETTE = 0

CRTC_START_HIGH = 12
BUFFER_DISTANCE = VIEW_B - VIEW_A
START_A = (VIEW_A - SKY_ROWS * ROW_BYTES) / 8

        .zeropage
_fields:           .res 1
_fields_simulated: .res 1
_frames_shown:     .res 1
buffer_page:       .res 1               ; high byte of the buffer to paint
next_split:        .res 1               ; index into splits
flip_field:        .res 1               ; when the picture on display first showed
waiting_start:     .res 1               ; CRTC address of a finished picture, or 0

        .bss
waiting_gaps: .res 4                    ; that picture's two gaps, either side of its horizon

        .data
; At each interrupt: the colours that change, then the gap between the next two interrupts.
splits:
        .byte COLOUR_0 | SHOWS_BLUE, COLOUR_1 | SHOWS_BLUE, COLOUR_2 | SHOWS_BLUE
        .byte COLOUR_3 | SHOWS_BLUE, END_OF_PALETTE
sky_gap:
        .word 0
        .byte COLOUR_0 | SHOWS_BLACK, COLOUR_1 | SHOWS_RED, COLOUR_2 | SHOWS_WHITE, END_OF_PALETTE
ground_gap:
        .word 0
        .byte COLOUR_3 | SHOWS_GREEN, END_OF_PALETTE
        .word (BOTTOM_SPLIT - DASHBOARD_SPLIT) * LINE_TIME - RELOAD_TIME
        .byte COLOUR_3 | SHOWS_YELLOW, END_OF_PALETTE
        .word $FFFF
PAST_VIEW = * - splits
        .byte COLOUR_1 | SHOWS_BLACK, COLOUR_2 | SHOWS_BLACK, COLOUR_3 | SHOWS_BLACK, END_OF_PALETTE
        .word $FFFF

        .code

; Handles vsync and the timer.
; In:       IRQ_SAVED_A
; Out:      the palette; at vsync, fields and perhaps the flip
; Clobbers: nothing
; Cycles:   about 1,100 a field in all
.proc interrupt
        txa
        pha
        ldx next_split
        bit USER_VIA + VIA_IFR
        bvs split

        lda #<FIRST_GAP
        sta USER_VIA + VIA_T1_LOW
        lda #>FIRST_GAP
        sta USER_VIA + VIA_T1_HIGH
        lda #VSYNC_FLAG
        sta SYSTEM_VIA + VIA_IFR

        ; A picture stays up for at least two fields, which keeps the pace even.
        lda _fields
        inc _fields
        cmp flip_field
        beq sky
        lda waiting_start
        beq sky
        sta CRTC_VALUE
        inc _frames_shown
        lda _fields
        sta flip_field
        ldx #1
copy_gaps:
        lda waiting_gaps,x
        sta sky_gap,x
        lda waiting_gaps + 2,x
        sta ground_gap,x
        dex
        bpl copy_gaps
        inx
        stx waiting_start
sky:
        ldx #0

split:
        lda splits,x
next_colour:
        sta ULA_PALETTE
        eor #$10
        sta ULA_PALETTE
        eor #$40
        sta ULA_PALETTE
        eor #$10
        sta ULA_PALETTE
        inx
        lda splits,x
        bne next_colour

        lda splits + 1,x
        sta USER_VIA + VIA_T1_LATCH_LOW
        lda splits + 2,x
        sta USER_VIA + VIA_T1_LATCH_HIGH
        bit USER_VIA + VIA_T1_LOW       ; clears the flag
        inx
        inx
        inx
        stx next_split
        pla
        tax
        lda IRQ_SAVED_A
        rti
.endproc

; Waits until the buffer at buffer_page will not be displayed again: either the flip has
; happened, or the beam has left the view and the next vsync will flip.
; In:       nothing
; Out:      nothing
; Clobbers: A
; Cycles:   12, and the wait
.proc wait_for_buffer
        lda waiting_start
        beq free
        lda _fields
        cmp flip_field
        beq wait_for_buffer
        lda next_split
        cmp #PAST_VIEW
        bcc wait_for_buffer
free:
        rts
.endproc

; Asks for the painted buffer to be displayed, and turns to the other.
; In:       A = the picture's first line of ground
; Out:      buffer_page
; Clobbers: A, X
; Cycles:   about 110
.proc show_buffer
:       ldx waiting_start
        bne :-
        pha
        sec
        sbc #VIEW_SPLIT
        jsr set_gap
        pla
        eor #$FF
        sec
        adc #DASHBOARD_SPLIT
        ldx #2
        jsr set_gap

        lda buffer_page
        ldx #>START_A
        eor #>BUFFER_DISTANCE
        sta buffer_page
        cmp #>VIEW_B
        beq :+
        ldx #>(START_A + BUFFER_DISTANCE / 8)
:       stx waiting_start
        rts

; The count for A lines: (A - 1) * 64 + 62.
set_gap:
        sec
        sbc #1
        lsr a
        sta waiting_gaps + 1,x
        lda #<((LINE_TIME - RELOAD_TIME) * 4)
        ror a
        lsr waiting_gaps + 1,x
        ror a
        sta waiting_gaps,x
        rts
.endproc

; See src/race/machine/video.h. 12 cycles; clobbers A.
.proc _clock_resync
        lda _fields
        sta _fields_simulated
        rts
.endproc

; Gives up the interrupts, and leaves nothing to show while the loader sets up MODE 7.
; In:       nothing
; Out:      interrupts off, a black palette, a blank MODE 7 screen
; Clobbers: A, X
; Cycles:   about 6,600
.proc video_stop
        sei
        jsr disable_interrupts
        jsr blacken
        ldx #0
        txa
:   .repeat 4, page
        sta MODE_7_START + page * 256,x
    .endrepeat
        inx
        bne :-
        rts
.endproc

; Disables every source in both VIAs. Clobbers A; 16 cycles.
.proc disable_interrupts
        lda #ALL_INTERRUPTS
        sta SYSTEM_VIA + VIA_IER
        sta USER_VIA + VIA_IER
        rts
.endproc

; Makes all sixteen palette entries black. Clobbers A; 150 cycles.
.proc blacken
        lda #SHOWS_BLACK
        clc
:       sta ULA_PALETTE
        adc #$10
        bcc :-
        rts
.endproc

        .segment "ONCE"

ULA_MODE_5     = $C4
WRAP_8K_FIRST  = 12                     ; two bits of the addressable latch
WRAP_8K_SECOND = 5

crtc_values:
        .byte 63, VIEW_COLUMNS, 49, $24, TOTAL_ROWS - 1, 0, DISPLAYED_ROWS, VSYNC_ROW
        .byte 0, 7, $20, 0, >START_A, <START_A  ; no interlace, no cursor
CRTC_REGISTERS = * - crtc_values

; Sets up a black screen of the right shape. The first picture goes in view B, since A holds this.
; In:       nothing
; Out:      buffer_page
; Clobbers: A, X
; Cycles:   about 450
.proc video_prepare
        jsr blacken
        lda #ULA_MODE_5
        sta ULA_CONTROL

        ldx #CRTC_REGISTERS - 1
next_register:
        stx CRTC_REGISTER
        lda crtc_values,x
        sta CRTC_VALUE
        dex
        bpl next_register
        lda #CRTC_START_HIGH            ; stays selected for the flips
        sta CRTC_REGISTER

        lda #WRAP_8K_FIRST
        sta SYSTEM_VIA + VIA_PORT_B
        lda #WRAP_8K_SECOND
        sta SYSTEM_VIA + VIA_PORT_B
        lda #>VIEW_B
        sta buffer_page
        rts
.endproc

; See src/race/machine/video.h. Clobbers A; takes up to a field.
.proc _video_start
        jsr disable_interrupts
        lda #<interrupt
        sta IRQ1V
        lda #>interrupt
        sta IRQ1V + 1
        lda USER_VIA + VIA_ACR
        and #$3F
        ora #T1_FREE_RUN
        sta USER_VIA + VIA_ACR
        dec flip_field                  ; lets the first vsync flip

        ; The first interrupt must be a vsync: the timer's count is longer than a field.
        lda #$FF
        sta USER_VIA + VIA_T1_HIGH
        lda #VSYNC_FLAG
        sta SYSTEM_VIA + VIA_IFR
        lda #ENABLE | VSYNC_FLAG
        sta SYSTEM_VIA + VIA_IER
        lda #ENABLE | TIMER_FLAG
        sta USER_VIA + VIA_IER
        cli
        rts
.endproc
