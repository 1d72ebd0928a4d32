; The walker follows the middle of the road through camera space (view.inc has the units).
;
; Nothing is ever rotated. The walker adds up the segments' vectors, each looked up by its heading
; less the camera's. In the same way the camera's slope is taken from every segment's, which
; stands in for pitching.

        .include "camera.inc"
        .include "core/place.inc"
        .include "point.inc"
        .include "maths/trig.inc"
        .import scale, spacings
        .importzp next_car_slot, next_thing_slot

        .zeropage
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

; After a signed subtraction, limits A to a signed byte.
.macro saturate
        .local done
        bvc done
        lda #$7F
        adc #0
done:
.endmacro

; Adds twice the signed byte in A to a word.
.macro add_doubled word
        .local add, done
        asl a
        bcc add
        dec word + 1
        clc
add:
        adc word
        sta word
        bcc done
        inc word + 1
done:
.endmacro

        .code

; Turns the walker to face the other way along the road; face_the_road only sets its heading.
; In:       the walker
; Out:      backwards, walker_yaw, walker_heading
; Clobbers: A, Y
; Cycles:   37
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
        lda camera_slope
        sec
        sbc _ring_slope,y
descend:
        saturate
        add_signed walker_y
        sty walker_slot

        lda _ring_heading,y
        sec
        sbc walker_yaw
        tax
        sec
        sbc walker_heading
        beq advance
        cmp #$80
        ror a
        clc
        adc walker_heading
        stx walker_heading
        tax
advance:
        lda sine,x
        add_signed walker_x
        lda cosine,x
        add_signed walker_z
        rts

step_back:
        lda _ring_slope,y
        sec
        sbc camera_slope
        php
        dey
        bpl :+
        ldy #RING_MASK
:       plp
        jmp descend
.endproc

; Moves the walker forward two segments at a time, along the heading between them, until it is
; at or just short of something to stop for: a cross-section, a sign, a thing or a car.
; In:       the walker; Y = its slot, which is even
; Out:      the walker; Y = its slot; carry set if it is one segment short
; Clobbers: A, X
; Cycles:   40, and 145 for each two segments
.proc stride_walker
        iny
        cpy next_car_slot
        beq short
        cpy next_thing_slot
        beq short
        lda _ring_flags,y
        and #SECTION_SIGN
        bne short

        lda _ring_heading,y
        sec
        sbc yaw
        tax
        lda sine,x
        add_doubled walker_x
        lda cosine,x
        add_doubled walker_z
        lda camera_slope
        sec
        sbc _ring_slope,y
        saturate
        add_doubled walker_y

        ldx segments_ahead
        inx
        inx
        stx segments_ahead
        iny
        tya
        and #RING_MASK
        tay
        and spacings,x
        beq arrived
        cpy next_car_slot
        beq arrived
        cpy next_thing_slot
        beq arrived
        lda _ring_flags,y
        and #SECTION_SIGN
        beq stride_walker
arrived:
        sty walker_slot
        jsr face_the_road
        clc
        rts
short:
        dey
        sty walker_slot
        jsr face_the_road
        sec
        rts
.endproc

; Finds the vectors of the segment that starts at the walker, for a car in it.
; In:       factor = the car's progress
; Out:      along_x, along_y (upwards), along_z, along_heading, side_heading
; Clobbers: A, X, Y
; Cycles:   110, and 70 more in a bend
.proc describe_segment
        ldy walker_slot
        tya
        clc
        adc #1
        and #RING_MASK
        tax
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
        pha
        beq :+
        jsr scale
:       clc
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
.endproc
