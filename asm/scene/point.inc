; The point in camera space that is about to be projected, and ways to move it.

        .global project, project_anywhere, project_behind
        .global point_beside_walker, move_point, move_point_a_quarter, nudge_point
        .globalzp screen_x, screen_y, drop, halvings

; Adds the signed byte in A, which has just set the flags, to a word.
.macro add_signed word
        .local add, done
        bpl add
        dec word + 1
add:
        clc
        adc word
        sta word
        bcc done
        inc word + 1
done:
.endmacro

; sum = word + the signed byte at byte,X. Clobbers A and Y.
.macro sum_signed byte, word, sum
        .local add, done
        ldy word + 1
        lda byte,x
        bpl add
        dey
add:
        clc
        adc word
        sta sum
        bcc done
        iny
done:
        sty sum + 1
.endmacro
