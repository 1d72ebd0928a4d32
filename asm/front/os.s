; The operating system's calls, for C. src/front/ui/os.h describes them.

        .include "loader/system.inc"
        .include "zeropage.inc"
        .export _osbyte, _osword, _oswrch := OSWRCH
        .import popa

        .code

.proc _osbyte
        jsr popa_keeping_argument
        tax
        lda tmp1
        pha
        jsr popa
        sta tmp1
        pla
        tay
        lda tmp1
        jsr OSBYTE
        stx tmp1
        tya
        tax
        lda tmp1
        rts
.endproc

.proc _osword
        stx tmp2
        jsr popa_keeping_argument
        ldx tmp1
        ldy tmp2
        jmp OSWORD
.endproc

; In: A = the last argument. Out: tmp1 = that, A = the argument before it. Clobbers Y.
.proc popa_keeping_argument
        sta tmp1
        jmp popa
.endproc
