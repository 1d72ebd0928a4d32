; The engine's way in and out. The loader jumps to its first byte with interrupts off.

        .include "core/multiply.inc"
        .include "zeropage.inc"
        .import _main, return_to_os, video_prepare, clear_crossings
        .import __ZP_SIZE__, __PAGE_1_START__, __PAGE_1_SIZE__, __PAGE_D_START__, __PAGE_D_SIZE__
        .import __WORK_START__, __WORK_SIZE__, c_stack_end
        .import __WORK_CODE_LOAD__, __WORK_CODE_RUN__, __WORK_CODE_SIZE__
        .export __STARTUP__ : absolute = 1

        .segment "WORK_CODE"            ; so that it exists, even if empty

        .segment "ENTRY"

        ldx #$FF
        txs
        jsr prepare
        jsr _main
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

.macro point pointer, address
        lda #<(address)
        sta pointer
        lda #>(address)
        sta pointer + 1
.endmacro

; Moves a pointer on, and sets the carry if it has reached `last`.
.macro step pointer, last
        .local compare
        inc pointer
        bne compare
        inc pointer + 1
compare:
        lda pointer
        cmp #<(last)
        lda pointer + 1
        sbc #>(last)
.endmacro

        .segment "ONCE"

; Zeroes the variables, copies WORK_CODE down beside them, and builds the tables.
; In:       nothing
; Out:      sp, the C stack pointer
; Clobbers: everything
; Cycles:   about 90,000
.proc prepare
        cld
        lda #0
        clear 0, __ZP_SIZE__
        clear __PAGE_1_START__, __PAGE_1_SIZE__
        clear __PAGE_D_START__, __PAGE_D_SIZE__

        ldy #0
        point ptr1, __WORK_START__
clear_work:
        tya
        sta (ptr1),y
        step ptr1, __WORK_START__ + __WORK_SIZE__
        bcc clear_work

        ; It starts a byte early, since there may be none.
        point ptr1, __WORK_CODE_RUN__ - 1
        point ptr2, __WORK_CODE_LOAD__ - 1
        jmp next_byte
copy:   lda (ptr2),y
        sta (ptr1),y
next_byte:
        inc ptr1
        bne :+
        inc ptr1 + 1
:       step ptr2, __WORK_CODE_LOAD__ + __WORK_CODE_SIZE__
        bcc copy

        point sp, c_stack_end
        jsr build_squares
        jsr clear_crossings
        jmp video_prepare
.endproc
