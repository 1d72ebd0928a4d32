; What asm/core/field.s and this folder share. The headers in src/race/traffic declare their routines,
; and tests/models/field_model.c models them. Those that return a byte to C clear X, as cc65 expects.

        .include "layout.inc"
        .import _car_segment_low, _car_segment_high, _car_progress, _car_line, _car_speed
        .import _car_status, _car_steering, _car_ahead, _car_gap
        .importzp _player, _lap_segments, _car, _other
        .importzp sreg
        .global measure_road

gap_progress = sreg
gap_segments = sreg + 1

; A:gap_progress = the road from car X forwards to car Y, but for the segments' high bytes. It needs
; the carry set, and clears it to borrow from those. 19 cycles.
.macro measure_low_bytes
        lda _car_progress,y
        sbc _car_progress,x
        sta gap_progress
        lda _car_segment_low,y
        sbc _car_segment_low,x
.endmacro
