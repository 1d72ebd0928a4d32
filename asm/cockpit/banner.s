; The banner on the cowl: the start lights, the flag, notices and splits.

        .include "pen.inc"
        .import _choose_banner, _split_is_quicker, _yellow_flag
        .importzp _split_difference
        .export _banner_update

BANNER_CELL  = 15
BANNER_CELLS = 10

; The yellow flag also lights two lines above each panel.
BAR_CELLS = 11
LEFT_BAR  = DASHBOARD_START + 2 * ROW_BYTES + 6
RIGHT_BAR = LEFT_BAR + (COLUMNS - BAR_CELLS) * TILE_HEIGHT

        .charmap '?', '0' + QUERY
        .charmap '.', '0' + STOP

; A notice's first cell, and then its letters. Any cell is less than a space, and so ends the last.
.macro words name, text
name = * - notices
        .byte BANNER_CELL + (BANNER_CELLS - .strlen(text)) / 2, text
.endmacro

        .segment "SPARE_BSS"
shown:    .res 1
bars_ink: .res 1
to_come:  .res 1                        ; non-zero while the plate lacks its words

        .code
notices:
        words WRONG_WAY, "WRONG WAY"
        words STALLED, "STALLED"
        words CRASHED, "CRASHED"
        words DAMAGE, "DAMAGE"
        words YELLOW, "YELLOW"
        words LAST_LAP, "LAST LAP"
        words PAUSED, "PAUSED"
        words QUIT, "QUIT?"
        words RESTART, "RESTART?"
        words RESULTS, "RESULTS"
SPLIT = * - notices
        .byte BANNER_CELL, "S     .", 0

; By enum banner: a picture, or from BANNER_WRONG_WAY on a notice.
banners:
        .byte ART_COWL, ART_LIGHTS_0, ART_LIGHTS_1, ART_LIGHTS_2, ART_LIGHTS_3, ART_LIGHTS_GREEN
        .byte ART_FLAG
        .assert * - banners = BANNER_WRONG_WAY, error, "the table must match enum banner"
        .byte WRONG_WAY, STALLED, CRASHED, DAMAGE, YELLOW, LAST_LAP, PAUSED, QUIT, RESTART, RESULTS
        .assert * - banners = BANNER_SPLIT, error, "the table must match enum banner"
        .byte SPLIT, SPLIT, SPLIT

; Lights the yellow flag's bars, or puts them out.
; In:       A = the ink
; Out:      the screen; carry set
; Clobbers: A, X, Y
; Cycles:   380
.proc draw_bars
        sta bars_ink
        ldx #0
next:   lda bars_ink
        sta LEFT_BAR,x
        sta LEFT_BAR + 1,x
        sta RIGHT_BAR,x
        sta RIGHT_BAR + 1,x
        txa
        clc
        adc #TILE_HEIGHT
        tax
        cpx #BAR_CELLS * TILE_HEIGHT
        bcc next
        rts
.endproc

; A notice takes two turns: one for the plate, and one for the words.
; In:       what choose_banner gives
; Out:      the screen; carry set if it drew
; Clobbers: A, X, Y, ptr1 to ptr4, tmp1 to tmp4
; Cycles:   about 130; 2,100 to draw a picture; 450 a letter
.proc _banner_update
        ldx to_come
        bne write
        lda _yellow_flag
        beq :+
        lda #INK_YELLOW
:       cmp bars_ink
        bne draw_bars
        jsr _choose_banner
        cmp shown
        clc
        bne :+
        rts
:       sta shown
        tay
        lda #BANNER_CELL
        sta pen_cell
        lda banners,y
        cpy #BANNER_WRONG_WAY
        bcc :+
        sty to_come
        lda #ART_PLATE
:       jmp draw_picture
.endproc

; Writes the words of banner X on the plate. Sets the carry.
.proc write
letter = ptr3
        lda #LOWERED
        sta pen_size
        lda #INK_WHITE
        sta pen_ink
        ldy banners,x
        lda notices,y
        sta pen_cell
next:   iny
        lda notices,y
        cmp #' '
        bcc written
        sty letter
        jsr draw_letter
        ldy letter
        bpl next                        ; always

written:
        ldx #SLOTS - BANNER_SLOT
        lda #$80                        ; no digit's, in any ink
:       sta slots + BANNER_SLOT - 1,x
        dex
        bne :-
        stx to_come
        lda shown
        sbc #BANNER_SPLIT - 1           ; and one more, since the carry is clear
        bcc done
        adc #0

        ldx #BANNER_CELL + 1            ; the sector's number, and then the sign and the time
        stx pen_cell
        jsr draw_character
        inc pen_cell
        lda #PLUS
        ldx #INK_RED
        ldy _split_is_quicker
        beq :+
        lda #DASH
        ldx #INK_YELLOW
:       stx pen_ink
        jsr draw_character
        lda _split_difference
        sta pen_number
        lda _split_difference + 1
        sta pen_number + 1
        lda #BANNER_SLOT
        sta pen_slot
        lda #AS_GAP
        jsr draw_number
done:   sec
        rts
.endproc
