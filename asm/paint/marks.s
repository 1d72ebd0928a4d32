; The dashes down the middle of the road, and the rails of the distant barriers. Each is placed from
; the road's edges on the line that ground.s has just painted, as if the ground were level.

        .include "scene/view.inc"
        .include "ground.inc"
        .include "pixels.inc"
        .include "stores.inc"

; From here down, one edge may have been moved in from beyond FURTHEST_X.
FIRST_WIDE_LINE = HORIZON_LINE + 18

; The barrier is 15 m from the road's edge, which is this many pixels for each line below the horizon.
RAIL_PIXELS = 7
RAIL_LINES  = 2                         ; its thickness

dash_kind  = ptr2
span_right = ptr2

        .rodata
dash_pixels:                            ; by the place in a byte: one pixel, and then two
        .byte $80, $40, $20, $10, $C0, $60, $30, $30

rail_reaches = * - FIRST_RAIL_LINE
    .repeat AFTER_RAIL_LINES - FIRST_RAIL_LINE + RAIL_LINES, index
        .byte (FIRST_RAIL_LINE + index + 1 - HORIZON_LINE) * RAIL_PIXELS
    .endrepeat

        .code

; In:       X = line; road_left, road_right, line_offset
; Out:      the buffer
; Clobbers: A, Y, dash_kind
; Cycles:   about 85
.proc paint_dash
        lda road_left
        clc
        adc road_right
        ror a
        cpx #FIRST_WIDE_LINE
        bcs wide
        ldy road_right
        cpy #128 + FURTHEST_X - 2
        bcs done
        ldy #0
        beq found                       ; always

        ; Half the road is three pixels for each line below the horizon.
wide:   tay
        txa
        asl a
        adc line
        sbc #3 * HORIZON_LINE
        cpy #128
        bcs from_left
        eor #$FF
        adc road_right
        bcc done
        bcs :+
from_left:
        adc road_left
        bcs done
:       cmp road_left                   ; on a slope, the road may be narrower
        bcc done
        cmp road_right
        bcs done
        ldy #4

found:  cmp #VIEW_RIGHT
        bcs done
        cmp #VIEW_LEFT
        bcc done
        sty dash_kind
        tay
        ldx store_after,y
        and #3
        ora dash_kind
        tay
        point_before_store byte
        lda dash_pixels,y
        ldy line_offset
        ora (byte),y
        sta (byte),y
        ldx line
done:   rts
.endproc

; Each rail reaches outwards from its foot on this line to its foot RAIL_LINES further down. So it
; never hides the road.
; In:       X = line; road_left, road_right, the lower lines' crossings, barrier_side
; Out:      the buffer
; Clobbers: A, Y, span_right, entry
; Cycles:   about 230
.proc paint_rails
        .importzp barrier_side
        lda road_left
        cmp #NO_CROSSING
        beq done
        bit barrier_side
        bmi right_rail                  ; the left one is drawn in full
        sec
        sbc rail_reaches,x
        bcc right
        sta span_right
        lda line_crossings + ENTERS + RAIL_LINES,x
        sbc rail_reaches + RAIL_LINES,x
        bcc right
        jsr paint_span
right:  bit barrier_side
        bvs done
right_rail:
        lda line_crossings + LEAVES + RAIL_LINES,x
        clc
        adc rail_reaches + RAIL_LINES,x
        bcs done
        sta span_right
        lda road_right
        adc rail_reaches,x
        bcc paint_span
done:   rts
.endproc

; Paints the whole bytes from screen x A to span_right, if that is to its right. X is kept.
.proc paint_span
        cmp span_right
        bcs done
        cmp #VIEW_RIGHT
        bcs done
        ldy span_right
        cpy #VIEW_LEFT
        bcc done
        cpy #VIEW_RIGHT
        bcc :+
        ldy #VIEW_RIGHT
:       ldx store_after,y
        cmp #VIEW_LEFT
        bcs :+
        lda #VIEW_LEFT
:       tay
        lda store_after,y
        sec
        sbc #STORE_BYTES
        sta entry
        lda stores_page,x
        pha
        lda #OPCODE_RTS
        sta stores_page,x
        lda look + LOOK_BARRIER_INK
        ldy line_offset
        jsr run_stores
        pla
        sta stores_page,x
        ldx line
done:   rts
.endproc
