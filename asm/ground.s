; Paints the grass, the road and its kerbs from the crossings, a line at a time.
;
; Whole bytes are stored by one unrolled run of 40 instructions, at five cycles each. A stretch
; of one colour enters that run at its first column, and an RTS is planted after its last.

        .include "crossings.inc"
        .include "view.inc"
        .include "zeropage.inc"
        .importzp buffer_page
        .export paint_ground, left_of, row_low, row_high

OPCODE_RTS   = $60
OPCODE_STA_Y = $99

        .segment "PAINTER"
stores:
    .repeat VIEW_COLUMNS, column
        sta VIEW_A + column * 8 - <VIEW_A,y
    .endrepeat
stores_end:
        rts
        .assert >stores = >*, error, "the run of stores must lie in one page"
stores_page = stores & $FF00

        .rodata
; By screen x: the low byte of the address of the store after that pixel's.
store_after = * - VIEW_LEFT
    .repeat VIEW_COLUMNS * 4, pixel
        .byte <(stores + (pixel / 4 + 1) * 3)
    .endrepeat

left_of:                                ; the bits of a byte's pixels before pixel 0 to 4
        .byte $00, $88, $CC, $EE, $FF
row_low:                                ; where each row of a buffer starts, from buffer_page
    .repeat VIEW_LINES / 8, row
        .byte <(<VIEW_A + row * ROW_BYTES)
    .endrepeat
row_high:
    .repeat VIEW_LINES / 8, row
        .byte >(<VIEW_A + row * ROW_BYTES)
    .endrepeat

        .code

; Paints from a line to the bottom of the view, and empties those lines' crossings.
; In:       A = the first line; buffer_page, the crossings
; Out:      the buffer
; Clobbers: everything
; Cycles:   260 a line, and about 170 a crossing
.proc paint_ground
byte       = ptr1                       ; with Y, the byte where a kerb starts
line       = ptr2
offset     = ptr2 + 1                   ; Y for this line
ground     = ptr3                       ; the colours left and right of a kerb
beyond     = ptr3 + 1
kerb       = ptr4
kerb_width = ptr4 + 1
kerb_start = tmp1
painted    = tmp2                       ; the first x that no kerb has covered
cursor     = tmp3                       ; index into crossings
        sta line

next_row:
        lda line
        lsr a
        lsr a
        lsr a
        tax
        lda line
        and #7
        ora row_low,x
        sta offset
        lda row_high,x
        clc
        adc buffer_page
    .repeat ::VIEW_COLUMNS, column
      .if column = 32
        adc #1
      .endif
        sta stores + column * 3 + 2
    .endrepeat
        ldx line

next_line:
        ldy crossings,x
        iny
        bne has_crossings
        lda line_ground,x
        ldy offset
        jsr stores
line_done:
        lda #GRASS
        sta line_ground,x
        inx
        stx line
        inc offset
        txa
        and #7
        bne next_line
        cpx #VIEW_LINES
        bcs done
        jmp next_row
done:
        rts

has_crossings:
        lda #<stores
        sta fill + 1
        lda line_kerb,x
        sta kerb
        lda #VIEW_LEFT
        sta painted
        ; A kerb is a pixel wider for every four lines below the horizon.
        txa
        sec
        sbc #LEVEL_HORIZON - 2
        bcc narrowest
        lsr a
        lsr a
        bne :+
narrowest:
        lda #1
:       sta kerb_width
        dey
        lda line_ground,x
        jmp next_crossing

past_right:
        lda kerb
        sta beyond
        lda #VIEW_RIGHT - 1
        bne ends_in_view
overlaps:
        ldy painted
        cmp painted
        bcs starts_clear
        tya
        bcc starts_clear

next_crossing:
        sta ground
        eor #GRASS
        sta beyond
        lda #NO_CROSSING
        sta crossings,x
        stx cursor
        tya
        clc
        adc kerb_width
        cmp #VIEW_RIGHT
        bcs past_right
ends_in_view:
        cpy painted
        bcc overlaps
starts_clear:
        sta painted
        sty kerb_start

        ; The ground, up to and including the byte where the kerb starts.
        ldx store_after,y
        lda #OPCODE_RTS
        sta stores_page,x
        lda ground
        ldy offset
fill:
        jsr stores
        lda #OPCODE_STA_Y
        sta stores_page,x
        lda stores_page - 2,x
        sta byte
        lda stores_page - 1,x
        sta byte + 1

        ; X counts the kerb's end in pixels from the start of the byte at hand.
        lda kerb_start
        and #3
        tax
        sec
        sbc kerb_start
        clc
        adc painted
        sta kerb_start
        lda (byte),y
        eor kerb
        and left_of,x
        eor kerb
        ldx kerb_start
        cpx #4
        bcc last_byte
whole_byte:
        sta (byte),y
        tya
        adc #8 - 1
        tay
        txa
        sbc #4 - 1
        tax
        lda kerb
        cpx #4
        bcs whole_byte
last_byte:
        eor beyond
        and left_of,x
        eor beyond
        sta (byte),y

        ldx painted
        lda store_after,x
        sta fill + 1
        lda cursor
        cmp #(CROSSINGS_KEPT - 1) * VIEW_LINES
        bcs rest_of_line
        adc #VIEW_LINES
        tax
        lda beyond
        ldy crossings,x
        cpy #NO_CROSSING
        beq rest_of_line
        jmp next_crossing
rest_of_line:
        lda #OPCODE_RTS                 ; a kerb in the last column has removed it
        sta stores_end
        lda fill + 1
        sta last_fill + 1
        lda beyond
        ldy offset
last_fill:
        jsr stores
        ldx line
        jmp line_done
.endproc
