; Keeps the race safe while the replay's camera stands in for the player: src/bank/replay/stand_in.h.

        .include "scene/camera.inc"
        .include "zeropage.inc"
        .export _set_race_aside, _put_race_back, _swap_rings, _forget_horizon

RING_SIZE = RING_MASK + 1

; Calls a macro with the name of each byte that is set aside.
.macro in_zero_page action, name
        .importzp name
        action name
.endmacro
.macro elsewhere action, name
        .import name
        action name
.endmacro
.macro each_byte action
        in_zero_page action, _player
        in_zero_page action, _car
        in_zero_page action, _other
        in_zero_page action, _player_segment
        action _player_segment + 1
        action _player_slot
        in_zero_page action, _player_progress
        in_zero_page action, _player_line
        action _player_line + 1
        in_zero_page action, _player_heading
        action _player_heading + 1
        in_zero_page action, _player_pitch
        in_zero_page action, _player_steering
        in_zero_page action, _player_speed
        in_zero_page action, _player_revs
        in_zero_page action, _player_gear
        in_zero_page action, _player_state
        in_zero_page action, _throttle
        in_zero_page action, _player_damage
        elsewhere action, _player_impact
        in_zero_page action, _race_lap
        in_zero_page action, _lap_clock
        action _lap_clock + 1
        in_zero_page action, _last_lap
        action _last_lap + 1
        in_zero_page action, _best_lap
        action _best_lap + 1
        in_zero_page action, _lap_spoiled
        elsewhere action, _notice_ticks
        in_zero_page action, _flag_is_out
        elsewhere action, _yellow_flag
.endmacro

        .import _car_line, _car_status, _car_yaw

        .code

addresses_low:  each_byte .lobytes
addresses_high: each_byte .hibytes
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
