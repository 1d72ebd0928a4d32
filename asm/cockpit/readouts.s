; The dashboard's numbers and names, which take turns.

        .include "pen.inc"
        .import _outing
        .importzp _race_position, _race_lap, _lap_clock, _last_lap, _best_lap, _lap_spoiled
        .importzp _gap_ahead, _gap_behind, _driver_ahead, _driver_behind, _seconds_left
        .importzp _player, _player_speed, _player_damage
        .export readouts_update, readouts_start
        .export _show_practice_panel, _show_qualifying_panel, _show_race_panel

PANEL_COLUMNS = 11

AS_NAME = $80                           ; a format: the tag of a driver, or blank for the player

.struct Readout
        value  .byte                    ; in zero page: a word, or a byte from AS_THREE_DIGITS on
        cell   .byte
        format .byte
        ink    .byte
        size   .byte
        slot   .byte
        shown  .word
.endstruct

.macro readout name, value, cell, format, ink, size, slot
name = * - readouts
        .byte value, cell, format, ink, size, slot
        .word 0
.endmacro

        .segment "SPARE_BSS"
turn:   .res 1

        .data
; Qualifying's time left has the place, the slots and so the ink of a race's gap.
readouts:
        readout TIME_LEFT,   _seconds_left,  4 * ROW + 6,  AS_MINUTES,      INK_WHITE,  SMALL, 0
        readout GAP_AHEAD,   _gap_ahead,     4 * ROW + 6,  AS_GAP,          INK_WHITE,  SMALL, 0
        readout GAP_BEHIND,  _gap_behind,    5 * ROW + 6,  AS_GAP,          INK_WHITE,  SMALL, 4
        readout NAME_AHEAD,  _driver_ahead,  4 * ROW + 3,  AS_NAME,         INK_YELLOW, SMALL, 0
        readout NAME_BEHIND, _driver_behind, 5 * ROW + 3,  AS_NAME,         INK_YELLOW, SMALL, 0
        readout POSITION,    _race_position, 4 * ROW + 0,  AS_TWO_DIGITS,   INK_YELLOW, TALL,  8
        readout LAP,         _race_lap,      3 * ROW + 7,  AS_TWO_DIGITS,   INK_WHITE,  SMALL, 10
        readout DAMAGE,      _player_damage, 3 * ROW + 14, AS_TWO_DIGITS,   INK_WHITE,  SMALL, 12
        readout SPEED,       _player_speed,  4 * ROW + 24, AS_THREE_DIGITS, INK_YELLOW, TALL,  14
        readout LAP_CLOCK,   _lap_clock,     3 * ROW + 33, AS_LAP_TIME,     INK_WHITE,  SMALL, 17
        readout LAST_LAP,    _last_lap,      4 * ROW + 33, AS_LAP_TIME,     INK_WHITE,  SMALL, 22
        readout BEST_LAP,    _best_lap,      5 * ROW + 33, AS_LAP_TIME,     INK_YELLOW, SMALL, 27

        .rodata
; Those that change most get the most turns.
turns:  .byte LAP_CLOCK, SPEED, POSITION, NAME_AHEAD, GAP_AHEAD
        .byte LAP_CLOCK, SPEED, LAP, LAST_LAP, DAMAGE
        .byte LAP_CLOCK, SPEED, POSITION, NAME_BEHIND, GAP_BEHIND
        .byte LAP_CLOCK, SPEED, BEST_LAP, TIME_LEFT
TURNS = * - turns

        .code

; In:       X = a read-out
; Out:      pen_number = its value, with the low byte in A
; Clobbers: Y
; Cycles:   45, and 20 more for the two that are scaled
.proc fetch
        ldy readouts + Readout::value,x
        lda readouts + Readout::format,x
        cmp #AS_THREE_DIGITS
        lda #0
        bcs :+
        lda 1,y
:       sta pen_number + 1
        lda 0,y
        cpx #SPEED
        bne :+
        lsr a                           ; 21/16 mph a step
        lsr a
        clc
        adc _player_speed
        lsr a
        lsr a
        adc _player_speed
