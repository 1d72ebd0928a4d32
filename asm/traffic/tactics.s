; The arithmetic behind the rivals' tactics.

        .include "traffic.inc"
        .importzp _player_segment, _random_state, _safe_speed, _distant
        .export _distance_to_other, _find_in_ring, _steer_for, _random_byte

        .code

; Measures the road from `car` forwards to `other`.
; In:       car, other
; Out:      A = the distance, in eighths of a segment; 255 if out of sight
;           safe_speed = the speed of `other` plus that or, from 24 on, plus 12 and half of it
; Clobbers: X, Y, gap_progress, gap_segments
; Cycles:   about 85
.proc _distance_to_other
        ldx _car
        ldy _other
        lda _car_segment_high,y
        cmp _car_segment_high,x
        bne across_a_page
        measure_low_bytes
        bcc across_a_page
measured:
        cmp #OUT_OF_SIGHT / 8
        bcs far
    .repeat 3
        asl gap_progress
        rol
    .endrepeat
        tax
        cmp #24
        bcc :+
        lsr
        clc
        adc #12
:       adc _car_speed,y
        sta _safe_speed
        txa
        ldx #0
        rts

across_a_page:                          ; or the start line
        jsr measure_road
        bne far
        lda gap_segments
        jmp measured
far:    lda #255
        sta _safe_speed
        ldx #0
        rts
.endproc

; Sets or clears STATUS_UNSEEN for `car`.
; In:       car, player_segment
; Out:      A = its segments ahead of the player's, plus SEEN_BEHIND; or 255 if it is unseen
; Clobbers: X, Y, gap_segments
; Cycles:   about 75
.proc _find_in_ring
        ldx _car
        sec
        lda _car_segment_low,x
        sbc _player_segment
        tay
        lda _car_segment_high,x
        sbc _player_segment + 1
        bcs :+
        pha
        tya
        adc _lap_segments
        tay
        pla
        adc _lap_segments + 1
:       bne behind                      ; A:Y = segments forwards from the player
        cpy #SEEN_AHEAD + 1
        bcs behind
        tya
        adc #SEEN_BEHIND
        bcc seen                        ; always

behind: sta gap_segments
        tya
        sec
        sbc _lap_segments
        tay
        lda gap_segments
        sbc _lap_segments + 1
        cmp #$FF
        bne unseen
        tya
        adc #SEEN_BEHIND - 1            ; and the carry
        bcs seen
unseen: ldy #255
        lda _car_status,x
        ora #STATUS_UNSEEN
        bne store                       ; always

seen:   tay
        lda _car_status,x
        and #<~STATUS_UNSEEN
store:  sta _car_status,x
        tya
        ldx #0
        rts
.endproc

; Turns a wish into a steering byte for `car`, guarded. A swerve is the distance to the aim over 8,
; or over 16 if `distant`. It is at most EASE_IN more than the last one that way, one more than an
; eighth of the car's speed, and MOST_SWERVE.
; In:       A = the line to aim for; car, distant
; Out:      car_steering
; Clobbers: A, X, Y, gap_progress, gap_segments
; Cycles:   about 40 if the car is on that line already, and otherwise 90
.proc _steer_for
side = gap_segments
most = gap_progress
        ldx _car
        ldy #STEER_GUARDED
        sec
        sbc _car_line,x
        bcs :+
        ldy #STEER_GUARDED | STEER_RIGHT
        eor #$FF
        adc #1
:       sty side
        lsr
        lsr
        lsr
        ldy _distant
        beq :+
        lsr
:       tay
        beq store

        lda _car_speed,x
        lsr
        lsr
        lsr
        cmp #MOST_SWERVE
        bcc :+
        lda #MOST_SWERVE - 1
:       sta most                        ; less one, as are the amounts from here on
        dey
        lda _car_steering,x
        eor side
        cmp #STEER_GUARDED
        bcc :+
        lda #0
        clc
:       adc #EASE_IN - 1
        cmp most
        bcs :+
        sta most
:       cpy most
        bcc :+
        ldy most
:       bit side                        ; the steering routine adds the one itself to the right
        bmi :+
        iny
:       tya
        ora side
store:  sta _car_steering,x
        rts
.endproc

; Steps a 16-bit xorshift generator (shifts of 7, 9 and 8), whose period is 65,535.
; In:       random_state
; Out:      random_state; A = its high byte
; Clobbers: X
; Cycles:   38
.proc _random_byte
        lda _random_state + 1
        lsr
        lda _random_state
        ror
        eor _random_state + 1
        sta _random_state + 1
        ror
        eor _random_state
        sta _random_state
        eor _random_state + 1
        sta _random_state + 1
        ldx #0
        rts
.endproc
