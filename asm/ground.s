; Paints the grass, the road and its kerbs from the crossings, a line at a time.
;
; Whole bytes are stored by one unrolled run of 40 instructions, at five cycles each. A stretch
; of one colour enters that run at its first column, and an RTS is planted after its last. Each
; crossing is a kerb, painted rightwards from it.

        .include "view.inc"
        .include "crossings.inc"
        .include "pixels.inc"
        .include "zeropage.inc"
        .importzp buffer_page
        .export paint_ground
        .exportzp travelled, near_kerb, kerb_change_line

OPCODE_RTS   = $60
OPCODE_STA_Y = $99
STORE_BYTES  = 3

        .zeropage
travelled:        .res 1                ; the camera's place along the road, in z, modulo 256
near_kerb:        .res 1                ; RED or BLACK: the stripes between the white ones
kerb_change_line: .res 1                ; above it they are the other colour

entry    = ptr1                         ; the store for the first column still to paint
byte     = ptr2                         ; with Y, the byte where a kerb starts
line     = ptr3
offset   = ptr3 + 1                     ; Y for this line
kerb     = ptr4
width    = ptr4 + 1                     ; pixels, less the one that INY adds to a crossing
cursor   = tmp1                         ; index into crossings
start    = tmp2                         ; a kerb's screen x, plus one
exit     = tmp3                         ; the store for its first column

        .segment "PAINTER"
stores:
    .repeat VIEW_COLUMNS, column
        sta VIEW_A - <VIEW_A + column * 8,y
    .endrepeat
        rts
        .assert >stores = >*, error, "the run of stores must lie in one page"
stores_page = stores & $FF00

        .rodata
; By screen x: the low byte of the address of its column's store. It reaches as far as left_of.
store_of = * - (VIEW_LEFT - WIDEST_KERB)
    .repeat VIEW_COLUMNS * 4 + 2 * WIDEST_KERB, index
        .byte <(stores + .min(.max(index - WIDEST_KERB, 0) / 4, VIEW_COLUMNS - 1) * STORE_BYTES)
    .endrepeat

; By line, as if the ground were level: its z modulo 256, and the width of a kerb there. Where
; stripes would be thinner than a line, they are spread out.
NEAREST_BLUR = 6
line_z:
    .repeat VIEW_LINES, line
      .if line >= LEVEL_HORIZON + NEAREST_BLUR
        .byte <(EYE_HEIGHT * 32 / (line + 1 - LEVEL_HORIZON))
      .else
        .byte <(EYE_HEIGHT * 32 / (NEAREST_BLUR + 1) + (LEVEL_HORIZON + NEAREST_BLUR - line) * 100)
      .endif
    .endrepeat
kerb_widths:
    .repeat VIEW_LINES, line
        .byte .min(.max((line + 4 - LEVEL_HORIZON) / 4, 1), WIDEST_KERB) - 1
    .endrepeat

; Paints `ground` up to a crossing, and its kerb. Then it goes to `next` with the next crossing,
; or finishes the line. X = cursor; Y = the crossing, plus one.
.macro paint_to_kerb ground, next
        .local in_painted_byte, first_byte, one_byte, three_bytes, last_byte, stored, finish
        lda #NO_CROSSING
        sta crossings,x
        sty start
        ldx store_of - 1,y
        stx exit
        lda stores_page + 1,x
        sta byte
        lda stores_page + 2,x
        sta byte + 1
        ldy offset
        cpx entry
        bcc in_painted_byte

        lda #OPCODE_RTS
        sta stores_page,x
        lda #ground
        jsr run_stores
        lda #OPCODE_STA_Y
        sta stores_page,x
        ldx start
        lda left_of - 1,x
    .if ground = GRASS
        ora kerb
    .else
        eor #$FF
        and kerb
    .endif
first_byte:
        sta (byte),y

        txa
        clc
        adc width
        tax
        lda store_of,x
        adc #STORE_BYTES
        sta entry
        sbc exit
        cmp #2 * STORE_BYTES - 1
        bne one_byte
last_byte:
        tya
        adc #8 - 1
        tay
        lda left_of,x
    .if ground = GRASS
        and kerb
    .else
        eor #$FF
        ora kerb
    .endif
stored:
        sta (byte),y

        lda cursor
        sbc #VIEW_LINES - 1
        bcc finish
        sta cursor
        tax
        ldy crossings,x
        iny
        beq finish
        jmp next
finish:
        lda #GRASS - ground
        ldy offset
        jmp (entry)

in_painted_byte:
        ldx start
        lda (byte),y
        eor kerb
        and left_of - 1,x
        eor kerb
        jmp first_byte

one_byte:
        bcs three_bytes
        lda left_of,x
    .if ground = GRASS
        and (byte),y
    .else
        eor #$FF
        ora (byte),y
    .endif
        jmp stored

three_bytes:
        tya
        ora #8
        tay
        lda kerb
        sta (byte),y
        bcs last_byte
.endmacro

        .code

; Paints from a line to the bottom of the view, and empties those lines' crossings.
; In:       A = the first line; buffer_page, the crossings, the kerbs' variables
; Out:      the buffer
; Clobbers: everything
; Cycles:   250 a line, and about 150 a crossing
.proc paint_ground
        tax
        lda #>stores
        sta entry + 1
next_row:
        lda line_low,x
        sta offset
        lda line_high,x
        clc
        adc buffer_page
    .repeat ::VIEW_COLUMNS, column
      .if column = 32
        adc #1
      .endif
        sta stores + column * STORE_BYTES + 2
    .endrepeat

next_line:
        stx line
        jsr paint_line
        inc offset
        ldx line
        inx
        txa
        and #7
        bne next_line
        cpx #VIEW_LINES
        bcs done
        jmp next_row
done:
        rts
.endproc

run_stores:
        jmp (entry)

; Paints line X. Its last stretch returns for it.
paint_line:
        ldy crossings + FIRST_CROSSINGS,x
        iny
        bne choose_kerb
        lda line_ground,x
        bne :+
        dec line_ground,x
        lda #BLACK
:       ldy offset
        jmp stores

starts_on_road:
        dec line_ground,x
        ldx cursor
        jmp leave_road

choose_kerb:
        lda #<stores
        sta entry
        lda kerb_widths,x
        sta width
        lda line_z,x
        clc
        adc travelled
        asl a
        lda #WHITE
        bcs :+
        lda near_kerb
        cpx kerb_change_line
        bcs :+
        eor #RED
:       sta kerb
        txa
        clc
        adc #FIRST_CROSSINGS
        sta cursor
        lda line_ground,x
        beq starts_on_road
        ldx cursor
enter_road:
        paint_to_kerb GRASS, leave_road
leave_road:
        paint_to_kerb BLACK, enter_road
