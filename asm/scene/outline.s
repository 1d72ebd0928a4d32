; Outlines the road on the screen as one closed polygon: both edges, and a cap across each end.
; Filled wherever it winds round, that is right whichever way the camera faces, and where the road
; crosses itself.

        .include "view.inc"
        .include "camera.inc"
        .include "crossings.inc"
        .include "core/multiply.inc"
        .include "objects.inc"
        .include "core/place.inc"
        .include "point.inc"
        .include "maths/trig.inc"
        .import scale
        .importzp near_kerb, kerb_change_line
        .export start_outline, extend_outline, cap_outline

NEAR_PLANE     = 128                    ; z; it is below the view, on level ground
NEARLY_BOTTOM  = 180                    ; screen y
FAR_PLANE      = 1024                   ; beyond it, both edges come from one projection
CREST_DISTANCE = 4                      ; segments; nothing nearer can be behind a crest

        .zeropage
edge_x:     .res 2                      ; the last screen point of the left and right edges
edge_y:     .res 2
right_x:    .res 1                      ; the next point of the right edge, while the left is joined
right_y:    .res 1
may_hide:   .res 1                      ; non-zero if the road must climb the screen to be seen
edges_seen: .res 1                      ; since the last cross-section that led away
kerb_flags: .res 1                      ; SECTION_RED_KERBS or 0, where the outline starts

        .rodata
; By heading, in sixteenths of a turn: how far below a distant cross-section's middle its right
; end is. Road that runs across the view stays a line thick.
tilts:
        .byte 0, 1, 2, 2, 2, 2, 1, 0, 0, <-1, <-2, <-2, <-2, <-2, <-1, 0

        .code

; Starts the outline with a cap at the walker.
; In:       the walker
; Out:      the crossings, the edges, near_kerb
; Clobbers: everything
; Cycles:   about 900
.proc start_outline
        ldy walker_slot
        ldx #BLACK
        lda _ring_flags,y
        and #SECTION_RED_KERBS
        sta kerb_flags
        bpl :+
        ldx #RED
:       stx near_kerb
        lda #0
        sta kerb_change_line
        sta turned_back
        lda #2
        sta edges_seen

        jsr project_both_edges
        jsr start_edge
        sta edge_y
        lda screen_x
        sta edge_x
        lda right_x
        sta edge_x + 1
        sta screen_x
        lda right_y
        jsr start_edge
        sta edge_y + 1
        lda #ENTERS
        ; Falls through.
.endproc

; Joins the two edges' last points.
; In:       the edges; A = ENTERS at the near end, LEAVES at the far one
; Out:      the crossings
; Clobbers: everything
; Cycles:   20, and add_line's
.proc cap_outline
        tay
        lda edge_x
        sta screen_x
        lda edge_y
        sta screen_y
        eor edge_y + 1
        and #$FC
        beq done
        lda #$FF
        sta turned_back
        tya
        ldx edge_x + 1
        ldy edge_y + 1
        jmp add_line
done:
        rts
.endproc

; Extends edge `side` to screen_x and the y in A.
.macro join_edge side
        .local seen, same_line, done
        cmp ground_top
        bcs :+
        jsr raise_skyline
:       ldy edge_y + side
        cmp edge_y + side
        bcc seen
        beq seen
        ldx may_hide
        bne same_line
seen:
        inc edges_seen
        sta edge_y + side
        sta screen_y
        tya
        eor screen_y
        and #$FC
        beq same_line
        ldx edge_x + side
        lda screen_x
        sta edge_x + side
        lda #side * LEAVES
        jsr add_line
        jmp done
same_line:
        lda screen_x
        sta edge_x + side
done:
.endmacro

; Extends both edges to the walker.
; In:       the walker
; Out:      the crossings, the edges, ground_top, lowest_line, kerb_change_line
; Clobbers: everything
; Cycles:   about 750 near and 550 far, and add_line's
.proc extend_outline
        ; Road that leads away is hidden where it drops down the screen. Road that turns back
        ; drops in plain sight, unless it was already hidden.
        ldx walker_heading
        ldy #0
        lda cosine,x
        bmi :+
        sty edges_seen
:       lda edges_seen
        bne :+
        dey
