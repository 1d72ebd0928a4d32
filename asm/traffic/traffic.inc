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
