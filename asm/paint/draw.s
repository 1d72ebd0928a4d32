; Draws the listed objects, furthest first: from a sprite if there is one, or else from their
; shapes' rectangles.

        .include "scene/view.inc"
        .include "scene/camera.inc"
        .include "scene/objects.inc"
        .include "core/place.inc"
        .include "rectangle.inc"
        .include "shapes.inc"
        .include "sprites.inc"
        .import stamp_car

; Projection is over by now, so its zero page is free.
steps       = start_x                   ; pixels or lines in 0 to 16 steps
        .assert point_z + 2 - start_x = 17, error, "steps needs all of placement's variables"
middle      = walker_x                  ; screen x
ground_line = walker_x + 1
lowest      = walker_y
part        = walker_y + 1
end_part    = walker_z
other_x     = walker_z + 1

CHEQUER_EVEN = $A0
CHEQUER_ODD  = $50

        .data
; By ink, for a piece's last line and the one above it.
inks:
        .byte BLACK, RED, WHITE, CHEQUER_EVEN, 0, 0
other_inks:
        .byte BLACK, RED, WHITE, CHEQUER_ODD, 0, 0

        .code

; In:       the list of objects, buffer_page
; Out:      the buffer, highest_line
; Clobbers: everything; the list is emptied
; Cycles:   200 an object, about 110 a part, and the rectangles
.proc draw_objects
        lda #0
        sta steps
next_object:
        dec object_count
        bpl :+
        rts
:       ldx object_count
        ldy object_order,x
        lda object_shape,y
        cmp #SHAPE_CAR
        bne from_rectangles
        ldx object_size,y
        cpx #LARGEST_SPRITE + 1
        bcs from_rectangles
        cpx #SMALLEST_SPRITE
        bcc from_rectangles
        jsr stamp_car
        bcc next_object

from_rectangles:
        lda object_x,y
        sta middle
        lda object_other_x,y
        sta other_x
        lda object_lowest,y
        sta lowest
        lda object_livery,y
        lsr a
        lda #RED
        bcc :+
        lda #WHITE
:       sta inks + INK_BODY
        sta other_inks + INK_BODY
        eor #RED ^ WHITE
        sta inks + INK_TRIM
        sta other_inks + INK_TRIM

        lda object_size,y
        ldx object_shape,y
        cpx #SHAPE_POST
        bcc choose_shape
        asl a
        bcs next_object
        bcc choose_shape
smaller:
        inx
choose_shape:
        cmp shape_smallest,x
        bcc smaller
        sta steps + 16

        ; The other steps are halves and averages.
        lsr a
        sta steps + 8
        lsr a
        sta steps + 4
        lsr a
        sta steps + 2
        lsr a
        sta steps + 1
        lda steps + 16
        clc
        adc steps + 8
        ror a
        sta steps + 12
        clc
        adc steps + 16
        ror a
        sta steps + 14
        lsr a
        sta steps + 7
        lda steps + 12
        lsr a
        sta steps + 6
        lsr a
        sta steps + 3
        lda steps + 12
        clc
        adc steps + 8
        ror a
        sta steps + 10
        lsr a
        sta steps + 5

        lda object_ground,y
        sta ground_line
        lda shape_parts + 1,x
        sta end_part
        lda shape_parts,x
        tax

next_part:
        stx part
        ldy part_top,x
        lda ground_line
        sec
        sbc steps,y
        bcc above_view
        cmp #FIRST_OBJECT_LINE
        bcs :+
above_view:
        lda #FIRST_OBJECT_LINE
        sec
:       sta top_line
        ldy part_bottom,x
        lda ground_line
        sbc steps,y
        bcc part_done
        cmp lowest
        bcc :+
        lda lowest
:       sta bottom_line
        cmp top_line
        bcc part_done

        lda part_style,x
        and #INK
        tay
        lda inks,y
        sta ink
        lda other_inks,y
        sta other_ink
        lda part_style,x
        asl a
        bcs right_side
        bmi left_side
        cmp #JOINED << 1
        bcs to_other_x

        ldy part_outer,x
        lda middle
        adc steps,y
        bcc to_left_outer
        lda #$FF
to_left_outer:
        sta right_x
        ldy part_outer,x
        lda middle
from_left:
        sec
        sbc steps,y
        bcs :+
        lda #0
:       jsr fill_rectangle
        ldx part
part_done:
        inx
        cpx end_part
        bne next_part
        jmp next_object

right_side:
        ldy part_outer,x
        lda middle
        clc
        adc steps,y
        bcc :+
        lda #$FF
        clc
:       sta right_x
        ldy part_inner,x
        lda middle
        adc steps,y
        bcs :+
        jsr fill_rectangle
        ldx part
:       lda part_style,x
        and #LEFT
        beq part_done
left_side:
        ldy part_inner,x
        lda middle
        sec
        sbc steps,y
        bcs to_left_outer
        bcc part_done

to_other_x:
        ldy part_outer,x
        ldx other_x
        cmp #MIDWAY << 1
        txa
        bcs span
        cmp middle
        bcs :+
        lda middle
        bcc span
:       ldx middle
span:                                   ; X to A, and Y steps beyond each
        clc
        adc steps,y
        bcc :+
        lda #$FF
:       sta right_x
        txa
        jmp from_left
.endproc
