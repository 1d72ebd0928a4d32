; The field's arithmetic: moving and steering every rival, and measuring the road between cars.
; src/race/traffic.h declares these routines, and tests/models/field_model.c models them.

        .include "multiply.inc"

        .import _car_segment_low, _car_segment_high, _car_progress, _car_line, _car_speed
        .import _car_status, _car_steering, _car_ahead, _car_gap, _car_section, _car_section_left
        .import _car_target, _car_acceleration, _car_speed_fraction, _circuit
        .importzp _player, _lap_segments, _car, _other, _pace, _cars_at_line, _random_state
        .export _move_field, _measure_gaps, _distance_to_other, _at_pace, _random_byte
        .export steer_car, steer_car_end

CARS             = 20
STATUS_AT_LINE   = $01
BRAKING_FRACTION = 36                   ; 1.7 g is 1 + 36/256 speed steps a tick

circuit_sections = _circuit + 2
circuit_length   = _circuit + 3

        .zeropage
gap_progress: .res 1
gap_segments: .res 1

        .code

; Moves every car but the player's by its speed, steers it, and takes its speed towards its target.
; In:       the field's arrays
; Out:      the same; a car that crosses the line gets STATUS_AT_LINE and adds to cars_at_line
; Clobbers: A, X, Y
; Cycles:   about 85 for an unseen car and 115 for a visible one, of which steering is 35
_move_field:
        ldx #CARS - 1
move_car:
        cpx _player
        beq next_car
        lda _car_progress,x
        clc
        adc _car_speed,x
        sta _car_progress,x
        bcc steer_car
        jsr enter_segment

; Steers car X. The amount is added to the line, or its complement is: that is the extra step
; which a car takes to the right.
steer_car:
        lda _car_status,x
        bmi steer_car_end
        lda _car_steering,x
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

        lda _car_speed,x
        cmp _car_target,x
        beq next_car
        lda _car_speed_fraction,x
        bcs brake
        adc _car_acceleration,x
        sta _car_speed_fraction,x
        bcc next_car
        inc _car_speed,x
next_car:
        dex
        bpl move_car
        rts

brake:
        sbc #BRAKING_FRACTION
        sta _car_speed_fraction,x
        lda _car_speed,x
        sbc #1
        bcs :+
        lda #0
:       sta _car_speed,x
        bpl next_car                    ; always: speeds are below 128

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
; Clobbers: A, Y
; Cycles:   26 within a section
.proc enter_segment
        inc _car_segment_low,x
        bne :+
        inc _car_segment_high,x
:       dec _car_section_left,x
        bne done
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
done:   rts
.endproc

; A:gap_segments:gap_progress = the place of car Y less the place of car X. Clears the carry if
; that is negative, and sets Z if A is zero. 32 cycles.
.macro subtract_places
        sec
        lda _car_progress,y
        sbc _car_progress,x
        sta gap_progress
        lda _car_segment_low,y
        sbc _car_segment_low,x
        sta gap_segments
        lda _car_segment_high,y
        sbc _car_segment_high,x
.endmacro

; Adds a lap to a negative difference in A:gap_segments, with the carry clear. Sets Z if A is zero.
.macro add_lap
        tay
        lda gap_segments
        adc _lap_segments
        sta gap_segments
        tya
        adc _lap_segments + 1
.endmacro

; Fills car_gap, unless a car has gone past the one that car_ahead names.
; In:       the field's arrays
; Out:      A = a car that has, or 255; X = 0
; Clobbers: Y
; Cycles:   about 60 a car
.proc _measure_gaps
        ldx #CARS - 1
measure:
        ldy _car_ahead,x
        subtract_places
        bne unusual
test_high_byte:
        bne test_passed
        lda gap_segments
        bmi test_low_byte
        lsr
        bne far
        lda gap_progress
        ror
store:  sta _car_gap,x
        dex
        bpl measure
        txa
        inx
        rts

unusual:
        bcs test_passed
        add_lap
        jmp test_high_byte

; Just past a car, the way on to it is all but a lap: lap_segments - 1, and part of a segment.
test_low_byte:
        lda #0
test_passed:
        ldy gap_segments
        iny
        bne :+
        clc
        adc #1
:       cpy _lap_segments
        bne far
        cmp _lap_segments + 1
        bne far
        txa
        ldx #0
        rts
far:    lda #255
        bne store
.endproc

; Measures the road from `car` forwards to `other`.
; Out:      A = the distance in 32 progress steps, 255 at most; X = 0
; Clobbers: Y
; Cycles:   about 80
.proc _distance_to_other
        ldx _car
        ldy _other
        subtract_places
        bcs :+
        add_lap
:       bne far
        tax
        lda gap_segments
        cmp #32
        bcs far
    .repeat 3
        asl gap_progress
        rol
    .endrepeat
        rts
far:    lda #255
        ldx #0
        rts
.endproc

; Scales a byte by `pace`.
; In:       A
; Out:      A = A * pace / 256, rounded down; X = 0
; Clobbers: Y, the multiply's factor
; Cycles:   65
.proc _at_pace
        ldy _pace
        jsr multiply8x8
        ldx #0
        rts
.endproc

; Steps a 16-bit xorshift generator (shifts of 7, 9 and 8), whose period is 65,535.
; Out:      A = the new high byte; X = 0
; Cycles:   38
.proc _random_byte
        lda _random_state + 1
        lsr
        lda _random_state
        ror
        eor _random_state + 1
        sta _random_state + 1
        ror
        eor _random_state
        sta _random_state
        eor _random_state + 1
        sta _random_state + 1
        ldx #0
        rts
.endproc
