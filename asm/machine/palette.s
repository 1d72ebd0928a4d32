; The colours down the screen. docs/architecture.md draws them.

        .include "hardware.inc"
        .include "scene/view.inc"
        .include "palette.inc"
        .import _outing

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
SHOWS_CYAN   = 1
SHOWS_WHITE  = 0

MORE    = MORE_COLOURS << 8
PICTURE = 0                             ; each picture brings its own
NO_MORE = $7FFF                         ; longer than a field
GREEN_GAP  = (PANEL_SPLIT - DASHBOARD_SPLIT) * LINE_TIME - RELOAD_TIME
YELLOW_GAP = (BOTTOM_SPLIT - PANEL_SPLIT) * LINE_TIME - RELOAD_TIME

        .data
split_colours:
        .byte COLOUR_0, COLOUR_1, COLOUR_2, COLOUR_3
        .byte 0, COLOUR_1 | SHOWS_RED, COLOUR_2 | SHOWS_WHITE
        .byte 0, 0, 0
        .byte COLOUR_3 | SHOWS_GREEN, COLOUR_3 | SHOWS_YELLOW
        .byte COLOUR_1 | SHOWS_BLACK, COLOUR_2 | SHOWS_BLACK, COLOUR_3 | SHOWS_BLACK

.define VIEW_GAPS MORE, MORE, MORE, PICTURE, MORE, MORE, PICTURE, PICTURE, PICTURE
.define DASHBOARD_GAPS GREEN_GAP, YELLOW_GAP, NO_MORE
.define GAPS VIEW_GAPS, DASHBOARD_GAPS, MORE, MORE, NO_MORE
gaps_low:  .lobytes GAPS
gaps_high: .hibytes GAPS

        .code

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

storm:  .byte 7 - SHOWS_BLACK, 7 - SHOWS_BLUE, 7 - SHOWS_WHITE

; Fills in the colours from the circuit's look. The sky has black's number or the ground's, and
; gives it back at the horizon.
; In:       the look, outing.weather
; Out:      split_colours
; Clobbers: A, X, Y
; Cycles:   about 250
.proc choose_palette
sky_colours = look + LOOK_SKY_COLOURS
        lda _outing + OUTING_WEATHER
        beq dry
        ldx #SKY_BANDS - 1
:       lda storm,x
        sta sky_colours,x
        dex
        bpl :-

dry:    ldx #TOP_ENTRY
:       lda sky_colours
        eor #7
        ora split_colours,x
        sta split_colours,x
        dex
        bpl :-

        lda look + LOOK_GROUND_COLOUR
        eor #COLOUR_3 | 7
        ldx #COLOUR_0 | SHOWS_BLACK
        bit look + LOOK_SKY_INK
        bmi :+
        tax
        lda #COLOUR_0 | SHOWS_BLACK
:       stx split_colours + TOP_ENTRY + 1
        sta split_colours + HORIZON_ENTRY
        and #COLOUR_3
        eor #7
        tax
        eor sky_colours + 1
        sta split_colours + MIDDLE_SKY_ENTRY
        txa
        eor sky_colours + 2
        sta split_colours + LOW_SKY_ENTRY
        rts
.endproc
