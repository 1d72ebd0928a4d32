; The mirrors. Each shows the nearest car behind on its own side; one straight behind is in both.

        .include "pen.inc"
        .import _car_behind, _car_line, _car_progress, _car_segment_low, _car_segment_high
        .importzp _player, _player_state, _player_progress, _player_segment, _lap_segments
        .export mirror_update

MIRROR_CELLS    = 7
WIDEST_CAR      = 4                     ; cells
CARS_CONSIDERED = 3
OVERLAP         = 12                    ; pairs of line steps that a mirror sees past our middle

width = ptr3                            ; of the car to show, or 0 for none
cell  = ptr3 + 1                        ; and where
count = ptr4

        .rodata
; By a car's width: its picture, and the distance that it is used up to, in 1/16 of a segment.
car_pictures: .byte ART_CAR_1, ART_CAR_2, ART_CAR_3, ART_CAR_4
furthest:     .byte 160, 80, 44, 22

; The left mirror, then the right.
first_cells:  .byte 4, 29
outward_mask: .byte $00, $FF            ; makes car_line grow away from our car

        .segment "SPARE_BSS"
shown_cells:  .res 2
shown_widths: .res 2
side:         .res 1

        .code

; In:       X = the mirror, Y = a car
; Out:      A = the car's place across the road, in pairs of line steps outwards; carry set
; Clobbers: nothing else
; Cycles:   24
.proc outward_place
        lda _car_line,y
        eor outward_mask,x
        lsr a
        sec
        rts
.endproc

; Finds the car for a mirror.
; In:       X = the mirror; width = 0
; Out:      width; cell, counted from the inner edge
; Clobbers: A, Y, count, tmp1, tmp2
; Cycles:   50, 55 for each car passed over, and up to 200 for one that shows
.proc look
inner_edge = tmp1
fraction   = tmp1
segments   = tmp2
        lda _player_state
        and #PLAYER_WRONG_WAY
        bne done
        ldy _player
        jsr outward_place
        sbc #OVERLAP
        sta inner_edge
        lda #CARS_CONSIDERED
        sta count
next_car:
        lda _car_behind,y
        tay
        cpy _player
        beq done
        jsr outward_place
        sbc inner_edge
        cmp #128 + OVERLAP
        bcc found
        dec count
        bne next_car
done:   rts

found:  lsr a
        lsr a
        lsr a
        sta cell
        sec
        lda _player_progress
        sbc _car_progress,y
        sta fraction
        lda _player_segment
        sbc _car_segment_low,y
        sta segments
        lda _player_segment + 1
        sbc _car_segment_high,y
        bcs :+
        tay                             ; the start line lies between
        lda segments
        adc _lap_segments
        sta segments
        tya
        adc _lap_segments + 1
:       bne done

        lda segments
        ldy #WIDEST_CAR
        .assert WIDEST_CAR = 4, error, "it also counts the shifts"
to_sixteenths:
        asl fraction
        rol a
        bcs done
        dey
        bne to_sixteenths
widen:  cmp furthest,y
        beq :+
        bcs :++
:       iny
        cpy #WIDEST_CAR
        bne widen
:       sty width
        cpy #3
        bcs done
        lsr cell                        ; perspective
        rts
.endproc

; Looks at the two mirrors in turn.
; In:       the field
; Out:      Z clear if it had to redraw
; Clobbers: A, X, Y, ptr1, ptr3, ptr4, tmp1, tmp2
; Cycles:   about 300, and 400 for each cell drawn
.proc mirror_update
        lda side
        eor #1
        sta side
        tax
        lda #0
        sta width
        jsr look

        ; The car keeps within the glass, and the left mirror counts from the right.
        lda #MIRROR_CELLS
        sec
        sbc width
        ldy width
        beq at_edge
        cmp cell
        bcs :+
at_edge:
        sta cell
:       sec
        sbc cell
        cpx #0
        beq :+
        lda cell
:       clc
        adc first_cells,x
        sta cell

        ldy shown_cells,x
        sty pen_cell
        sta shown_cells,x
        lda shown_widths,x
        sta count
        eor width
        cpy cell
        bne changed
        tay
        beq done

        ; Glass goes over the cells that the car has left, and then the car is drawn.
changed:
        lda width
        sta shown_widths,x
next_cell:
        dec count
        bmi draw_car
        lda pen_cell
        sec
        sbc cell
        cmp width
        bcs glass
        inc pen_cell
        bcc next_cell                   ; always
glass:  lda #ART_GLASS
        jsr draw_tall_picture
        jmp next_cell
draw_car:
        lda cell
        sta pen_cell
        ldx width
        beq drawn
        lda car_pictures - 1,x
        jsr draw_tall_picture
drawn:  lda #1
done:   rts
.endproc
