; Puts signs, posts, the start line and the barrier in the list of objects, as the walker passes.

        .include "view.inc"
        .include "camera.inc"
        .include "objects.inc"
        .include "point.inc"
        .include "paint/shapes.inc"
        .include "zeropage.inc"
        .importzp _player_line

POST_SPACING     = 4                    ; segments
POST_DISTANCE    = 18
LINE_DISTANCE    = 12
BARRIER_DISTANCE = 14

joined_x     = regsave
joined_index = regsave + 1

        .zeropage
barrier_side: .res 1                    ; a quarter turn either way, or 0 while on the road
barrier_x:    .res 1                    ; screen x where the last length of it ended, or 0

        .code

; The barrier is drawn once the car has left the road, and only on that side.
; In:       player_line
; Out:      barrier_side, barrier_x
; Clobbers: A, X
; Cycles:   20
.proc start_roadside
        lda #0
        sta barrier_x
        ldx _player_line + 1
        beq done
        lda #QUARTER_TURN
        cpx #$80
        bcs done
        lda #<-QUARTER_TURN
done:
        sta barrier_side
        rts
.endproc

; Puts the point at one edge of the road.
; In:       A = a quarter turn: to the right, or to the left
; Out:      the point; X = the heading that leads further out
; Clobbers: A, Y
; Cycles:   90
.proc point_at_edge
        ldy walker_slot
        clc
        adc _ring_heading,y
        sec
        sbc yaw
        tax
        jmp point_beside_walker
.endproc

; Adds a length of barrier, from the last one to beside the walker.
; In:       barrier_side, barrier_x
; Out:      the list, barrier_x
; Clobbers: everything
; Cycles:   15, or about 650 if it adds one
.proc add_barrier
        lda barrier_side
        beq done
        ldx segments_ahead
        cpx #SEGMENTS_BEHIND + BARRIER_DISTANCE
        bcs done
        jsr point_at_edge
    .repeat 3                           ; to just beyond player.h's BARRIER_OFFSET
        jsr move_point
    .endrepeat
        lda walker_slot
        lsr a
        eor walker_slot
        sta livery
        lda #SHAPE_BARRIER
        ldy barrier_x
        jsr add_joined
        sta barrier_x
done:
        rts
.endproc

; Adds the start line, across the road at the walker.
; In:       the walker
; Out:      the list
; Clobbers: everything
; Cycles:   about 900
.proc add_start_line
        lda #QUARTER_TURN
        ldy #0
        jsr add_end
        tay
        lda #<-QUARTER_TURN
add_end:
        sty joined_x
        jsr point_at_edge
        ldy joined_x
        lda #SHAPE_START_LINE
        ; Falls through.
.endproc

; Adds a shape that stretches sideways from the point.
; In:       A = the shape; Y = the screen x that it reaches, or 0 for none; the point
; Out:      the list; A = the point's screen x
; Clobbers: everything
; Cycles:   35, and add_object's
.proc add_joined
        sty joined_x
        ldx object_count
        stx joined_index
        jsr add_object
        ldx joined_index
        lda joined_x
        beq :+
        sta object_other_x,x
:       lda screen_x
        rts
.endproc

; Adds the sign or post that stands beside the walker, if one is due.
; In:       Y = walker_slot, whose flags ask for a sign or for posts
; Out:      the list
; Clobbers: everything
; Cycles:   25, or about 600 if it adds one
.proc add_roadside
        lda _ring_flags,y
        and #SECTION_SIGN
        bne add
        tya
        and #POST_SPACING - 1
        bne done
        ldx segments_ahead
        cpx #SEGMENTS_BEHIND + POST_DISTANCE
        bcc add
done:
        rts

add:
        pha
        cmp #SIGN_START
        bne :+
        lda segments_ahead
        cmp #SEGMENTS_BEHIND + LINE_DISTANCE
        bcs :+
        jsr add_start_line
        ldy walker_slot
:       lda _ring_flags,y
        and #SECTION_ON_LEFT
        beq :+
        lda #HALF_TURN
:       ora #QUARTER_TURN
        jsr point_at_edge
        jsr move_point_a_quarter
        pla
        bne sign
        lda #SHAPE_POST
        bpl found
sign:
        tay
        jsr move_point_a_quarter
        bit backwards
        bpl :+
        ldy #0                          ; its back is blank
:       lda sign_shapes,y
found:
        jmp add_object
.endproc
