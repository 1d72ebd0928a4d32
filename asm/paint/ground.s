; Paints the grass, the road and its kerbs from the crossings, a line at a time.
;
; Whole bytes are stored by one unrolled run of 40 instructions, at five cycles each. A stretch
; of one colour enters that run at its first column, and an RTS is planted after its last. Each
; crossing is a kerb, painted rightwards from it.

        .include "scene/view.inc"
        .include "scene/crossings.inc"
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

byte     = ptr1                         ; with Y, the byte where a kerb starts
line     = ptr2
offset   = ptr2 + 1                     ; Y for this line
stop     = ptr3                         ; the next line that starts a row or changes the stripes
stripe   = ptr3 + 1                     ; RED or BLACK
kerb     = ptr4                         ; that, or WHITE
width    = ptr4 + 1                     ; pixels, less the one that INY adds to a crossing
entry    = sreg                         ; the store for the first column still to paint
cursor   = tmp1                         ; index into crossings
start    = tmp2                         ; a kerb's screen x, plus one
exit     = tmp3                         ; the store after its first column's

        .segment "PAINTER"
stores:
    .repeat VIEW_COLUMNS, column
        sta VIEW_A - <VIEW_A + column * 8,y
    .endrepeat
        rts
        .assert >stores = >*, error, "the run of stores must lie in one page"
stores_page = stores & $FF00

        .segment "KERBS"
; By line, as if the ground were level: its z modulo 256. Where stripes would be thinner than a
; line, they are spread out.
NEAREST_BLUR = 6
line_z:
    .repeat VIEW_LINES, line
      .if line >= LEVEL_HORIZON + NEAREST_BLUR
        .byte <(EYE_HEIGHT * 32 / (line + 1 - LEVEL_HORIZON))
      .else
        .byte <(EYE_HEIGHT * 32 / (NEAREST_BLUR + 1) + (LEVEL_HORIZON + NEAREST_BLUR - line) * 100)
      .endif
    .endrepeat

; By screen x: the low byte of the address of the next column's store. It reaches as far as
; left_of does.
store_after = * - (VIEW_LEFT - WIDEST_KERB)
    .repeat VIEW_COLUMNS * 4 + 2 * WIDEST_KERB, index
        .byte <(stores + .min(.max(index - WIDEST_KERB, 0) / 4 + 1, VIEW_COLUMNS) * STORE_BYTES)
    .endrepeat

        .rodata
kerb_widths:                            ; by line, less one
    .repeat VIEW_LINES, line
        .byte .min(.max((line + 4 - LEVEL_HORIZON) / 4, 1), WIDEST_KERB) - 1
    .endrepeat

; Paints `ground` up to a crossing, and then its kerb. Y = the crossing, plus one. The kerb may
; start in a byte where the last one ended, unless `first_in_line` is given.
.macro paint_to_kerb ground, first_in_line
        .local in_painted_byte, first_byte, one_byte, last_byte, stored
        sty start
        ldx store_after - 1,y
        stx exit
        lda stores_page - STORE_BYTES + 1,x
        sta byte
        lda stores_page - STORE_BYTES + 2,x
        sta byte + 1
        ldy offset
    .ifblank first_in_line
        lda entry
        cmp exit
        bcs in_painted_byte
    .endif

        lda #OPCODE_RTS
        sta stores_page - STORE_BYTES,x
        lda #ground
    .ifblank first_in_line
        jsr run_stores
    .else
        jsr stores
    .endif
        lda #OPCODE_STA_Y
        sta stores_page - STORE_BYTES,x
        ldx start
        lda left_of - 1,x
    .if .xmatch(ground, GRASS)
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

    .ifblank first_in_line
in_painted_byte:
        ldx start
        lda (byte),y
        eor kerb
        and left_of - 1,x
        eor kerb
        jmp first_byte
    .endif

one_byte:
        lda left_of,x
    .if .xmatch(ground, GRASS)
        and (byte),y
    .else
        eor #$FF
        ora (byte),y
    .endif
        bcs stored

last_byte:
        tya
        adc #8 - 1
        tay
        lda left_of,x
    .if .xmatch(ground, GRASS)
        and kerb
    .else
        eor #$FF
        ora kerb
    .endif
stored:
        sta (byte),y
.endmacro

; Takes a crossing off its list, plus one in Y, or goes to `none`. X = its index from `list`.
.macro take_crossing list, none
        ldy list,x
        iny
        beq none
        lda #NO_CROSSING
        sta list,x
.endmacro

.macro take_next_crossing none
        lda cursor
        sec
        sbc #VIEW_LINES
        bcc none
        sta cursor
        tax
        take_crossing crossings, none
.endmacro

        .code

; Paints from a line to the bottom of the view, and empties those lines' crossings.
; In:       X = the first line; buffer_page, the crossings, the kerbs' variables
; Out:      the buffer
; Clobbers: everything
; Cycles:   250 a line, and about 130 a crossing
.proc paint_ground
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
        bcs done
        jmp next_row
done:
        rts

no_crossings:
        ldy offset
        lda line_ground,x
        bne :+
        dec line_ground,x
        lda #BLACK
:       jsr stores
line_done:
        inc offset
        inx
        cpx stop
        beq stopped
next_line:
        take_crossing crossings + FIRST_CROSSINGS, no_crossings
        stx line
        lda kerb_widths,x
        sta width
        lda line_z,x
        clc
        adc travelled
        asl a
        lda stripe
        bcc :+
        lda #WHITE
:       sta kerb
        lda line_ground,x
        beq starts_on_road

        ; Most lines have grass, road and grass, so those come without a loop.
        paint_to_kerb GRASS, first_in_line
        ldx line
        take_crossing crossings + FIRST_CROSSINGS - VIEW_LINES, ends_on_road
        lda crossings + FIRST_CROSSINGS - 2 * VIEW_LINES,x
        cmp #NO_CROSSING
        beq last_kerb
        txa
        adc #FIRST_CROSSINGS - VIEW_LINES
        jmp leave_road

starts_on_road:
        dec line_ground,x
        lda #<stores
        sta entry
        lda crossings + FIRST_CROSSINGS - VIEW_LINES,x
        cmp #NO_CROSSING
        beq last_kerb
        txa
        adc #FIRST_CROSSINGS
        jmp leave_road

ends_on_road:
        lda #BLACK
        ldy offset
        jsr run_stores
        ldx line
        jmp line_done

last_kerb:
        paint_to_kerb BLACK
ends_on_grass:
        lda #GRASS
        ldy offset
        jsr run_stores
        ldx line
        jmp line_done

leave_road:
        sta cursor
more_kerbs:
        paint_to_kerb BLACK
        take_next_crossing to_grass
        jmp enter_road
to_grass:
        jmp ends_on_grass
enter_road:
        paint_to_kerb GRASS
        take_next_crossing to_road
        jmp more_kerbs
to_road:
        jmp ends_on_road

run_stores:
        jmp (entry)
.endproc
