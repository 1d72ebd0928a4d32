; Measurements between cars, for the rivals and for contact. src/race/traffic.h declares these
; routines with their results, and tests/models/field_model.c models them. Each clobbers A, X and Y,
; and those that return a byte clear X, as cc65 expects.

        .include "multiply.inc"

        .import _car_segment_low, _car_segment_high, _car_progress, _car_line, _car_speed
        .import _car_status, _car_steering, _car_ahead, _car_gap, _keep_pair_apart
        .importzp _player, _player_segment, _lap_segments, _car, _other, _pace, _random_state
        .importzp _apart, _other_is_left, _overhang, _reversing, _pair_gap, _closing, _safe_speed
        .importzp _distant
        .export _measure_gaps, _measure_close_gaps, _find_close_pairs, _compare_lines
        .export _distance_to_other, _steer_for, _find_in_ring, _at_pace, _random_byte

; As in traffic.h and field.h.
CARS          = 20
ELBOW_ROOM    = 60
CLEAR_GAP     = 96
SPEED_GAIN    = 8
OUT_OF_SIGHT  = 200
SEEN_BEHIND   = 15
SEEN_AHEAD    = 34
STATUS_UNSEEN = $80
STEER_RIGHT   = $80
STEER_GUARDED = $40
MOST_SWERVE   = 8
EASE_IN       = 4

        .zeropage
gap_progress: .res 1
gap_segments: .res 1
least_reach:  .res 1                    ; of a car that is standing still
close_count:  .res 1
close_index:  .res 1

        .bss
close_cars:   .res CARS                 ; the list that measure_gaps makes

        .code

; A:gap_segments:gap_progress = the road from car X forwards to car Y. Sets Z if A is zero.
; Keeps X and Y. 38 cycles, or 55 across the start line.
.macro measure_road
        .local done
        sec
        lda _car_progress,y
        sbc _car_progress,x
        sta gap_progress
        lda _car_segment_low,y
        sbc _car_segment_low,x
        sta gap_segments
        lda _car_segment_high,y
        sbc _car_segment_high,x
        bcs done
        pha
        lda gap_segments
        adc _lap_segments
        sta gap_segments
        pla
        adc _lap_segments + 1
done:
.endmacro

; Fills car_gap, and lists the cars that could reach the one ahead within two ticks.
; Out:      A = 255, or else a car that has gone past its car_ahead
; Cycles:   about 52 a car, 20 more for one within two segments, and 20 more to list it
.proc _measure_gaps
        lda _reversing
        lsr
        adc #CLEAR_GAP + SPEED_GAIN
        sta least_reach
        lda #0
        sta close_count
        ldx #CARS - 1
measure:
        ldy _car_ahead,x
        lda _car_segment_high,y
        cmp _car_segment_high,x
        bne the_long_way
        lda _car_progress,y
        sbc _car_progress,x
        sta gap_progress
        lda _car_segment_low,y
        sbc _car_segment_low,x
        bcc the_long_way
halve:  lsr
        beq near
far:    lda #255
        sta _car_gap,x
next:   dex
        bpl measure
done:   txa
        inx
        rts

near:   lda gap_progress
        ror
        sta _car_gap,x
        sec
        sbc least_reach
        bcc close
        cmp _car_speed,x
        bcs next
close:  txa
        ldy close_count
        sta close_cars,y
        inc close_count
        dex
        bpl measure
        bmi done

; Just past a car, the way on to it is all but a lap: lap_segments - 1, and part of a segment.
the_long_way:
        measure_road
        tay
        bne :+
        lda gap_segments
        bpl halve
:       inc gap_segments
        bne :+
        iny
:       cpy _lap_segments + 1
        bne far
        lda gap_segments
        cmp _lap_segments
        bne far
        txa
        ldx #0
        rts
.endproc

; As measure_gaps, for the listed cars alone. If one has passed, or pulled clear, it does them all.
; Cycles:   about 75 a car
.proc _measure_close_gaps
        lda close_count
        beq done
        sta close_index
measure:
        ldy close_index
        ldx close_cars - 1,y
        ldy _car_ahead,x
        measure_road
        bne all_cars
        lda gap_segments
        lsr
        bne all_cars
        lda gap_progress
        ror
        sta _car_gap,x
        dec close_index
        bne measure
done:   lda #255
        ldx #0
        rts
all_cars:
        jmp _measure_gaps
.endproc

; Calls keep_pair_apart for each listed car and each car within its reach, if the two are within
; ELBOW_ROOM across the road and will be within CLEAR_GAP along it after their next move.
; Cycles:   35 a listed car and about 110 a pair, without that call
.proc _find_close_pairs
        ldy close_count
        beq done
next_car:
        sty close_index
        ldx close_cars - 1,y
        txa
        tay
        lda _car_gap,x
next_pair:                              ; A = the gap from car X to the car ahead of car Y
        sta _pair_gap
        sec
        sbc least_reach
        bcc :+
        asl
        bcs car_done
        cmp _car_speed,x
        bcs car_done
