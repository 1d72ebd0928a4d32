; Unpacks the circuit's vista into the bank. tools/art/view/vistas.h has the packed form.

        .include "scene/view.inc"
        .include "vista.inc"
        .include "zeropage.inc"
        .import __VISTA_RUN_LOAD__

source = ptr1
byte   = ptr2                           ; with Y = a column, a byte of a row
column = tmp1
rows   = tmp2                           ; left to do
above  = tmp3                           ; the byte in the row above
change = ptr3                           ; a bit for each of those rows

        .segment "BANK"
        .include "vistas.inc"

        .segment "VISTA_RUN"

; Paints a column, from where it is entered to where an RTS has been planted. sky.s aims it.
; In:       X = the column's offset, Y = the vista's column
; Out:      the buffer
; Clobbers: A
; Cycles:   14 a pair of lines
vista_run:
    .repeat RUN_PAIRS, pair
        lda blank_row,y
        sta VIEW_A - FIRST_X + pair / 4 * ROW_BYTES + pair .mod 4 * 2,x
        sta VIEW_A - FIRST_X + pair / 4 * ROW_BYTES + pair .mod 4 * 2 + 1,x
    .endrepeat
        rts
        .assert <vista_run = 0 && * - vista_run <= 256, lderror, "the run must fill one page"

        .segment "VISTA_BSS"
blank_row:  .res VISTA_ROW_BYTES
vista_rows: .res VISTA_ROWS * VISTA_ROW_BYTES

; Minus the height of each column. Each half of a row is listed twice over, so that it may be
; followed from any column without wrapping. It takes the place of the look's own skyline.
vista_tops = look + LOOK_TILES
        .assert 2 * VISTA_ROW_BYTES <= SKYLINE_ROWS * SKYLINE_TILES + 2 * SKYLINE_COLUMNS, error

; By buffer.
smudges:       .res 2 * SMUDGES_EACH    ; by column: the highest line that an object has touched
shown_horizon: .res 2
shown_step:    .res 2                   ; how far round the vista was turned, in steps of two pixels

loads_foot: .res 1                      ; where the run's loads are aimed to end

        .segment "ONCE"

; In:       the look's number
; Out:      all the above, and the look's sky colours
; Clobbers: everything
; Cycles:   about 130,000
.proc unpack_vista
        ldx look + LOOK_NUMBER
        lda vistas_low,x
        sta source
        lda vistas_high,x
        sta source + 1
        ldx #0
colour: jsr next_byte
        sta look + LOOK_SKY_COLOURS,x
        inx
        cpx #SKY_BANDS
        bne colour

        lda #SKYLINE_COLUMNS - 1
        sta column
:       jsr unpack_column
        dec column
        bpl :-
        jsr shift_rows
        ldy #VISTA_ROW_BYTES - 1
:       jsr measure_column
        dey
        bpl :-

        ; Neither buffer holds anything yet.
        ldx #0
        stx loads_foot
        stx shown_horizon
        stx shown_horizon + 1
        stx shown_step
        stx shown_step + 1
:       lda __VISTA_RUN_LOAD__,x
        sta vista_run,x
        inx
        cpx #RUN_PAIRS * PAIR_CODE + 1
        bne :-
        lda #CLEAN
        ldx #2 * SMUDGES_EACH - 1
:       sta smudges,x
        dex
        bpl :-
        rts
.endproc

; A = the next of the packed bytes. Clobbers Y.
.proc next_byte
        ldy #0
        lda (source),y
        inc source
        bne :+
        inc source + 1
:       rts
.endproc

; Points `byte` at the blank row. Clobbers A.
.proc first_row
        lda #<blank_row
        sta byte
        lda #>blank_row
        sta byte + 1
        lda #VISTA_ROWS + 1
        sta rows
        rts
.endproc

; Moves `byte` down a row, and sets the Z flag if there are no more. Clobbers A.
.proc next_row
        lda byte
        clc
        adc #VISTA_ROW_BYTES
        sta byte
        bcc :+
        inc byte + 1
:       dec rows
        rts
.endproc

; Unpacks `column`. Clobbers A and Y.
.proc unpack_column
        jsr next_byte
        sta change
        jsr next_byte
        sta change + 1
        jsr first_row
        lda look + LOOK_SKY_INK
        sta above
store:  lda above
        ldy column
        sta (byte),y
        jsr next_row
        beq done
        lsr change + 1
        ror change
        bcc store
        jsr next_byte
        sta above
        jmp store
done:   rts
.endproc

; Fills the second half of each row from the first. Clobbers A, X, Y and `above`.
.proc shift_rows
right = above
        jsr first_row
row:    ldy #0
        lda (byte),y
        ldy #SKYLINE_COLUMNS - 1
next:   lsr a
        lsr a
        and #$33
        sta right
        sty column
        lda (byte),y
        pha
        asl a
        asl a
        and #$CC
        ora right
        tax
        tya
        clc
        adc #SKYLINE_COLUMNS
        tay
        txa
        sta (byte),y
        pla
        ldy column
        dey
        bpl next
        jsr next_row
        bne row
        rts
.endproc

; Finds the top of column Y, which is at least a row high. Clobbers A and X.
.proc measure_column
        jsr first_row
        ldx #256 - (VISTA_ROWS + 1) * PAIR_CODE
lower:  txa
        clc
        adc #PAIR_CODE
        tax
        jsr next_row
        lda (byte),y
        cmp look + LOOK_SKY_INK
        bne found
        cpx #<-PAIR_CODE
        bne lower
found:  txa
        cpy #SKYLINE_COLUMNS
        bcs shifted
        sta vista_tops,y
        sta vista_tops + SKYLINE_COLUMNS,y
        rts
shifted:
        sta vista_tops + SKYLINE_COLUMNS,y
        sta vista_tops + 2 * SKYLINE_COLUMNS,y
        rts
.endproc
