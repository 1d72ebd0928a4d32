; Draws the listed objects, furthest first, by scaling their shapes' rectangles.

        .include "multiply.inc"
        .include "objects.inc"
        .include "place.inc"
        .include "rectangle.inc"
        .include "shapes.inc"
        .include "view.inc"

; Placement is over by now, so its zero page is free.
middle      = start_x                   ; screen x
ground_line = start_x + 1
lowest      = start_y
part        = start_y + 1
style       = start_z
inner       = start_z + 1               ; pixels
outer       = along_x

        .data
inks:
        .byte BLACK, RED, WHITE
driver_inks:
        .res INKS - INK_BODY

        .rodata
; Any three in a row are a driver's body, wing and helmet.
liveries:
        .byte RED, WHITE, WHITE, RED, WHITE, RED
LIVERIES = 4

        .code

; In:       the list of objects, buffer_page
; Out:      the buffer; highest_line is raised to the top of what was drawn
; Clobbers: everything; the list is emptied
; Cycles:   150 an object, and about 450 a part
.proc draw_objects
        dec object_count
        bpl :+
        rts
:       ldx object_count
        ldy object_order,x
        lda object_x,y
        sta middle
        lda object_lowest,y
        sta lowest
        lda object_shape,y
        sta part
        lda object_livery,y
        and #LIVERIES - 1
        tax
    .repeat ::INKS - ::INK_BODY, ink
        lda liveries + ink,x
        sta driver_inks + ink
    .endrepeat
        lda object_scale,y
        set_factor

        ; The ground is CAR_HEIGHT below the point that was projected.
        lda object_y,y
        sta ground_line
        ldy #CAR_HEIGHT
        multiply_by_factor product_low
        tax
        lda #0
        lsr ground_line
        ror a
        lsr ground_line
        ror a
        adc product_low
        txa
        adc ground_line
        sta ground_line

next_part:
        ldx part
        lda part_style,x
        sta style
        lda factor
        cmp part_smallest,x
        bcc :+
        jsr draw_part
:       inc part
        lda style
        and #LAST
        beq next_part
        jmp draw_objects
.endproc

; In:       X = part, and the object's variables above; factor = its scale
; Out:      the buffer, highest_line
; Clobbers: A, X, Y, the rectangle's variables
; Cycles:   about 250, and the rectangles
.proc draw_part
        ldy part_top,x
        multiply_by_factor
        eor #$FF
        adc ground_line
        bcc above_view
        cmp #FIRST_OBJECT_LINE
        bcs :+
above_view:
        lda #FIRST_OBJECT_LINE
:       sta top_line

        ldx part
        lda part_bottom,x
        beq :+
        tay
        multiply_by_factor
:       eor #$FF
        sec
        adc ground_line
        bcc unseen
        cmp lowest
        bcc :+
        lda lowest
:       sta bottom_line
        cmp top_line
        bcs seen
unseen:
        rts

seen:
        lda top_line
        cmp highest_line
        bcs :+
        sta highest_line
:       lda style
        and #INK
        tax
        lda inks,x
        sta ink
        ldx part
        ldy part_outer,x
        multiply_by_factor
        sta outer
        lda style
        and #BOTH
        beq across

        ldx part
        ldy part_inner,x
        multiply_by_factor
        sta inner
        bit style
        bvc right_side
        lda middle
        sbc inner
        bcc left_done
        tay
        jsr from_left_outer
left_done:
        bit style
        bpl unseen
right_side:
        lda middle
        clc
        adc inner
        bcs unseen
        tax
        lda middle
        adc outer
        bcc :+
        lda #$FF
:       tay
        txa
        jmp fill_rectangle

across:
        lda middle
        clc
        adc outer
        bcc :+
        lda #$FF
:       tay
from_left_outer:
        lda middle
        sec
        sbc outer
        bcs :+
        lda #0
:       jmp fill_rectangle
.endproc
