; Walks the road away from the camera, and outlines it on the screen as one closed polygon: both
; edges, and a cap across each end. On the way it hands cars, signs and posts to objects.s.

        .include "camera.inc"
        .include "crossings.inc"
        .include "objects.inc"
        .include "place.inc"
        .include "trig.inc"
        .include "view.inc"
        .import project
        .importzp screen_x, screen_y
        .export outline_road

DRAW_DISTANCE      = 40                 ; segments
DRAW_DISTANCE_BACK = 19                 ; and up to three more, to the next cross-section
STRIPED_DISTANCE   = 9                  ; further stripes would be thinner than a line
CREST_DISTANCE     = 4                  ; nothing nearer can be behind a crest
NEAR_PLANE         = 128
HALF_KERB          = 6

RED_KERBS   = $80                       ; in ring_flags
ROADSIDE    = $17

        .zeropage
edge_x:     .res 2                      ; the last screen point of the left and right edges
edge_y:     .res 2
side:       .res 1                      ; which of them
is_first:   .res 1                      ; negative at the first cross-section
may_hide:   .res 1                      ; negative if the road must climb the screen to be seen
edges_seen: .res 1                      ; of the last cross-section that led away

        .rodata
; By segments_ahead: a cross-section is projected where its slot has none of these bits. Going by
; the slot keeps the corners of the polygon still on the road as the car moves.
strides:
        .res SEGMENTS_BEHIND + STRIPED_DISTANCE, 0
        .res 6, 1
        .res 10, 3
        .res DRAW_DISTANCE - STRIPED_DISTANCE - 16, 7
        .byte 0
side_turns:
        .byte <-QUARTER_TURN, QUARTER_TURN

        .code

; In:       the camera and the walker, from aim_camera
; Out:      the crossings, the list of objects, ground_top
; Clobbers: everything
; Cycles:   docs/performance.md
.proc outline_road
        lda #$FF
        sta is_first
        sta edges_seen
        jsr cross_section
        jsr cap
        inc is_first
        ldy walker_slot
        bpl visit

next_segment:
        jsr step_walker
        inc segments_ahead
        ldx segments_ahead
        tya
        and strides,x
        bne visit
        jsr cross_section
        lda segments_ahead
        cmp #SEGMENTS_BEHIND + DRAW_DISTANCE_BACK
        bcc :+
        bit backwards
        bmi cap
        cmp #SEGMENTS_BEHIND + DRAW_DISTANCE
        bcs cap
:       ldy walker_slot
visit:
        cpy next_car_slot
        bne :+
        jsr add_cars
        ldy walker_slot
:       lda _ring_flags,y
        and #ROADSIDE
        beq next_segment
        jsr add_roadside
        jmp next_segment

cap:
        lda edge_x
        sta screen_x
        lda edge_y
        sta screen_y
        ldx edge_x + 1
        ldy edge_y + 1
        jmp add_line
.endproc

; Extends both edges to the walker.
; In:       the walker
; Out:      the crossings, edge_x, edge_y, lowest_line
; Clobbers: everything
; Cycles:   about 1,200
.proc cross_section
        ldy walker_slot
        ldx #RED
        lda _ring_flags,y
        bmi :+
        ldx #BLACK
:       lda segments_ahead
        cmp #SEGMENTS_BEHIND + STRIPED_DISTANCE + 1
        tya
        bcc :+
        txa                             ; in the distance: all red, or all white
:       lsr a
        bcs :+
        ldx #WHITE
:       stx kerb_colour

        ; Road that leads away is hidden where it drops down the screen. Road that turns back
        ; drops in plain sight, unless it was already hidden.
        ldx walker_heading
        lda cosine,x
        bmi turning_back
        lda #0
        sta edges_seen
turning_back:
        ldx #0
        lda edges_seen
        bne :+
        dex
:       stx may_hide

        ldx #0
        jsr extend_edge
        ldx #1
        jsr extend_edge

        lda #VIEW_LINES - 1
        bit may_hide
        bpl done
        ldx segments_ahead
        cpx #SEGMENTS_BEHIND + CREST_DISTANCE
        bcc done
        lda edge_y
        cmp edge_y + 1
        bcs :+
        lda edge_y + 1
:       lsr a
        lsr a
        cmp #VIEW_LINES
        bcc done
        lda #VIEW_LINES - 1
done:
        sta lowest_line
        rts
.endproc

; In:       X = 0 for the left edge or 1 for the right
; Out:      the crossings, edge_x, edge_y, edges_seen, ground_top
; Clobbers: everything
; Cycles:   about 550
.proc extend_edge
        stx side
        lda walker_heading
        clc
        adc side_turns,x
        tax
        jsr point_at_walker
        lda point_z + 1
        bmi behind
        bne ahead
        lda point_z
        bmi ahead

        ; Too near: slide it along the road to the near plane, which is below the view.
        eor #NEAR_PLANE - 1
        asl a
        ldx walker_heading
        jsr nudge_point
        lda #NEAR_PLANE
        sta point_z
        lda #0
        sta point_z + 1
ahead:
        ; A kerb is painted rightwards from its edge, so this centres it.
        lda point_x
        sec
        sbc #HALF_KERB
        sta point_x
        bcs :+
        dec point_x + 1
:       jsr project

        ; Only road in front of us may raise the skyline.
        cmp ground_top
        bcs placed
        ldx screen_x
        cpx #128 - FURTHEST_X + 2
        bcc beside
        cpx #128 + FURTHEST_X - 2
        bcs beside
        cmp #FIRST_GROUND_LINE * 4
        bcs :+
        lda #FIRST_GROUND_LINE * 4
:       sta ground_top
beside:
        lda ground_top
placed:
        ldx side
        bit is_first
        bmi first
        bit may_hide
        bpl seen
        cmp edge_y,x
        beq seen
        bcc seen
        lda edge_y,x
        bcs join
seen:
        inc edges_seen
join:
        sta screen_y
        ldy edge_y,x
        sta edge_y,x
        lda edge_x,x
        pha
        lda screen_x
        sta edge_x,x
        pla
        tax
        jmp add_line

behind:
        lda #128 + FURTHEST_X
        bit point_x + 1
        bpl :+
        lda #128 - FURTHEST_X
:       sta screen_x
        lda #$FF
        bne placed

first:
        sta edge_y,x
        lda screen_x
        sta edge_x,x
        inc edges_seen
        rts
.endproc
