; Paints the sky and the vista a column at a time, each from as high as it has to. If the vista is
; where it last was in this buffer, that is only where objects have smudged it.

        .include "scene/view.inc"
        .include "paint/sky.inc"
        .include "scene/camera.inc"
        .include "vista.inc"
        .include "zeropage.inc"
        .importzp buffer_page, _player_heading

OPCODE_RTS   = $60
OPCODE_LDA_Y = $B9
RUN_LINES    = 2 * RUN_PAIRS
VIEW_B_BIT   = $20                      ; of buffer_page
        .assert (>VIEW_B & ~>VIEW_A & VIEW_B_BIT) <> 0, error, "the bit must tell the buffers apart"

entry    = sreg                         ; into the run
tops     = ptr1                         ; with Y = the vista's column: its top
old_tops = ptr2                         ; and the top of the one that the buffer has there
first    = ptr3                         ; the vista's column at the view's left
wrap     = ptr3 + 1                     ; after the last in that half of a row
foot     = tmp1                         ; the run's offset for the horizon
old_foot = tmp2                         ; or for the buffer's last one, if that is higher
has_moved = tmp3
column   = tmp4

; Projection is over by now, so its zero page is free.
its_smudges = walker_x
resume      = walker_y                  ; the vista's column for the second pass
next_smudge = walker_y + 1              ; the range of columns still to look at
after_smudges = walker_z
stop_column = walker_z + 1

        .bss
first_smudge:  .res 1                   ; this buffer's, in smudges
after_smudge:  .res 1
smudged_left:  .res 1                   ; the columns that this picture has smudged
smudged_after: .res 1
older_left:    .res 1                   ; and the picture before
older_after:   .res 1

        .segment "BANK"

; A = the run's offset for the pair that line A is in.
.macro line_to_offset
        and #$FE
        sta entry
        lsr entry
        asl a
        asl a
        adc entry
        .assert PAIR_CODE = 9, error
.endmacro

; In:       A = the first line of ground; player_heading, buffer_page
; Out:      the buffer; highest_line = that line, or the lowest that the run reaches
; Clobbers: everything
; Cycles:   400 if nothing has changed; else 700 more, 150 a smudged column, and about 6,500 if it has moved
.proc paint_vista
        ldx highest_line
        bne :+
        pha                             ; the first picture, while the run-once code is still there
        jsr unpack_vista
        pla
:       cmp #RUN_LINES
        bcc :+
        lda #RUN_LINES
        clc
:       sta highest_line
        adc #1
        line_to_offset
        sta foot
        cmp loads_foot
        beq :+
        jsr aim_loads
:       lda #>vista_run
        sta entry + 1
        jsr compare_with_buffer
        lda has_moved
        ora after_smudges
        beq done
        ldx foot
        lda #OPCODE_RTS
        sta vista_run,x

        lda buffer_page
        jsr aim_stores
        ldx #FIRST_X
        ldy first
        jsr paint_if_moved
        sty resume
        lda #FIRST_COLUMNS
        jsr wipe_smudges

        lda buffer_page
        clc
        adc #1
        jsr aim_stores
        ldx #0
        ldy resume
        jsr paint_if_moved
        lda #VIEW_COLUMNS
        jsr wipe_smudges

        ldx foot
        lda #OPCODE_LDA_Y
        sta vista_run,x
done:   rts
.endproc

; Finds where the vista is to be, and where it is in this buffer.
; In:       highest_line, foot, player_heading, buffer_page
; Out:      first, wrap, tops, old_tops, old_foot, has_moved, and the smudges' place and range
; Clobbers: A, X, Y, entry's low byte, column
; Cycles:   about 230
.proc compare_with_buffer
step = column
        ldx #0
        ldy #0
        lda buffer_page
        and #VIEW_B_BIT
        beq :+
        inx
        ldy #SMUDGES_EACH
:       sty first_smudge

        ; The last picture's range of smudges is kept, for when its buffer comes round again.
        lda older_left
        sta next_smudge
        lda older_after
        sta after_smudges
        lda smudged_left
        sta older_left
        lda smudged_after
        sta older_after
        lda #VIEW_COLUMNS
        sta smudged_left
        lda #0
        sta smudged_after

        tya
        clc
        adc #<smudges
        sta its_smudges
        lda #>smudges
        adc #0
        sta its_smudges + 1

        ; A quarter turn is 96 steps.
        lda _player_heading
        sta step
        lda _player_heading + 1
        asl step
        rol a
        asl step
        rol a
        sta step
        lsr a
        clc
        adc step
        ror a
        lsr a
        sta step
        eor shown_step,x
        sta has_moved

        lda step
        lsr a
        tay                             ; the column within its half
        lda #SKYLINE_COLUMNS
        bcc :+
        asl a
:       sta wrap
        tya
        adc wrap
        sec
        sbc #SKYLINE_COLUMNS
        sta first

        ; vista_tops has this half again where a row has the other.
        lda wrap
        sbc #SKYLINE_COLUMNS
        clc
        adc #<vista_tops
        sta tops
        lda #>vista_tops
        adc #0
        sta tops + 1

        ; old_tops + first is the old first column's top, and as many columns before it as Y can
        ; wrap back by are listed too.
        lda shown_step,x
        lsr a
        sty entry
        php
        sec
        sbc entry
        bcs :+
        adc #SKYLINE_COLUMNS
:       plp
        bcc :+
        adc #2 * SKYLINE_COLUMNS - 1
