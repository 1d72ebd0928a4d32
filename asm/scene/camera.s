; Aims the camera from the player's car. view.inc has the units.

        .include "camera.inc"
        .include "core/multiply.inc"
        .include "core/place.inc"
        .include "scene/outside.inc"
        .include "point.inc"
        .include "maths/trig.inc"
        .include "view.inc"
        .import _interpolate, _mul_128ths_of
        .importzp _byte_operand, _player_progress, _player_line, _player_heading, _player_pitch
        .importzp _player_steering, travelled

; The cosine of the widest angle to the road at which nothing behind the car can be in view.
LOOKING_ALONG = 105

GLANCE_STEERING = 16                    ; less than a key gives in its first tick
HORIZON_RATE    = 3                     ; quarter lines a picture

        .zeropage
yaw:          .res 1                    ; the camera's heading, to the nearest step
camera_slope: .res 1
middle_x:     .res 1                    ; where the camera points, on the screen
middle_y:     .res 1
ground_top:   .res 1                    ; screen y of the horizon, where the skyline stands
highest_ground: .res 1                  ; that the road may raise it to in this picture

        .code

; Sets the camera, and stands the walker just behind it, facing the way along the road that the
; camera sees more of.
; In:       the player's place, heading, pitch and steering
; Out:      the variables above, travelled, the walker
; Clobbers: everything
; Cycles:   about 1,200, and 600 more facing across the road
.proc aim_camera
        lda _player_heading
        asl a
        lda _player_heading + 1
        adc #0
        sta yaw
        sta walker_yaw

        ; A step of heading turns the picture by three pixels. What is left over slides it.
        ldx #128
        lda _player_heading
        clc
        adc #256 / 6
        cmp #256 / 3
        bcc slid
        dex
        bit _player_heading
        bpl slid
        ldx #129
slid:

        ; The driver looks a pixel into the turn, so the view answers the wheel before the car does.
        lda _player_steering
        clc
        adc #GLANCE_STEERING
        cmp #2 * GLANCE_STEERING
        bcc glanced
        dex
        bit _player_steering
        bpl glanced
        inx
        inx
glanced:
        stx middle_x
        lda _player_pitch
        clc
        adc #LEVEL_HORIZON * 4
        sta middle_y

        lda _player_progress
        set_factor
        ldy _player_slot
        sty walker_slot
        iny
        tya
        and #RING_MASK
        tay
        ldx _ring_slope,y
        ldy walker_slot
        lda _ring_slope,y
        jsr _interpolate
        sta camera_slope
        jsr describe_segment
        jsr place_walker
        jsr place_skyline

        lda _player_progress
        and #$F8                        ; leaves bit 0 clear, for ground.s
        sta travelled
        lda _player_slot
        lsr a
        ror travelled
        lsr a
        ror travelled
        lda #0
        sta backwards
        lda #SEGMENTS_BEHIND
        sta segments_ahead
        ldx side_heading
        lda sine,x                      ; the cosine of the camera's angle to the road
        bmi facing_back
        cmp #LOOKING_ALONG
        bcc facing_across
        jmp face_the_road

facing_back:
        lda travelled
        eor #$FE
        sta travelled
        jsr face_the_road
        jmp back_up
facing_across:
        jsr turn_round
back_up:
        jsr step_walker
        dec segments_ahead
        bne back_up
        jmp turn_round
.endproc

; Goes from the camera to the middle of the road, and back to the start of the segment. The walker
; keeps HALF_KERB to the left, because kerbs are painted rightwards from the edges.
; In:       side_heading, along_heading
; Out:      walker_x, walker_y, walker_z
; Clobbers: everything
; Cycles:   about 650
.proc place_walker
        ldx side_heading
        lda cosine,x
        jsr scale_offset
        sta point_z
        stx point_z + 1
        ldx side_heading
        lda sine,x
        jsr scale_offset
        sta point_x
        stx point_x + 1
        lda along_heading
        eor #HALF_TURN
        tax
        lda _player_progress
        jsr nudge_point

        lda point_x
        sec
        sbc #HALF_KERB
        sta walker_x
        lda point_x + 1
        sbc #0
        sta walker_x + 1
        lda point_z
        sta walker_z
        lda point_z + 1
        sta walker_z + 1
        set_eye_height
        rts

; AX = A / 128 of the player's offset to the left of the road's middle.
scale_offset:
        sta _byte_operand
        ldx _player_line + 1
        lda _player_line
        eor #$80
        bpl :+
        dex
:       jmp _mul_128ths_of
.endproc

; Half of the car's tilt moves the horizon: all of it would lose the sky going downhill. It moves
; no more than HORIZON_RATE from where it was, so that the skyline never jumps as a hill comes
; into range.
; In:       side_heading, camera_slope, middle_y, ground_top
; Out:      ground_top, highest_ground
; Clobbers: A, X, Y
; Cycles:   about 230
.proc place_skyline
        ldx side_heading
        lda camera_slope
        sta _byte_operand
        lda sine,x
        ldx #0
        cmp #$80
        ror a
        bpl :+
        dex
:       jsr _mul_128ths_of
        clc
        adc middle_y
        ldx ground_top
        bne :+
        tax                             ; the first picture
:       sta ground_top
        txa
        clc
        adc #HORIZON_RATE
        cmp ground_top
        bcs :+
        sta ground_top
:       txa
        sec
        sbc #HORIZON_RATE
        cmp #FIRST_GROUND_LINE * 4
        bcs :+
        lda #FIRST_GROUND_LINE * 4
:       sta highest_ground
        cmp ground_top
        bcc :+
        sta ground_top
:       rts
.endproc
