; Aims the camera, and walks the road in its space (view.inc has the units).
;
; Nothing is ever rotated. The walker adds up the segments' vectors, each looked up by its heading
; less the camera's. That turns the picture in steps of three pixels, and the rest of the
; camera's heading slides it sideways. In the same way the camera's slope is taken from every
; segment's, which stands in for pitching.

        .include "camera.inc"
        .include "multiply.inc"
        .include "place.inc"
        .include "trig.inc"
        .include "view.inc"
        .import scale, _interpolate, _mul_128ths_of
        .importzp _byte_operand, _player_progress, _player_line, _player_heading, _player_pitch

; The cosine of the widest angle to the road at which nothing behind the car can be in view.
LOOKING_ALONG = 105

        .zeropage
yaw:            .res 1                  ; the camera's heading, to the nearest step
camera_slope:   .res 1
middle_x:       .res 1                  ; where the camera points, on the screen
middle_y:       .res 1
ground_top:     .res 1                  ; screen y of the skyline

walker_x:       .res 2
walker_y:       .res 2
walker_z:       .res 2
walker_slot:    .res 1                  ; it stands where this segment starts
walker_heading: .res 1                  ; the way it faces there, from the camera's
walker_yaw:     .res 1                  ; yaw, turned half round when it walks backwards
backwards:      .res 1                  ; 0 or $FF
segments_ahead: .res 1                  ; from the player's, plus SEGMENTS_BEHIND

along_heading:  .res 1                  ; of a segment, from the camera's
side_heading:   .res 1                  ; square to the right of the road at a car

; Adds the signed byte in A, which has just set the flags, to a word.
.macro add_signed word
        .local add, done
        bpl add
        dec word + 1
add:
        clc
        adc word
        sta word
        bcc done
        inc word + 1
done:
.endmacro

; After a signed subtraction, limits A to a signed byte.
.macro saturate
        .local done
        bvc done
        lda #$7F
        adc #0
done:
.endmacro

        .code

; Sets the camera from the player's car, and stands the walker just behind it, facing the way
; along the road that the camera sees more of.
; In:       the player's place, heading and pitch
; Out:      yaw, middle_x, middle_y, ground_top, the walker
; Clobbers: everything
; Cycles:   about 1,200, and 600 more facing across the road
.proc aim_camera
        lda _player_heading
        asl a
        lda _player_heading + 1
        adc #0
        sta yaw
        sta walker_yaw
        ; A heading past its step by a sixth or more slides the picture one pixel.
        ldx #128
        lda _player_heading
        clc
        adc #42
        cmp #85
        bcc slid
        dex
        bit _player_heading
        bpl slid
        ldx #129
slid:
        stx middle_x
        lda _player_pitch
        clc
        adc #LEVEL_HORIZON * 4
        sta middle_y

        lda _player_progress
        set_factor
        ldy _player_slot
        sty walker_slot
        jsr next_slot
        lda _ring_slope,x
        tax
        lda _ring_slope,y
        jsr _interpolate
        sta camera_slope
        jsr describe_segment

        ; The walker starts across the road from the camera, then back at the segment's start.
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
        ldx #5
:       lda point_x,x
        sta walker_x,x
        dex
        bpl :-
        lda #<(EYE_LEVEL - EYE_HEIGHT)
        sta walker_y
        lda #>(EYE_LEVEL - EYE_HEIGHT)
        sta walker_y + 1

        ; Half of the car's tilt moves the skyline: all of it would lose the sky downhill.
        ldx side_heading
        lda camera_slope
        sta _byte_operand
        lda sine,x                      ; the cosine of the angle to the road
        pha
        ldx #0
        cmp #$80
        ror a
        bpl :+
        dex
:       jsr _mul_128ths_of
        clc
        adc middle_y
        cmp #FIRST_GROUND_LINE * 4
        bcc highest
        cmp #VIEW_LINES * 4
        bcc :+
highest:
        lda #FIRST_GROUND_LINE * 4