:       cpx #DAMAGE
        bne :+
        .assert WRECKED = 192, error, "a half and a sixty-fourth of it make 99 per cent"
        lsr a
        sta pen_number
    .repeat 5
        lsr a
    .endrepeat
        clc
        adc pen_number
:       sta pen_number
done:   rts
.endproc

; Gives the next read-out its turn.
; In:       the pit board and the player's car
; Out:      the screen
; Clobbers: A, X, Y, ptr1 to ptr4, tmp1 to tmp4
; Cycles:   about 100, and draw_number's if it has changed
.proc readouts_update
        ldy turn
        bne :+
        ldy #TURNS
:       dey
        sty turn
        ldx turns,y
        jsr fetch
        cmp readouts + Readout::shown,x
        bne draw
        lda pen_number + 1
        cmp readouts + Readout::shown + 1,x
        beq fetch::done
        ; Falls through.
.endproc

; Draws pen_number as read-out X.
.proc draw
letter = ptr3
        lda pen_number
        sta readouts + Readout::shown,x
        lda pen_number + 1
        sta readouts + Readout::shown + 1,x
        lda readouts + Readout::cell,x
        sta pen_cell
        lda readouts + Readout::size,x
        sta pen_size
        lda readouts + Readout::slot,x
        sta pen_slot
        lda readouts + Readout::ink,x
        cpx #LAP_CLOCK
        bne :+
        ldy _lap_spoiled
        beq :+
        lda #INK_RED
:       sta pen_ink
        lda readouts + Readout::format,x
        bmi name
        jmp draw_number

name:   lda pen_number
next_letter:
        sta letter
        tax
        lda pen_number
        eor _player
        beq :+
        lda _outing + OUTING_TAGS,x
:       jsr draw_letter
        lda letter
        clc
        adc #CARS
        cmp #TAG_LETTERS * CARS
        bcc next_letter
        rts
.endproc

        .segment "ONCE"

; Draws every read-out but the time left, which starts as 0 outside qualifying and so never shows.
; Clobbers as readouts_update.
.proc readouts_start
        lda #BEST_LAP
next:   pha
        tax
        jsr fetch
        jsr draw
        pla
        sec
        sbc #.sizeof(Readout)
        .assert TIME_LEFT = 0, error
        bne next
        rts
.endproc

; The race's length goes after the lap.
.proc _show_race_panel
        ldx #3 * ROW + 9
        lda #SLASH
        jsr draw_sign
        lda _outing + OUTING_LAPS
        ldx #0
tens:   cmp #10
        bcc :+
        sbc #10
        inx
        bne tens                        ; always
:       pha
        txa
        beq :+
        jsr draw_character
:       pla
        jmp draw_character
.endproc

; Only a race has gaps, and practice has no position. They never change, so they stay gone.
_show_practice_panel:
        ldx #3 * ROW
        lda #3
        jsr blank
        ldx #4 * ROW
        lda #PANEL_COLUMNS
        jsr blank
        ldx #5 * ROW
        lda #PANEL_COLUMNS
        bne blank                       ; always

_show_qualifying_panel:
        ldx #4 * ROW + 2
        lda #PANEL_COLUMNS - 2
        jsr blank
        ldx #5 * ROW + 2
        lda #PANEL_COLUMNS - 2
        jsr blank
        ldx #4 * ROW + 8
        lda #COLON
        ; Falls through.

; Draws character A in cell X, small and white.
draw_sign:
        stx pen_cell
        ldx #INK_WHITE
        stx pen_ink
        ldx #SMALL
        stx pen_size
        jmp draw_character

; Blacks out A cells, from cell X.
.proc blank
        stx pen_cell
        tax
next:   lda pen_cell
        jsr locate_cell
        tya
:       sta (screen),y
        iny
        cpy #TILE_HEIGHT
        bne :-
        inc pen_cell
        dex
        bne next
        rts
.endproc
