; Draws the listed objects, furthest first: from a sprite if there is one, or else from their
; shapes' rectangles. scenery.h has the form of a shape.

        .include "scene/view.inc"
        .include "scene/camera.inc"
        .include "scene/detail.inc"
        .include "scene/objects.inc"
        .include "core/place.inc"
        .include "paint/angles.inc"
        .include "art.inc"
        .include "rectangle.inc"
        .include "zeropage.inc"
        .import _ghost_car

; Projection is over by now, so its zero page is free.
steps       = start_x                   ; pixels or lines in 0 to 16 steps
        .assert point_z + 2 - start_x = 17, error, "steps needs all of placement's variables"
middle      = walker_x                  ; screen x
other_x     = walker_x + 1
ground_line = walker_y
lowest      = walker_y + 1
shape       = walker_z
part        = walker_slot               ; offsets in the shape
after_parts = walker_heading
ink_bits    = walker_yaw                ; STYLE_INK, or 0 to paint everything as the body
left_anchor = along_heading

GOING_BY = 2 * THING_DISTANCE + 14        ; the size of a tall thing at 14 m

; A = a screen x moved by the shape's next byte, a step. It stops at the ends of its range.
.macro step_from anchor
        .local leftwards, done
        lda (shape),y
        iny
        tax
        bmi leftwards
        lda anchor
        clc
        adc steps,x
        bcc done
        lda #$FF
        bcs done
leftwards:
        lda anchor
        sec
        sbc <(steps + STEP_LEFTWARDS),x
        bcs done
        lda #0
done:
.endmacro

        .code

; In:       the list of objects, buffer_page
; Out:      the buffer, highest_line
; Clobbers: everything; the list is emptied
; Cycles:   250 an object, about 150 a part, and the rectangles
.proc draw_objects
        lda #0
        sta steps
next_object:
        dec object_count
        bpl :+
        rts
:       ldx object_count
        ldy object_order,x
        lda #STYLE_INK
        sta ink_bits
        lda object_size,y
        ldx object_shape,y
        cpx #SHAPE_BARRIER
        bcc car
        cpx #SHAPE_GANTRY
        bcs tall
        asl a
        bcc sized
        bcs next_object

        ; Until it is about to go by, a tall thing keeps its top in the view.
tall:   adc object_trait,y
        sta part
        cmp #GOING_BY
        bcs sized
        lda object_ground,y
        sbc #FIRST_OBJECT_LINE - 1
        cmp part
        bcc sized
        lda part
        bcs sized

car:    jsr choose_livery
        ldx object_size,y
        lda object_shape,y
        bne :+
        .assert SHAPE_CAR = 0, lderror, "the whole car must be the first shape"
        lda ink_bits
        beq :+
        cpx #LARGEST_SPRITE + 1
        bcs :+
        stamp_far_car
        bcc next_object
:       lda object_size,y
        sta steps + 16
        ldx detail
        cpx #SHED_CAR_PARTS
        bcc choose_version
        lda #LARGEST_SPRITE             ; or its true size, if that is less
        cmp steps + 16
        bcc choose_version
        lda steps + 16

sized:  sta steps + 16
choose_version:
        sta part
        jsr prepare_object
        jsr draw_shape
        jmp next_object
.endproc

; Draws the version of a shape that suits a size.
; In:       part = that size; what prepare_object sets
; Out:      the buffer, highest_line
; Clobbers: everything
; Cycles:   30, about 150 a part, and the rectangles
.proc draw_shape
next_version:
        ldy #0
        lda part
        cmp (shape),y
        iny
        lda (shape),y
        bcs found
        adc shape
        sta shape
        bcc next_version
        inc shape + 1
        bcs next_version
found:  sta after_parts
        iny
        bne next_part                   ; always

hidden: iny
        iny
        iny
        cpy after_parts
        bcc next_part
        rts

next_part:
        lda (shape),y
        iny
        tax
        lda ground_line
        sec
        sbc steps,x
        bcc above_view
        cmp #FIRST_OBJECT_LINE
        bcs :+
above_view:
        lda #FIRST_OBJECT_LINE
        sec
:       sta top_line
        lda (shape),y
        iny
        tax
        lda ground_line
        sbc steps,x
        bcc hidden
        cmp lowest
        bcc :+
        lda lowest
:       sta bottom_line
        cmp top_line
        bcc hidden

        lda (shape),y
        and ink_bits
        tax
        lda odd_inks,x
        sta ink
        lda even_inks,x
        sta other_ink
        lda (shape),y
        iny
        cmp #STYLE_JOINED
        bcs elsewhere
        lda middle
        sta left_anchor
anchored:
        sta right_x
        step_from right_x
        sta right_x
        step_from left_anchor
        sty part
        jsr fill_rectangle
        ldy part
        cpy after_parts
        bcs done
        jmp next_part
done:   rts

elsewhere:
        asl a
        bcc joined
        bmi at_end
        lda middle
        adc other_x
        ror a
        jmp :+
at_end: lda other_x
:       sta left_anchor
        jmp anchored
joined: lda middle
        ldx other_x
        cmp other_x
        bcs :+
        txa
        ldx middle
:       stx left_anchor
        jmp anchored
.endproc

; Fills in the inks that vary by driver. The ghost is all one ink.
; In:       Y = the object, a car or a slice of one
; Out:      the inks, ink_bits
; Clobbers: A, X
; Cycles:   85
.proc choose_livery
        ldx object_trait,y
        lda liveries,x
        cpx _ghost_car
        bne :+
        lda #0
        sta ink_bits
        lda #GHOST_PAINT << 2
:       lsr a
        ldx #WHITE
        bcc :+
        ldx #RED
:       stx even_inks + INK_HELMET
        stx odd_inks + INK_HELMET
        lsr a
        ldx #WHITE
        bcc :+
        ldx #RED
:       stx even_inks + INK_WING
        stx odd_inks + INK_WING
        tax
        lda even_paints,x
        sta even_inks + INK_BODY
        lda odd_paints,x
        sta odd_inks + INK_BODY
        sta even_inks + INK_BODY_ODD
        rts
.endproc

; Takes an object's place and shape from the list, and works out its steps, as halves and averages.
; In:       Y = the object; steps + 16 = its size
; Out:      steps, middle, other_x, ground_line, lowest, shape
; Clobbers: A, X
; Cycles:   175
.proc prepare_object
        lda steps + 16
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

        lda object_x,y
        sta middle
        lda object_other_x,y
        sta other_x
        lda object_ground,y
        sta ground_line
        lda object_lowest,y
        sta lowest
        ldx object_shape,y
        cpx #FIRST_OWN_SHAPE
        bcs own
        lda shapes_low,x
        sta shape
        lda shapes_high,x
        sta shape + 1
        rts
own:    lda scenery + SCENERY_SHAPE_STARTS - FIRST_OWN_SHAPE,x
        clc
        adc #<(scenery + SCENERY_SHAPES)
        sta shape
        lda #>(scenery + SCENERY_SHAPES)
        adc #0
        sta shape + 1
        rts
.endproc