:       sta ground_top

        lda #0
        sta backwards
        lda #SEGMENTS_BEHIND
        sta segments_ahead
        pla
        bmi back_up
        cmp #LOOKING_ALONG
        bcs face_the_road
        jsr turn_round
back_up:
        jsr face_the_road
:       jsr step_walker
        dec segments_ahead
        bne :-
turn_round:
        lda backwards
        eor #$FF
        sta backwards
        lda walker_yaw
        eor #HALF_TURN
        sta walker_yaw
face_the_road:
        ldy walker_slot
        lda _ring_heading,y
        sec
        sbc walker_yaw
        sta walker_heading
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

; X = the slot after slot Y. Clobbers A; 16 cycles.
.proc next_slot
        tya
        clc
        adc #1
        and #RING_MASK
        tax
        rts
.endproc

; Finds the vectors of the segment that starts at the walker, for a car in it.
; In:       factor = the car's progress
; Out:      along_x, along_y, along_z, along_heading, side_heading
; Clobbers: A, X, Y, tmp1
; Cycles:   about 220
.proc describe_segment
        ldy walker_slot
        jsr next_slot
        lda _ring_slope,x
        sec
        sbc camera_slope
        saturate
        sta along_y

        lda _ring_heading,y
        sec
        sbc yaw
        sta along_heading
        lda _ring_heading,x
        sec
        sbc _ring_heading,y
        beq straight
        pha
        jsr scale
straight_on:
        clc
        adc along_heading
        clc
        adc #QUARTER_TURN
        sta side_heading
        pla
        cmp #$80
        ror a
        clc
        adc along_heading
        sta along_heading
        tax
        lda sine,x
        sta along_x
        lda cosine,x
        sta along_z
        rts
straight:
        pha
        beq straight_on
.endproc

; Moves the walker on by one segment.
; In:       the walker
; Out:      the walker, but for segments_ahead; Y = its slot
; Clobbers: A, X
; Cycles:   about 125
.proc step_walker
        ldy walker_slot
        bit backwards
        bmi step_back
        iny
        tya
        and #RING_MASK
        tay
        lda _ring_slope,y
        sec
        sbc camera_slope
climb:
        saturate
        add_signed walker_y
        sty walker_slot

        lda _ring_heading,y
        sec
        sbc walker_yaw
        tax
        cmp walker_heading
        bne bend
advance:
        lda sine,x
        add_signed walker_x
        lda cosine,x
        add_signed walker_z
        rts

bend:
        sec
        sbc walker_heading
        cmp #$80
        ror a
        clc
        adc walker_heading
        stx walker_heading
        tax
        jmp advance

step_back:
        lda camera_slope
        sec
        sbc _ring_slope,y
        php
        dey
        bpl :+
        ldy #RING_MASK
:       plp
        jmp climb
.endproc

; Puts the point half the road's width from the walker. move_point moves it that far again.
; In:       X = the heading to go in
; Out:      point_x, point_y, point_z
; Clobbers: A
; Cycles:   85; move_point 50
point_at_walker:
    .repeat 6, byte
        lda walker_x + byte
        sta point_x + byte
    .endrepeat
move_point:
        lda cosine,x
        add_signed point_z
        lda sine,x
; Adds the signed byte in A, which has just set the flags, to point_x.
add_to_point:
        add_signed point_x
        rts

; Moves the point by part of a segment's length.
; In:       X = the heading to go in, A = the part, in 256ths
; Out:      point_x, point_z
; Clobbers: A, X, Y, factor
; Cycles:   about 200
.proc nudge_point
        set_factor
        lda sine,x
        pha
        lda cosine,x
        jsr scale
        add_signed point_z
        pla
        jsr scale
        jmp add_to_point
.endproc

; Moves the point by a quarter of a segment's length.
; In:       X = the heading to go in
; Out:      point_x, point_z
; Clobbers: A
; Cycles:   70
.proc move_point_a_quarter
        lda cosine,x
        cmp #$80
        ror a
        cmp #$80
        ror a
        add_signed point_z
        lda sine,x
        cmp #$80
        ror a
        cmp #$80
        ror a
        jmp add_to_point
.endproc