:       sty may_hide

        jsr project_both_edges
        join_edge 0
        lda right_x
        sta screen_x
        lda right_y
        join_edge 1

        lda edge_y
        cmp edge_y + 1
        bcs :+
        lda edge_y + 1
:       lsr a
        lsr a
        clc
        adc #SKY_LINES
        tax
        ldy walker_slot
        lda _ring_flags,y
        eor kerb_flags
        bpl kerbs_done
        lda kerb_change_line
        bne kerbs_done
        stx kerb_change_line
kerbs_done:
        lda may_hide
        beq unclipped
        lda segments_ahead
        cmp #SEGMENTS_BEHIND + CREST_DISTANCE
        bcc unclipped
        cpx #VIEW_LINES
        bcc :+
unclipped:
        ldx #VIEW_LINES - 1
:       stx lowest_line
        rts
.endproc

; In a dip, or under braking, the near plane can be just in view. An edge that starts there is drawn
; from the bottom instead.
; In:       A = screen y
; Out:      as raise_skyline
; Clobbers: X
; Cycles:   10, and raise_skyline's
.proc start_edge
        cmp #NEARLY_BOTTOM
        bcc raise_skyline
        cmp #GROUND_LINES * 4
        bcs raise_skyline
        lda #GROUND_LINES * 4
        ; Falls through.
.endproc

; Lets a point above the skyline raise it, unless the point is far out to one side.
; In:       screen_x, A = screen y
; Out:      ground_top; A = the y, or the skyline if that is lower
; Clobbers: X
; Cycles:   35
.proc raise_skyline
        cmp ground_top
        bcs done
        ldx screen_x
        cpx #128 - FURTHEST_X + 2
        bcc beside
        cpx #128 + FURTHEST_X - 2
        bcs beside
        cmp highest_ground
        bcs :+
        lda highest_ground
:       sta ground_top
beside:
        lda ground_top
done:
        rts
.endproc

; In:       the walker
; Out:      screen_x and A = the left edge; right_x, right_y
; Clobbers: everything
; Cycles:   about 600 near, 400 far
.proc project_both_edges
        lda walker_z + 1
        bmi near
        cmp #>FAR_PLANE
        bcs far
near:
        lda walker_heading
        clc
        adc #QUARTER_TURN
        jsr project_edge
        sta right_y
        lda screen_x
        sta right_x
        lda walker_heading
        sec
        sbc #QUARTER_TURN
        jmp project_edge

far:
        sta point_z + 1
    .repeat 5, byte
        lda walker_x + byte
        sta point_x + byte
    .endrepeat
        jsr project
        cmp #2
        bcs :+
        lda #2
:       sta screen_y

        ; The road's half width, seen at its angle to the line of sight.
        lda factor
        ldx halvings
:       lsr a
        dex
        bne :-
        set_factor
        lda screen_x
        lsr a
        lsr a
        eor #$FF
        adc #128 / 4
        adc walker_heading
        tax
        lda cosine,x
        jsr scale
        tay
        lda screen_x
        cmp #VIEW_LEFT / 2
        bcc beside
        cmp #256 - VIEW_LEFT / 2
        bcc :+
beside:
        ldy #0
:       sty right_x
        sec
        sbc right_x
        tax
        tya
        clc
        adc screen_x
        sta right_x
        stx screen_x

        lda walker_heading
        lsr a
        lsr a
        lsr a
        lsr a
        tax
        lda screen_y
        clc
        adc tilts,x
        sta right_y
        lda screen_y
        sec
        sbc tilts,x
        rts
.endproc

; Projects one edge of the road at the walker.
; In:       A = the heading from the walker to the edge
; Out:      screen_x, A = screen y
; Clobbers: everything
; Cycles:   90, and project's
.proc project_edge
        tax
        jsr point_beside_walker
        bmi behind
        bne ahead
        lda point_z
        bpl too_near
ahead:
        jmp project

too_near:
        ; Slide it along the road to the near plane.
        eor #NEAR_PLANE - 1
        asl a
        set_factor
        ldx walker_heading
        lda sine,x
        jsr scale
        add_signed point_x
        lda #NEAR_PLANE
        sta point_z
        jmp project

behind:
        jmp project_behind
.endproc
