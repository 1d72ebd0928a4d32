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
width  = ptr4 + 1                       ; of a kerb, in pixels
ground = ptr2                           ; this line's ink
exit   = tmp3                           ; the store after its first column's

DASH_PHASE = $C0                        ; the last 6 m of each 24

; Projection is over by now, so its zero page is free.
next_left  = walker_x                   ; a second piece of road on the line, or NO_CROSSING
next_right = walker_x + 1
crowded_line = walker_z                 ; the last line that had one, and so has no rails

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

kerb_widths := * - SKY_LINES - FIRST_GROUND_LINE
    .repeat GROUND_LINES - FIRST_GROUND_LINE, index
        .byte .min(.max((index + FIRST_GROUND_LINE + 4 - LEVEL_HORIZON) / 4, 1), WIDEST_KERB)
    .endrepeat

; A = `left` in the pixels left of screen x X, and `right` in the rest. Either may be BLACK.
.macro blend left, right
    .if .xmatch(left, BLACK)
        lda left_of,x
        eor #$FF
        and right
    .elseif .xmatch(right, BLACK)
        lda left
        and left_of,x
    .else
        lda left
        eor right
        and left_of,x
        eor right
    .endif
.endmacro

; Paints `before` up to a crossing, which is also in Y, then its kerb, and the rest of that byte in
; `after`. The kerb may start in a byte where the last one ended.
.macro paint_to_kerb crossing, before, after
        .local in_painted_byte, first_byte, one_byte, last_byte, stored
        ldx store_after,y
        stx exit
        point_before_store byte
        ldy line_offset
        lda entry
        cmp exit
        bcs in_painted_byte

        lda #OPCODE_RTS
        sta stores_page - STORE_BYTES,x
    .if .xmatch(before, BLACK)
        lda #BLACK
    .else
        lda before
    .endif
        jsr run_stores
        lda #OPCODE_STA_Y
        sta stores_page - STORE_BYTES,x
        ldx crossing
        blend before, kerb
first_byte:
        sta (byte),y

        txa
        clc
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
        bcs last_byte

in_painted_byte:
        ldx crossing
        blend {(byte),y}, kerb
        jmp first_byte

one_byte:
        blend {(byte),y}, after
        bcs stored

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
; Cycles:   290 a line, about 140 a crossing, and the marks'
.proc paint_ground
        lda #>stores
        sta entry + 1
        lda #NO_CROSSING
        sta next_left
        sta crowded_line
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
        jmp next_line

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
        cpx crowded_line
        beq line_done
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
        beq stopped

        ; Bit 7 of the phase chooses the ground's band, and bit 6 the kerb's stripe.
next_line:
        stx line
        lda line_phases,x
        clc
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
        lda #<stores
        sta entry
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

enter_road:
        cpy #VIEW_RIGHT
        bcs ends_on_ground
        cpy #VIEW_LEFT - WIDEST_KERB
        bcc on_road
        paint_to_kerb road_left, ground, BLACK
on_road:
        ldy road_right
        cpy #VIEW_RIGHT
        bcc :+
        lda #BLACK
        jmp finish_line
:       cpy #VIEW_LEFT - WIDEST_KERB
        bcc off_road
        paint_to_kerb road_right, BLACK, ground
off_road:
        ldy next_left
        cpy #VIEW_RIGHT
        bcc :+
        jmp ends_on_ground
:       lda next_right
        sta road_right
        lda #NO_CROSSING
        sta next_left
        jmp in_order

        ; Two pieces of road that overlap become one.
crowded:
        stx crowded_line
        lda line_crossings + SECOND + ENTERS,x
        ldy line_crossings + SECOND + LEAVES,x
        sta next_left
        sty next_right
        cpy next_left
        bcs :+
        sty next_left
        sta next_right
:       lda #NO_CROSSING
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
        lda #NO_CROSSING
        sta next_left
apart:  lda #NO_CROSSING
        jmp take_first
.endproc

run_stores:
        jmp (entry)
