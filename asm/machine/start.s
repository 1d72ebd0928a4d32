; The engine's way in and out. The loader jumps to its first byte with interrupts off.

        .include "core/multiply.inc"
        .include "zeropage.inc"
        .import _main, return_to_os, video_prepare, video_stop, clear_crossings
        .import __ZP_SIZE__, __PAGE_1_START__, __PAGE_1_SIZE__, __PAGE_D_START__, __PAGE_D_SIZE__
        .import __WORK_START__, __WORK_SIZE__
        .export __STARTUP__ : absolute = 1
        .export c_stack, c_stack_end

        .bss
c_stack: .res 32                        ; locals are static, so it holds only arguments
c_stack_end:

        .segment "ENTRY"

        ldx #$FF
        txs
        jsr prepare
        jsr _main
        jsr video_stop
        jmp return_to_os

; Zeroes `size` bytes from `start`, for a size of 1 to 256.
.macro clear start, size
        .local next
        ldx #<(size)
next:
        dex
        sta start,x
        bne next
.endmacro

        .segment "ONCE"

; Zeroes the variables and builds the tables.
; In:       nothing
; Out:      sp, the C stack pointer
; Clobbers: everything
; Cycles:   about 40,000
.proc prepare
        cld
        lda #0
        clear 0, __ZP_SIZE__
        clear __PAGE_1_START__, __PAGE_1_SIZE__
        clear __PAGE_D_START__, __PAGE_D_SIZE__
    .repeat 5, page
        clear __WORK_START__ + page * 256, 256
    .endrepeat
        clear __WORK_START__ + 5 * 256, __WORK_SIZE__
        .assert >__WORK_SIZE__ = 5, lderror, "prepare must clear all of WORK"

        lda #<c_stack_end
        sta sp
        lda #>c_stack_end
        sta sp + 1
        jsr build_squares
        jsr clear_crossings
        jmp video_prepare
.endproc
