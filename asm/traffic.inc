; What asm/field.s, asm/proximity.s and asm/tactics.s share. src/race/traffic.h declares their
; routines, and tests/models/field_model.c models them. Those that return a byte to C clear X, as
; cc65 expects.

        .import _car_segment_low, _car_segment_high, _car_progress, _car_line, _car_speed
        .import _car_status, _car_steering, _car_ahead, _car_gap
        .importzp _player, _lap_segments, _car, _other
        .globalzp gap_progress, gap_segments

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