:       adc #2 * SKYLINE_COLUMNS
        sec
        sbc wrap
        clc
        adc #<(vista_tops - SKYLINE_COLUMNS)
        sta old_tops
        lda #>(vista_tops - SKYLINE_COLUMNS)
        adc #0
        sta old_tops + 1
        lda step
        sta shown_step,x

        lda shown_horizon,x
        cmp highest_line
        beq :+
        ldy #1
        sty has_moved
        bcc :+
        lda highest_line
:       clc
        adc #1
        line_to_offset
        sta old_foot
        lda highest_line
        sta shown_horizon,x
        rts
.endproc

; Paints columns until X overflows, each from the higher of its old and new tops.
; In:       X = the first one's offset, Y = the vista's column; what compare_with_buffer sets
; Out:      the buffer; Y = the next column, if has_moved
; Clobbers: A, X
; Cycles:   58 a column, and the run's
.proc paint_if_moved
        lda has_moved
        beq done
next:   lda (tops),y
        cmp (old_tops),y
        bcc :+
        lda (old_tops),y
        clc
:       adc old_foot
        bcc off_the_top
paint:  sta entry
        jsr enter_run
        iny
        cpy wrap
        beq wrapped
step:   txa
        adc #8
        tax
        bcc next
done:   rts

off_the_top:
        lda #0
        beq paint
wrapped:
        tya
        sbc #SKYLINE_COLUMNS
        tay
        clc
        bcc step
.endproc

enter_run:
        jmp (entry)

; Paints over the smudges before column A, and forgets them.
; In:       next_smudge, and the rest of what compare_with_buffer sets
; Out:      the buffer, next_smudge
; Clobbers: A, X, Y, column
; Cycles:   30, 16 a column, and 70 and the run's for a smudge
.proc wipe_smudges
        cmp after_smudges
        bcc :+
        lda after_smudges
:       sta stop_column
        ldy next_smudge
        bpl test                        ; always
next:   lda (its_smudges),y
        bmi clean
        jsr wipe_smudge
clean:  iny
test:   cpy stop_column
        bcc next
        sty next_smudge
        rts
.endproc

; In: A = the smudge's line, Y = its column, which is kept. Clobbers A and X.
.proc wipe_smudge
        line_to_offset
        sta entry
        lda #CLEAN
        sta (its_smudges),y
        sty column
        ldx column_offsets,y
        tya
        adc first
        cmp wrap
        bcc :+
        sbc #SKYLINE_COLUMNS
:       tay
        lda has_moved
        beq still

        ; That has just painted it, unless it was above the vista.
        lda (tops),y
        clc
        adc old_foot
        bcc done
        cmp entry
        bcc done
        beq done
still:  lda entry
        cmp foot
        bcs done
        jsr enter_run
done:   ldy column
        rts
.endproc

        .segment "BANK_HEAD"

column_offsets:
    .repeat VIEW_COLUMNS, index
        .byte <(FIRST_X + index * 8)
    .endrepeat

        .segment "BANK"

; Aims the run's loads so that the vista's last row is the one before `foot`.
; In:       A = foot
; Out:      the run, loads_foot
; Clobbers: A, X, Y
; Cycles:   38 a pair of lines
.proc aim_loads
        sta loads_foot
        ldy #VISTA_ROWS
next:   sec
        sbc #PAIR_CODE
        beq done                        ; the first pair is always blank
        tax
        lda rows_low,y
        sta vista_run + 1,x
        lda rows_high,y
        sta vista_run + 2,x
        txa
        dey
        bpl next
        iny
        beq next
done:   rts
.endproc

rows_low:
    .repeat VISTA_ROWS + 1, row
        .byte <(blank_row + row * VISTA_ROW_BYTES)
    .endrepeat
rows_high:
    .repeat VISTA_ROWS + 1, row
        .byte >(blank_row + row * VISTA_ROW_BYTES)
    .endrepeat

; Aims the run's stores, as far down as the horizon.
; In:       A = buffer_page, or one more for the columns after the first few; highest_line
; Out:      the run
; Clobbers: A, X
; Cycles:   38 for each eight lines
.proc aim_stores
        ldx highest_line
    .repeat ::RUN_PAIRS / 4, row
      .if row * 8 >= ::SKY_LINES + ::LEVEL_HORIZON
        cpx #row * 8 + 1
        bcc done
      .endif
        clc
      .if row
        adc #>(::VIEW_A - ::FIRST_X + row * ::ROW_BYTES) - >(::VIEW_A - ::FIRST_X + (row - 1) * ::ROW_BYTES)
      .else
        adc #<(>(::VIEW_A - ::FIRST_X) - >::VIEW_A)
      .endif
      .repeat 4, pair
        sta vista_run + (row * 4 + pair) * PAIR_CODE + 5
        sta vista_run + (row * 4 + pair) * PAIR_CODE + 8
      .endrepeat
    .endrepeat
done:   rts
.endproc

; Notes that an object reaches into the sky.
; In:       X = its top line; ptr2 = its first column's offset plus buffer_page; A = how many more
; Out:      smudges
; Clobbers: A, Y
; Cycles:   75, and 21 a column
.proc smudge_columns
        sta after_smudge
        lda ptr2 + 1
        eor buffer_page
        cmp #1
        lda ptr2
        ror a
        lsr a
        lsr a
        cmp smudged_left
        bcs :+
        sta smudged_left
:       tay
        sec
        adc after_smudge
        cmp smudged_after
        bcc :+
        sta smudged_after
        clc
:       adc first_smudge
        sta after_smudge
        tya
        adc first_smudge
        tay
        txa
next:   cmp smudges,y
        bcs :+
        sta smudges,y
:       iny
        cpy after_smudge
        bcc next
        rts
.endproc
