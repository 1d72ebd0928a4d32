; The display: MODE 5 with two view buffers, and the interrupts that flip them, count fields and
; change the palette down the screen. docs/architecture.md draws the layout.
;
; Every field restarts the timer from vsync. It then runs free, each interrupt setting the gap
; after the next, so that a late one does not delay the rest.

        .include "hardware.inc"
        .include "scene/view.inc"
        .include "scene/detail.inc"
        .include "palette.inc"
        .export video_prepare, _video_start, _video_stop, other_interrupt, vsync_taken
        .export _clock_resync, _wait_for_frame, wait_for_buffer, show_buffer
        .exportzp _fields, _fields_due, _fields_simulated, buffer_page, saved_x
        .importzp _frames_shown

SKY_ROWS       = 20 - VIEW_LINES / 8    ; of code and data, hidden by a palette of one colour
DISPLAYED_ROWS = 32
VSYNC_ROW      = 34
TOTAL_ROWS     = 39

; In microseconds.
VSYNC_TO_TOP = (TOTAL_ROWS - VSYNC_ROW + SKY_ROWS) * 8 - 4
FIRST_GAP    = (VSYNC_TO_TOP + VIEW_SPLIT) * LINE_TIME + SPLIT_PHASE

VSYNC_FLAG  = $02
TIMER_FLAG  = $40
ENABLE      = $80
T1_FREE_RUN = $40                       ; and no output on the user port

CRTC_START_HIGH = 12
BUFFER_DISTANCE = VIEW_B - VIEW_A
START_A = (VIEW_A - SKY_ROWS * ROW_BYTES) / 8

PICTURE_GAPS = 4

        .zeropage
_fields:           .res 1
_fields_due:       .res 1
_fields_simulated: .res 1
buffer_page:       .res 1               ; high byte of the buffer to paint
next_split:        .res 1               ; index into split_colours
saved_x:           .res 1               ; during an interrupt
flip_field:        .res 1               ; when the picture on display first showed
waiting_start:     .res 1               ; CRTC address of a finished picture, or 0

        .bss
; That picture's gaps, from the view's first line down to the dashboard.
waiting_low:  .res PICTURE_GAPS
waiting_high: .res PICTURE_GAPS
horizon:      .res 1                    ; that they were worked out for
gaps_are_new: .res 1
cost:         .res 1                    ; of the picture in hand, so far

        .rodata
gap_entries:
        .byte TOP_ENTRY, VIEW_ENTRY, MIDDLE_SKY_ENTRY, LOW_SKY_ENTRY

        .code

; Handles the timer and vsync. Anything else goes to other_interrupt.
; In:       IRQ_SAVED_A
; Out:      the palette; at vsync, fields and perhaps the flip
; Clobbers: nothing
; Cycles:   about 1,250 a field in all
.proc interrupt
        stx saved_x
        ldx next_split
        bit USER_VIA + VIA_IFR
        bvs split
        lda #VSYNC_FLAG
        and SYSTEM_VIA + VIA_IFR
        beq not_ours

        ldx #<FIRST_GAP
        stx USER_VIA + VIA_T1_LOW
        ldx #>FIRST_GAP
        stx USER_VIA + VIA_T1_HIGH
::vsync_taken = *                       ; the link engine puts a call here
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
        ldx #0
        stx waiting_start
        lsr gaps_are_new
        bcc split
        tya
        pha
        ldy #PICTURE_GAPS - 1
copy_gaps:
        ldx gap_entries,y
        lda waiting_low,y
        sta gaps_low,x
        lda waiting_high,y
        sta gaps_high,x
        dey
        bpl copy_gaps
        pla
        tay
sky:
        ldx #0

split:
        lda split_colours,x
        sta ULA_PALETTE
        eor #$10
        sta ULA_PALETTE
        eor #$40
        sta ULA_PALETTE
        eor #$10
        sta ULA_PALETTE
        inx
        lda gaps_high - 1,x
        bmi split

        sta USER_VIA + VIA_T1_LATCH_HIGH
        lda gaps_low - 1,x
        sta USER_VIA + VIA_T1_LATCH_LOW
        bit USER_VIA + VIA_T1_LOW       ; clears the flag
        stx next_split
done:   ldx saved_x
        lda IRQ_SAVED_A
        rti

