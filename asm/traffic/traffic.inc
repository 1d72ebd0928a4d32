; What asm/core/field.s and this folder share. The headers in src/race/traffic declare their routines,
; and tests/models/field_model.c models them. Those that return a byte to C clear X, as cc65 expects.

        .include "layout.inc"
        .import _car_segment_low, _car_segment_high, _car_progress, _car_line, _car_speed
        .import _car_status, _car_steering, _car_ahead, _car_gap
        .importzp _player, _lap_segments, _car, _other
        .globalzp gap_progress, gap_segments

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
