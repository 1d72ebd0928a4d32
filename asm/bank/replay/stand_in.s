; Keeps the race safe while the replay's camera stands in for the player: src/bank/replay/stand_in.h.

        .include "scene/camera.inc"
        .include "zeropage.inc"
        .import _car_line, _car_status, _car_yaw, _notice_ticks, _player_impact, _yellow_flag
        .importzp _player, _car, _other, _player_segment, _player_progress, _player_line, _player_heading
        .importzp _player_pitch, _player_steering, _player_speed, _player_revs, _player_gear, _player_state
        .importzp _throttle, _player_damage, _race_lap, _lap_spoiled, _lap_clock, _last_lap, _best_lap
        .importzp _flag_is_out
        .export _set_race_aside, _put_race_back, _swap_rings, _forget_horizon

RING_SIZE = RING_MASK + 1

; The bytes that are set aside, besides three of the field's arrays.
.macro list_bytes part
        part _player, _car, _other, _player_segment, _player_segment + 1, _player_slot
        part _player_progress, _player_line, _player_line + 1, _player_heading, _player_heading + 1
        part _player_pitch, _player_steering, _player_speed, _player_revs, _player_gear, _player_state
        part _throttle, _player_damage, _player_impact, _race_lap, _lap_spoiled, _notice_ticks
        part _lap_clock, _lap_clock + 1, _last_lap, _last_lap + 1, _best_lap, _best_lap + 1
        part _flag_is_out, _yellow_flag
.endmacro

        .code

addresses_low:  list_bytes .lobytes
addresses_high: list_bytes .hibytes
BYTES = * - addresses_high

        .segment "BUFFERS"
bytes:    .res BYTES
lines:    .res CARS
statuses: .res CARS
yaws:     .res CARS
headings: .res RING_SIZE
slopes:   .res RING_SIZE
flags:    .res RING_SIZE

.macro copy from, to
        lda from,x
        sta to,x
.endmacro

.macro swap one, other
        lda one,x
        ldy other,x
        sta other,x
        tya
        sta one,x
.endmacro

; Points ptr1 at byte X of the list.
.macro point_at_byte
        lda addresses_low,x
        sta ptr1
        lda addresses_high,x
        sta ptr1 + 1
.endmacro

        .code

; Clobbers: A, X, Y, ptr1
; Cycles:   about 1,550
.proc _set_race_aside
        ldy #0
        ldx #BYTES - 1
:       point_at_byte
        lda (ptr1),y
        sta bytes,x
        dex
        bpl :-
        ldx #CARS - 1
:       copy _car_line, lines
        copy _car_status, statuses
        copy _car_yaw, yaws
        dex
        bpl :-
        rts
.endproc

; Clobbers: A, X, Y, ptr1
; Cycles:   about 1,550
.proc _put_race_back
        ldy #0
        ldx #BYTES - 1
:       point_at_byte
        lda bytes,x
        sta (ptr1),y
        dex
        bpl :-
        ldx #CARS - 1
:       copy lines, _car_line
        copy statuses, _car_status
        copy yaws, _car_yaw
        dex
        bpl :-
        rts
.endproc

; Clobbers: A, X, Y
; Cycles:   about 4,200
.proc _swap_rings
        ldx #RING_SIZE - 1
:       swap _ring_heading, headings
        swap _ring_slope, slopes
        swap _ring_flags, flags
        dex
        bpl :-
        rts
.endproc

; Clobbers: A
; Cycles:   11
.proc _forget_horizon
        lda #0
        sta ground_top
        rts
.endproc
