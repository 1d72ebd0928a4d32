; Assembly for the random programs to call, which the optimiser cannot see into.

        .export _shared, _twice, _sum, _call_back, _call, _report, _blend_of, _blend_of_y
        .exportzp _operand
        .import _called_back, _b, popa, pushax, callax, _write
        .importzp sp, tmp1, ptr2, regsave
        .forceimport _main
        .constructor clear_zero_page

        .zeropage
_operand: .res 1

        .bss
_shared: .res 1
hash:    .res 2

        .code

.proc clear_zero_page
        lda #0
        ldx #sp + 2
:       sta 0,x
        inx
        cpx #sp
        bne :-
        rts
.endproc

; Also adds one of C's variables to `shared`, and leaves Y and some scratch bytes spoilt.
.proc _twice
        asl
        tay
        adc _b
        sta _shared
        sta regsave + 1
        sta ptr2
        sta ptr2 + 2
        tya
        ldx #0
        rts
.endproc

.proc _sum
        sta tmp1
        jsr popa
        clc
        adc tmp1
        bcc :+
        inx
:       rts
.endproc

_blend_of:
        ldy _operand
_blend_of_y:
        sty _operand
        asl _operand
        eor _operand
        rts

_call_back:
        jmp _called_back

_call:
        jmp callax

; Writes two bytes to the standard output.
.proc _report
        sta hash
        stx hash + 1
        lda #1
        ldx #0
        jsr pushax
        lda #<hash
        ldx #>hash
        jsr pushax
        lda #2
        ldx #0
        jmp _write
.endproc