:       lda _car_ahead,y
        tay
        jsr compare_x_and_y
        cmp #ELBOW_ROOM
        bcs look_further

        sec
        lda _car_speed,x
        sbc _car_speed,y
        bcs :+
        lda #0
:       cpy _player
        bne :+
        clc
        adc _reversing
:       sta _closing
        lsr
        clc
        adc #CLEAR_GAP - 1
        cmp _pair_gap
        bcc look_further
        stx _car
        sty _other
        jsr _keep_pair_apart
        ldx _car
        ldy _other

look_further:
        lda _car_gap,y
        clc
        adc _pair_gap
        bcc next_pair
car_done:
        ldy close_index
        dey
        bne next_car
done:   rts
.endproc

; Out:      apart, also in A, and other_is_left; X = car and Y = other
; Cycles:   45
.proc _compare_lines
        ldx _car
        ldy _other
::compare_x_and_y:
        lda #1
        sta _other_is_left
        sec
        lda _car_line,y
        sbc _car_line,x
        bcs :+
        dec _other_is_left
        eor #$FF
        adc #1
:       bmi done
        cpx _player
        beq add_overhang
        cpy _player
        bne done
add_overhang:
        clc
        adc _overhang
done:   sta _apart
        rts
.endproc

; Out:      A = the road from `car` forwards to `other`, in 32 progress steps; 255 if out of sight
;           safe_speed = the speed of `other` plus that, or beyond 24 plus 12 and half of it
; Cycles:   about 90
.proc _distance_to_other
        ldx _car
        ldy _other
        measure_road
        bne far
        lda gap_segments
        cmp #OUT_OF_SIGHT / 8
        bcs far
    .repeat 3
        asl gap_progress
        rol
    .endrepeat
        tax
        cmp #24
        bcc :+
        lsr
        clc
        adc #12
:       adc _car_speed,y
        sta _safe_speed
        txa
        ldx #0
        rts
far:    lda #255
        sta _safe_speed
        ldx #0
        rts
.endproc

; Sets or clears STATUS_UNSEEN for `car`.
; Out:      A = its segments ahead of the player's, plus SEEN_BEHIND; or 255 if it is unseen
; Cycles:   about 75
.proc _find_in_ring
        ldx _car
        sec
        lda _car_segment_low,x
        sbc _player_segment
        tay
        lda _car_segment_high,x
        sbc _player_segment + 1
        bcs :+
        pha
        tya
        adc _lap_segments
        tay
        pla
        adc _lap_segments + 1
:       bne behind                      ; A:Y = segments forwards from the player
        cpy #SEEN_AHEAD + 1
        bcs behind
        tya
        adc #SEEN_BEHIND
        bcc seen                        ; always

behind: sta gap_segments
        tya
        sec
        sbc _lap_segments
        tay
        lda gap_segments
        sbc _lap_segments + 1
        cmp #$FF
        bne unseen
        tya
        adc #SEEN_BEHIND - 1            ; and the carry
        bcs seen
unseen: ldy #255
        lda _car_status,x
        ora #STATUS_UNSEEN
        bne store                       ; always

seen:   tay
        lda _car_status,x
        and #<~STATUS_UNSEEN
store:  sta _car_status,x
        tya
        ldx #0
        rts
.endproc

; Turns a wish into a steering byte for `car`, guarded. A swerve is the distance to the aim over 8,
; or over 16 if `distant`. It is at most EASE_IN more than the last one that way, one more than an
; eighth of the car's speed, and MOST_SWERVE.
; In:       A = the line to aim for
; Out:      car_steering
; Cycles:   about 40 if the car is on that line already, and otherwise 90
.proc _steer_for
side = gap_segments
most = gap_progress
        ldx _car
        ldy #STEER_GUARDED
        sec
        sbc _car_line,x
        bcs :+
        ldy #STEER_GUARDED | STEER_RIGHT
        eor #$FF
        adc #1
:       sty side
        lsr
        lsr
        lsr
        ldy _distant
        beq :+
        lsr
:       tay
        beq store

        lda _car_speed,x
        lsr
        lsr
        lsr
        cmp #MOST_SWERVE
        bcc :+
        lda #MOST_SWERVE - 1
:       sta most                        ; less one, as are the amounts from here on
        dey
        lda _car_steering,x
        eor side
        cmp #STEER_GUARDED
        bcc :+
        lda #0
        clc
:       adc #EASE_IN - 1
        cmp most
        bcs :+
        sta most
:       cpy most
        bcc :+
        ldy most
:       bit side                        ; the steering routine adds the one itself to the right
        bmi :+
        iny
:       tya
        ora side
store:  sta _car_steering,x
        rts
.endproc

; In:       A
; Out:      A = A * pace / 256, rounded down
; Clobbers: the multiply's factor too
; Cycles:   50
.proc _at_pace
        set_factor
        ldy _pace
        multiply_by_factor
        ldx #0
        rts
.endproc

; Steps a 16-bit xorshift generator (shifts of 7, 9 and 8), whose period is 65,535.
; Out:      A = the new high byte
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
