; Puts signs, posts, the gantry and the barrier in the list of objects, as the walker passes.

        .include "view.inc"
        .include "camera.inc"
        .include "detail.inc"
        .include "objects.inc"
        .include "point.inc"
        .include "paint/art.inc"
        .include "zeropage.inc"
        .import find_growth
        .importzp _player_line

; Segments.
POST_SPACING     = 4
POST_DISTANCE    = 18
BARRIER_DISTANCE = 14
SMALL_SIGN       = 9                    ; from here on, a sign is under 7 pixels wide

joined_x     = regsave
joined_index = regsave + 1

        .zeropage
barrier_side: .res 1                    ; a quarter turn either way, or 0 for neither
barrier_x:    .res 1                    ; screen x where the last length of it ended, or 0

        .code

; Seen along the road, the barriers are far off and marks.s draws them. One is drawn in full when
; the car has left the road on that side, or points at it.
; In:       player_line, side_heading
; Out:      barrier_side, barrier_x
; Clobbers: A, X
; Cycles:   40
.proc start_roadside
POINTING_AT = 12                        ; heading steps
        ldx #0
        stx barrier_x
        lda side_heading
        and #HALF_TURN - 1
        sec
        sbc #QUARTER_TURN - POINTING_AT
        cmp #2 * POINTING_AT + 1
        lda _player_line + 1
        bcc along
        lda side_heading
        sbc #QUARTER_TURN               ; negative if the car points to the right
        ora #1
along:  beq done
        ldx #QUARTER_TURN
        asl a
        bcs done
        ldx #<-QUARTER_TURN
done:   stx barrier_side
        rts
.endproc

; Puts the point at one edge of the road. point_at_edge takes a quarter turn, to the right or left.
; In:       the Z flag, set for the right
; Out:      the point; X = the heading that leads further out
; Clobbers: A, Y
; Cycles:   95
point_beside_road:
        beq :+
        lda #HALF_TURN
:       ora #QUARTER_TURN
point_at_edge:
        ldy walker_slot
        clc
        adc _ring_heading,y
        sec
        sbc yaw
        tax
        jmp point_beside_walker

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
        lda #SHAPE_BARRIER
        ldy barrier_x
        jsr add_joined
        sta barrier_x
done:
        rts
.endproc

; Adds the gantry and the start line, across the road at the walker.
; In:       the walker
; Out:      the list
; Clobbers: everything
; Cycles:   about 1,000
.proc add_gantry
        jsr find_growth
        lda #QUARTER_TURN
        jsr point_at_edge
        jsr project_anywhere
        lda screen_x
        pha
        lda #<-QUARTER_TURN
        jsr point_at_edge
        pla
        tay
        lda #SHAPE_GANTRY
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

; Adds the sign or post that stands beside the walker, if one is due. A bend's sign is shed while it
; is small, by taking it out of the ring for this lap.
; In:       Y = walker_slot, whose flags ask for a sign or for posts
; Out:      the list, ring_flags
; Clobbers: everything
; Cycles:   25, or about 600 if it adds one
.proc add_roadside
        ldx segments_ahead
        lda _ring_flags,y
        and #SECTION_SIGN
        bne sign
        tya
        and #POST_SPACING - 1
        ora detail
        bne done
        cpx #SEGMENTS_BEHIND + POST_DISTANCE
        bcc add
done:
        rts

sign:   cmp #SIGN_START
        beq add_gantry
        cmp #SIGN_BRAKE
        bcs kept
        cpx #SEGMENTS_BEHIND + SMALL_SIGN
        bcc kept
        ldx detail
        cpx #SHED_CAR_PARTS
        bcc kept
        eor _ring_flags,y
        sta _ring_flags,y
        rts
kept:   bit backwards
        bpl add
        lda #SIGN_START                 ; its back is blank
add:    pha
        lda _ring_flags,y
        and #SECTION_ON_LEFT
        jsr point_beside_road
        jsr move_point_a_quarter
        pla
        clc
        adc #SHAPE_POST
        jmp add_object
.endproc
