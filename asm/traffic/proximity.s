; Finds the cars that have passed each other or are about to touch.

        .include "traffic.inc"
        .importzp _apart, _other_is_left, _overhang, _reversing, _pair_gap, _closing
        .export _measure_gaps, _measure_close_gaps, _compare_lines
        .export _first_close_pair, _next_close_pair

        .zeropage
least_reach:  .res 1                    ; of a car that is standing still
close_count:  .res 1
close_index:  .res 1

        .bss
close_cars:   .res CARS                 ; the list that measure_gaps makes

        .code

; Measures the road from one car forwards to another.
; In:       X and Y = the cars
; Out:      A:gap_segments:gap_progress; Z if A is zero
; Clobbers: nothing else
; Cycles:   41, or 58 across the start line
.proc measure_road
        sec
        measure_low_bytes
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
done:   rts
.endproc

; Fills car_gap, and lists the cars that could reach the one ahead within two ticks.
; In:       the cars' places, speeds and links; reversing
; Out:      A = 255, or else a car that has gone past its car_ahead; car_gap, close_cars
; Clobbers: X, Y, gap_progress, gap_segments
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
        measure_low_bytes
        bcc the_long_way
        bmi the_long_way                ; on a short lap, it may have passed across the line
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
        jsr measure_road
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
; In:       close_cars; their places and links
; Out:      as measure_gaps
; Clobbers: X, Y, gap_progress, gap_segments
; Cycles:   about 85 a car
.proc _measure_close_gaps
        lda close_count
        beq done
        sta close_index
measure:
        ldy close_index
        ldx close_cars - 1,y
        ldy _car_ahead,x
        jsr measure_road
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

; Finds the first pair, of a listed car and a car within its reach, that are within ELBOW_ROOM
; across the road and will be within CLEAR_GAP along it after their next move. next_close_pair goes
; on from `car` and `other`.
; In:       close_cars, car_gap; the cars' lines, speeds and links; reversing
; Out:      A = 0 if there is none; or else car, other, pair_gap, closing and what compare_lines sets
; Clobbers: X, Y
; Cycles:   about 70 a pair, and 60 more if it is that near along the road
.proc _first_close_pair
        ldy close_count
        beq done
next_car:
        sty close_index
        ldx close_cars - 1,y
        ldy _car_ahead,x
        lda _car_gap,x
        sta _pair_gap
try_pair:                               ; cars X and Y
        sec
        lda _car_speed,x
        sbc _car_speed,y
        bcs :+
        lda #0
:       cpy _player
        beq player_ahead
closing_known:
        sta _closing
        lsr
        clc
        adc #CLEAR_GAP - 1
        cmp _pair_gap
        bcs near
look_further:                           ; with the carry clear
        lda _car_gap,y
        adc _pair_gap
        bcc next_pair
car_done:
        ldy close_index
        dey
        bne next_car
done:   tya
answer: ldx #0
        rts

next_pair:
        sta _pair_gap
        lda _car_ahead,y
        tay
        lda _pair_gap
        sec
        sbc least_reach
        bcc try_pair
        asl
        bcs car_done
        cmp _car_speed,x
        bcc try_pair
        bcs car_done

player_ahead:
        clc
        adc _reversing
        jmp closing_known

near:   jsr compare_x_and_y
        cmp #ELBOW_ROOM
        bcs clear
        stx _car
        sty _other
        lda #1
        bne answer                      ; always

::_next_close_pair:
        ldx _car
        ldy _other
clear:  clc
        bcc look_further                ; always
.endproc

; Measures across the road. compare_x_and_y takes the two cars in X and Y instead.
; In:       car, other, their lines; overhang
; Out:      apart, also in A, and other_is_left; X = car and Y = other
; Clobbers: nothing else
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
