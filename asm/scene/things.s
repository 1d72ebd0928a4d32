; Puts the circuit's boards, trees and buildings in the list of objects, as the walker passes.
;
; Whether there is time for a thing is decided while it is still out of sight, and holds until it
; has gone by. So nothing comes or goes in plain view.

        .include "view.inc"
        .include "camera.inc"
        .include "detail.inc"
        .include "objects.inc"
        .include "point.inc"
        .include "paint/art.inc"
        .importzp _player_progress, _player_segment

; A new filler is let in only after a picture that cost less than this.
ROOM_FOR_FILLER = COST_BUDGET - 2

things        = scenery + SCENERY_THINGS
cell_segments = scenery + SCENERY_CELL_SEGMENTS

        .zeropage
next_thing_slot: .res 1

        .bss
cell:       .res 1                      ; the next to look at
cell_ahead: .res 1                      ; segments from the player's to its first, signed
thing:      .res 1

        .code

; Finds the first thing that the walker will meet.
; In:       player_segment, backwards
; Out:      thing, next_thing_slot, and the marks of those about to come into sight
; Clobbers: A, X, Y, cell, cell_ahead
; Cycles:   60, and 110 a cell
start_things:
        lda _player_segment + 1
        sta cell
        ldx cell_segments
        dex
        txa
        and _player_segment
        eor #$FF
        sta cell_ahead
        inc cell_ahead
        lda _player_segment
        cpx #4
        bcc :+
        lsr cell
        ror a
:       lsr cell
        ror a
        lsr cell
        ror a
        sta cell

; The same for the thing after this one.
.proc find_next_thing
        ldx cell
        lda things,x
        sta thing
        and #THING_OFFSET
        ldy cell_segments
        cpy #8
        bcc :+
        asl a
:       adc cell_ahead
        pha
        jsr next_cell
        pla
        tay
        eor backwards
        beq find_next_thing
        bmi find_next_thing
        cmp #THING_DISTANCE + 1
        bcs out_of_sight
        lda thing
        beq find_next_thing
        bmi find_next_thing
        tya
        adc _player_slot
        and #RING_MASK
        sta next_thing_slot
        rts

out_of_sight:
        lda #NO_SLOT
        sta next_thing_slot
        lda thing
        and #THING_KIND
        lsr a
        lsr a
        cmp #THING_FIRST_OWN
        bcc done
        asl things,x
        cmp scenery + SCENERY_FIRST_FILLER
        lda detail
        bcc landmark
        bne mark                        ; with the carry set
        lda picture_cost
        cmp #ROOM_FOR_FILLER
        jmp mark
landmark:
        cmp #SHED_LANDMARKS
mark:   ror things,x
        .assert THING_SHED = $80, error, "the mark is rotated in"
done:   rts
.endproc

; Moves on a cell, the way that the walker faces.
; In:       X = cell, Y = cell_segments
; Out:      cell, cell_ahead
; Clobbers: A, Y
; Cycles:   45
.proc next_cell
        bit backwards
        bmi back
        inx
        stx cell
        cpx scenery + SCENERY_CELLS
        dex
        bcc :+
        ldy #0
        sty cell
        ldy scenery + SCENERY_LAST_CELL_SEGMENTS
:       tya
        clc
        bcc add                         ; always

back:   txa
        bne :+
        lda scenery + SCENERY_CELLS
        sta cell
        ldy scenery + SCENERY_LAST_CELL_SEGMENTS
:       dec cell
        tya
        eor #$FF
        sec
add:    adc cell_ahead
        sta cell_ahead
        rts
.endproc

; Adds the thing that stands beside the walker. Boards stand nearer the road.
; In:       thing
; Out:      the list, next_thing_slot
; Clobbers: everything
; Cycles:   about 750
.proc add_thing
        jsr find_growth
        lda thing
        and #THING_ON_LEFT
        jsr point_beside_road
        lda thing
        and #THING_KIND
        lsr a
        lsr a
        pha
        cmp #THING_FIRST_OWN
        bcs own
        jsr move_point_a_quarter
        jsr move_point_a_quarter
        clc
        bcc placed                      ; always
own:    ldy look + LOOK_SET_BACK
:       jsr move_point
        dey
        bne :-
        sec                             ; past the gantry's shape
placed: pla
        adc #SHAPE_BOARD_150 - THING_BOARD_150
        jsr add_object
        jmp find_next_thing
.endproc

; A tall thing at its true size would be cut off by the top of the view while still far away. So
; it grows evenly instead, by one for every 3 m nearer than THING_DISTANCE.
; In:       segments_ahead, player_progress
; Out:      trait
; Clobbers: A
; Cycles:   25
.proc find_growth
        .export find_growth
        lda #SEGMENTS_BEHIND + THING_DISTANCE
        sec
        sbc segments_ahead
        bcs :+
        lda #0
:       sta trait
        lda _player_progress
        eor backwards
        asl a
        rol trait
        rts
.endproc
