; The order in which the dashboard's parts share the pictures, and the gear.

        .include "pen.inc"
        .include "scene/detail.inc"
        .import mirror_update, _banner_update, readouts_update, readouts_start, _sound_stop
        .import toggle_needle, toggle_steering_mark, toggle_treads
        .importzp _player_speed, _player_gear, _player_revs, _player_steering
        .export _cockpit_start, _dashboard_update, _dashboard_turns

GEAR_CELL   = 4 * ROW + 14
BUSY_MARGIN = 4                         ; as picture_cost
TREAD_STEP  = 40                        ; at this speed and above, the treads flicker at every turn

        .segment "SPARE_BSS"
_dashboard_turns: .res 1
is_resting:       .res 1
rolled:           .res 1
shown_gear:       .res 1
shown_needle:     .res 1
shown_mark:       .res 1

        .rodata
gear_letters: .byte "RN12345"
gear_inks:    .byte INK_RED, INK_WHITE
              .res 5, INK_YELLOW

        .segment "ONCE"

; Draws the parts that later updates erase or may never touch. Clobbers as dashboard_update.
.proc _cockpit_start
        jsr _sound_stop
        dec shown_gear
        lda #0
        jsr toggle_needle
        lda #0
        jsr toggle_steering_mark
        jmp readouts_start
.endproc

        .code

; The slower jobs take turns, and one that has to draw gets the picture to itself. While pictures
; are short of time, every other one is left alone.
; In:       the player's car, the field and the pit board
; Out:      the screen
; Clobbers: A, X, Y, ptr1 to ptr4, tmp1 to tmp4
; Cycles:   docs/performance.md
.proc _dashboard_update
        lsr is_resting
        bcs done
        lda picture_cost
        cmp #COST_BUDGET - BUSY_MARGIN
        rol is_resting

        inc _dashboard_turns
        lda _dashboard_turns
        lsr a
        bcc even_turn

        lda rolled
        clc
        adc _player_speed
        cmp #TREAD_STEP
        bcc :+
        jsr toggle_treads
        lda #0
:       sta rolled
        jsr mirror_update
        beq steering
done:   rts

even_turn:
        jsr _banner_update
        bcs done
        ldx _player_gear
        cpx shown_gear
        bne gear

        lda _player_revs                ; half a turn is 256 revs, in steps of about a pixel
        lsr a
        clc
        adc #2
        and #<~3
        cmp shown_needle
        beq steering
        ldx shown_needle
        sta shown_needle
        txa
        jsr toggle_needle
        lda shown_needle
        jmp toggle_needle

gear:   stx shown_gear
        lda gear_inks,x
        sta pen_ink
        lda #GEAR_CELL
        sta pen_cell
        lda #LEFT_HALF
        jsr half_gear
        lda #RIGHT_HALF
half_gear:
        sta pen_size
        ldx shown_gear
        lda gear_letters,x
        jmp draw_letter

steering:
        lda _player_steering            ; 3/16 of the wheel's travel
        eor #$80
        lsr a
        lsr a
        sta tmp1
        lsr a
        lsr a
        eor #$FF
        sec
        adc tmp1
        cmp shown_mark
        beq :+
        ldx shown_mark
        sta shown_mark
        txa
        jsr toggle_steering_mark
        lda shown_mark
        jsr toggle_steering_mark
:       jmp readouts_update
.endproc
