; The loop that moves and steers the field. src/race/traffic/motion.h declares it, and
; tests/models/field_model.c models it.

        .include "traffic/traffic.inc"
        .import _car_section, _car_section_left, _circuit
        .importzp _cars_at_line
        .export _move_field, steer_car, steer_car_end

circuit_sections = _circuit + CIRCUIT_SECTIONS
circuit_length   = _circuit + CIRCUIT_LENGTH

        .code

; Moves every car but the player's by its speed, and steers it.
; In:       the field's arrays
; Out:      the same; a car that crosses the line gets STATUS_AT_LINE and adds to cars_at_line
; Clobbers: A, X, Y
; Cycles:   about 38 for an unseen car and 55 for a visible one
_move_field:
        ldx _player                     ; is left out by standing still: it is never steered
        lda _car_speed,x
        pha
        lda #0
        sta _car_speed,x
        ldx #CARS - 1
move_car:
        lda _car_progress,x
        clc
        adc _car_speed,x
        sta _car_progress,x
        bcs enter_segment

; Steers car X. The amount is added to the line, or its complement is: that is the extra step
; which a car takes to the right. It is part of the loop, and ends at steer_car_end.
; In:       X = the car; its status, steering byte and line
; Out:      car_line
; Clobbers: A, Y
; Cycles:   7 for an unseen car, and at most 44
steer_car:
        lda _car_status,x
        bmi steer_car_end
        lda _car_steering,x
        beq steer_car_end
        bmi steer_right
        cmp #$40
        bcc add_left
        ldy _car_line,x
        cpy #226
        bcs at_left_verge
mask_left:
        and #$3F
add_left:
        adc _car_line,x
        bcc store_line
        bcs steer_car_end
steer_right:
        cmp #$C0
        bcc add_right
        ldy _car_line,x
        cpy #30
        bcc at_right_verge
        clc
add_right:
        eor #$FF
        ora #$C0
        adc _car_line,x
        bcc steer_car_end
store_line:
        sta _car_line,x
steer_car_end:
        dex
        bpl move_car
        ldx _player
        pla
        sta _car_speed,x
        rts

; A guarded car near the verge that it is steering for, with its line in Y.
at_left_verge:
        lda _car_status,x
        asl                             ; the carry is clear, since the car is visible
        bpl :+
        lda _car_steering,x             ; a car that has finished is not guarded
        bcc mask_left
:       cpy #236
        bcc steer_car_end
        dey
        tya
        bcs store_line

at_right_verge:
        lda _car_status,x
        asl
        bpl :+
        lda _car_steering,x
        bcc add_right
:       cpy #20
        bcs steer_car_end
        iny
        tya
        bcc store_line

; Takes car X into its next segment, and so perhaps its next section or lap.
enter_segment:
        inc _car_segment_low,x
        bne :+
        inc _car_segment_high,x
:       dec _car_section_left,x
        bne steer_car
        ldy _car_section,x
        iny
        cpy circuit_sections
        bne enter_section
        inc _car_status,x
        .assert STATUS_AT_LINE = 1, error, "the flag is set by adding one"
        inc _cars_at_line
        lda #0
        sta _car_segment_low,x
        sta _car_segment_high,x
        tay
enter_section:
        tya
        sta _car_section,x
        lda circuit_length,y
        sta _car_section_left,x
        jmp steer_car
