; Paints the ground, the road and its kerbs from the crossings, a line at a time. Each crossing is a
; kerb, painted rightwards from it.

        .include "scene/view.inc"
        .include "ground.inc"
        .include "pixels.inc"
        .include "stores.inc"
        .export paint_ground
        .exportzp travelled, near_kerb, kerb_change_line

        .zeropage
travelled:        .res 1                ; the camera's place along the road: 256 is 24 m
near_kerb:        .res 1                ; RED or BLACK: the stripes between the white ones
kerb_change_line: .res 1                ; above it they are the other colour

stop   = ptr3                           ; the next line that starts a row or changes the stripes
stripe = ptr3 + 1                       ; RED or BLACK
kerb   = ptr4                           ; that, or WHITE
width  = ptr4 + 1                       ; of a kerb, in pixels, less one
ground = ptr2                           ; this line's ink
exit   = tmp3                           ; the store after a kerb's first column's

DASH_PHASE = $C0                        ; the last 6 m of each 24

; Projection is over by now, so its zero page is free.
next_left  = walker_x                   ; a second piece of road on the line, or NO_CROSSING
next_right = walker_x + 1
road       = walker_z                   ; BLACK, but swapped with `ground` to enter that piece

        .rodata
; By line, as if the ground were level: its distance in travelled's units, with bit 0 set on odd
; lines. Where stripes would be thinner than a line, they are spread out.
NEAREST_BLUR = 6
line_phases := * - SKY_LINES - FIRST_GROUND_LINE
    .repeat GROUND_LINES - FIRST_GROUND_LINE, index
        below .set index + FIRST_GROUND_LINE - LEVEL_HORIZON
        away  .set EYE_HEIGHT * 16 / (.max(below, NEAREST_BLUR) + 1) + .max(NEAREST_BLUR - below, 0) * 50
        .byte (away & $FE) | (below & 1)
    .endrepeat

; By line: a kerb's width in pixels, less one.
kerb_widths := * - SKY_LINES - FIRST_GROUND_LINE
    .repeat GROUND_LINES - FIRST_GROUND_LINE, index
        .byte .min(.max((index + FIRST_GROUND_LINE + 4 - LEVEL_HORIZON) / 4, 1), WIDEST_KERB) - 1
    .endrepeat

; A = `left` in the pixels left of screen x X, and `right`, which may be BLACK, in the rest.
.macro blend left, right
        lda left
    .if .xmatch(right, BLACK)
        and left_of,x
    .else
        eor right
        and left_of,x
        eor right
    .endif
.endmacro

; Paints `before` through the stores at `run`, as far as the column whose next store is at X.
.macro paint_whole_bytes before, run
        lda #OPCODE_RTS
        sta stores_page - STORE_BYTES,x
        lda before
        jsr run
        lda #OPCODE_STA_Y
        sta stores_page - STORE_BYTES,x
.endmacro

; Paints the kerb that starts at screen x X, and the rest of its last byte in `after`. A holds its
; first byte, and the carry is set.
.macro paint_kerb after
        .local one_byte, last_byte, stored
        sta (byte),y
        txa
        adc width
        tax
        lda store_after,x
        sta entry
        sbc exit
        cmp #STORE_BYTES - 1
        beq last_byte
        bmi one_byte
        tya
        ora #8
        tay
        lda kerb
        sta (byte),y
        bcs last_byte                   ; always
one_byte:
        blend {(byte),y}, after
        bcs stored                      ; always
last_byte:
        tya
        adc #8 - 1
        tay
        blend kerb, after
stored:
        sta (byte),y
.endmacro

        .code

; Paints from a line to the bottom of the view, and empties those lines' crossings.
; In:       X = the first line; buffer_page, the crossings, the kerbs' variables
; Out:      the buffer
; Clobbers: everything
; Cycles:   320 a line, about 120 a crossing, and the marks'
.proc paint_ground
        lda #NO_CROSSING
        sta next_left
next_row:
        jsr aim_stores
next_stretch:
        txa
        ora #7
        tay
        iny
        lda near_kerb
        cpx kerb_change_line
        bcs :+
        eor #RED
        cpy kerb_change_line
        bcc :+
        ldy kerb_change_line
:       sta stripe
        sty stop
        lda #BLACK
        sta road
        clc
        bcc next_line                   ; always

