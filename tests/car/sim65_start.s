; What the engine's start-up does and the simulator's does not, before main runs.

        .include "core/multiply.inc"
        .importzp sp
        .forceimport _main              ; so that the optimiser keeps it
        .constructor prepare_engine

        .code

; Clears the zero page, all but C's stack pointer, and builds the multiply's tables.
.proc prepare_engine
        lda #0
        ldx #sp + 2
:       sta 0,x
        inx
        cpx #sp
        bne :-
        jmp build_squares
.endproc
