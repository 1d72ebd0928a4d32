; The twin of asm/paint/sky.inc, which describes these macros. Here highest_line stays at the horizon.

        .global paint_vista, smudge_columns
        .globalzp highest_line

.macro paint_sky
        jsr paint_vista
        lda highest_line
        pha
.endmacro

.macro smudge_sky register, more
    .if .xmatch(register, x)
        lda more
        jsr smudge_columns
    .else
        tya
        tax
        lda more
        jsr smudge_columns
        txa
        tay
    .endif
.endmacro