not_ours:
::other_interrupt = * + 1               ; the address of its handler, which must end as `done` does
        jmp silence_serial_port

silence_serial_port:
        lda #ACIA_RESET
        sta ACIA_CONTROL
        bne done                        ; always
.endproc

; A picture is begun when its buffer comes free, 7 ms before the last one's flip. So it has 47 ms to
; be ready in, and a key shows within five fields. After a picture that was over budget there is no
; time to wait: the ticks and the projecting then go ahead, and only the painting waits.
; In:       nothing
; Out:      fields_due = the field of that flip; detail
; Clobbers: A, X
; Cycles:   about 160, and the wait
.proc _wait_for_frame
        jsr read_watch
        ldx #0
        stx cost
        jsr judge_last_picture
        lda picture_cost
        cmp #COST_BUDGET
        bcs :+
        jsr wait_for_buffer
:       ldx _fields
        cpx flip_field
        bne :+
        inx
:       inx
        lda waiting_start
        bne :+
        ldx flip_field
:       stx _fields_due
        rts
.endproc

; Waits until the buffer at buffer_page will not be displayed again: either the flip has happened,
; or the beam has left the view and the next vsync will flip. The wait is no part of the cost.
; In:       nothing
; Out:      cost
; Clobbers: A, X
; Cycles:   70, and the wait
.proc wait_for_buffer
        jsr read_watch
wait:   lda waiting_start
        beq restart_watch
        lda _fields
        cmp flip_field
        beq wait
        lda next_split
        cmp #DASHBOARD_ENTRY + 1
        bcc wait
        bcs restart_watch
.endproc

; Adds the time since the watch was last started to `cost`, and starts it again. The watch is the
; user VIA's second timer, whose high byte counts down in COST_CYCLES.
; In:       cost
; Out:      cost, also in A
; Clobbers: X
; Cycles:   30
read_watch:
        lda USER_VIA + VIA_T2_HIGH
        eor #$FF
        clc
        adc cost
        bcc :+
        lda #$FF
:       sta cost
restart_watch:
        ldx #$FF
        stx USER_VIA + VIA_T2_HIGH
        rts

; Asks for the painted buffer to be displayed, and turns to the other. The sky's two lower bands are
; each three eighths of its height.
; In:       A = the picture's first line of ground
; Out:      buffer_page
; Clobbers: A, X, Y, tmp1
; Cycles:   40, and 210 more if the horizon has moved
.proc show_buffer
        .importzp tmp1
band = tmp1
:       ldx waiting_start
        bne :-
        cmp horizon
        beq turn
        inc gaps_are_new
        sta horizon
        lsr a
        adc horizon
        lsr a
        lsr a
        sta band
        asl a
        eor #$FF
        adc horizon                     ; less VIEW_SPLIT
        .assert VIEW_SPLIT = 1, error
        jsr set_gap
        lda band
        jsr set_gap
        lda band
        jsr set_gap
        lda #DASHBOARD_SPLIT
        sec
        sbc horizon
        jsr set_gap

turn:   lda buffer_page
        ldx #>START_A
        eor #>BUFFER_DISTANCE
        sta buffer_page
        cmp #>VIEW_B
        beq :+
        ldx #>(START_A + BUFFER_DISTANCE / 8)
:       stx waiting_start
        rts

; Makes gap X the count for A lines, (A - 1) * 64 + 62, and moves X on.
set_gap:
        sec
        sbc #1
        lsr a
        sta waiting_high,x
        lda #<((LINE_TIME - RELOAD_TIME) * 4)
        ror a
        lsr waiting_high,x
        ror a
        sta waiting_low,x
        inx
        rts
.endproc

; See src/race/machine/video.h. 15 cycles; clobbers A.
.proc _clock_resync
        lda _fields
        sta _fields_due
        sta _fields_simulated
        rts
.endproc

; Gives up the interrupts, and leaves nothing to show while the loader sets up MODE 7.
; In:       nothing
; Out:      interrupts off, a black palette, a blank MODE 7 screen
; Clobbers: A, X
; Cycles:   about 6,600
.proc _video_stop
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
        jsr choose_palette
        jsr disable_interrupts
        lda #<interrupt
        sta IRQ1V
        lda #>interrupt
        sta IRQ1V + 1
        lda USER_VIA + VIA_ACR
        and #$1F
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