stopped:
        txa
        and #7
        bne next_stretch
        cpx #VIEW_LINES
        bcc next_row
        rts

far_line:
        cpx #FIRST_RAIL_LINE
        bcc line_done
        jsr paint_rails
        jmp line_done
dash:   jsr paint_dash
        jmp line_done
to_crowded:
        jmp crowded
inside_out:
        tya
        ldy road_right
        sta road_right
        bcs in_order                    ; always
starts_on_road:
        lda #<stores
        sta entry
        jmp on_road
no_road:
        lda #<stores
        sta entry

ends_on_ground:
        lda ground
finish_line:
        ldy line_offset
        jsr run_stores
        ldx line
        cpx #AFTER_RAIL_LINES
        bcc far_line
        lda phase
        cmp #DASH_PHASE
        bcs dash
line_done:
        inc line_offset
        inx
        cpx stop
        bcs stopped

        ; Bit 7 of the phase chooses the ground's band, and bit 6 the kerb's stripe.
next_line:
        stx line
        lda line_phases,x
        adc travelled
        sta phase
        ldy stripe
        cmp #$80
        rol a
        bpl :+
        ldy #WHITE
:       sty kerb
        and #3
        tay
        lda look + LOOK_GROUND_INKS,y
        sta ground
        lda kerb_widths,x
        sta width
        lda line_crossings + SECOND + ENTERS,x
        and line_crossings + SECOND + LEAVES,x
        cmp #NO_CROSSING
        bne to_crowded
take_first:
        ldy line_crossings + LEAVES,x
        sty road_right
        ldy line_crossings + ENTERS,x
        sta line_crossings + ENTERS,x
        sta line_crossings + LEAVES,x
        cpy road_right
        bcs inside_out
in_order:
        sty road_left
        cpy #VIEW_RIGHT
        bcs no_road
        cpy #VIEW_LEFT - WIDEST_KERB
        bcc starts_on_road

        ldx store_after,y
        stx exit
        point_before_store byte
        ldy line_offset
        paint_whole_bytes ground, stores
        ldx road_left
        blend ground, kerb
        paint_kerb BLACK

on_road:
        ldy road_right
        cpy #VIEW_RIGHT
        bcs ends_on_road
        cpy #VIEW_LEFT - WIDEST_KERB
        bcc off_road
        ldx store_after,y
        stx exit
        point_before_store byte
        ldy line_offset
        cpx entry
        beq in_painted_byte
        bcc in_painted_byte
        paint_whole_bytes road, run_stores
        ldx road_right
        blend road, kerb
right_kerb:
        paint_kerb ground
off_road:
        ldy next_left
        cpy #VIEW_RIGHT
        bcc next_crossing
        jmp ends_on_ground
ends_on_road:
        lda road
        jmp finish_line

        ; This kerb starts in a byte where the last one ended.
in_painted_byte:
        ldx road_right
        blend {(byte),y}, kerb
        sec
        bcs right_kerb                  ; always

        ; A second piece of road has no marks. Its line ends the stretch, which puts `road` right.
next_crossing:
        sty road_right
        lda next_right
        sta next_left
        lda #NO_CROSSING
        sta next_right
        sta road_left
        lda ground
        ldx road
        stx ground
        sta road
        lda #0
        sta phase
        sta stop
        jmp on_road

        ; Two pieces of road that overlap become one.
crowded:
        lda line_crossings + SECOND + ENTERS,x
        ldy line_crossings + SECOND + LEAVES,x
        sta next_left
        sty next_right
        cpy next_left
        bcs :+
        sty next_left
        sta next_right
:       lda #NO_CROSSING
        tay
        sta line_crossings + SECOND + ENTERS,x
        sta line_crossings + SECOND + LEAVES,x
        lda line_crossings + ENTERS,x
        cmp next_left
        bcs overlapping
        lda line_crossings + LEAVES,x
        cmp next_left
        bcc apart
overlapping:
        lda line_crossings + ENTERS,x
        cmp line_crossings + LEAVES,x
        bcc :+
        lda line_crossings + LEAVES,x
:       sta line_crossings + ENTERS,x
        lda next_right
        sta line_crossings + LEAVES,x
        sty next_left
apart:  tya
        jmp take_first
.endproc

; Runs the stores from `entry`, the low byte of the one for the first column still to paint.
run_stores:
entry = * + 1
        jmp stores
