; The resident loader: the way from the engine back to the operating system and the front end.

        .include "system.inc"
        .export run_front

KEYBOARD_AUTO_SCAN = 11

        .segment "RESIDENT"

; Rebuilds what the operating system needs, then runs the front end. Never returns.
; In: interrupts off, and every source in both VIAs disabled.
.proc return_to_os
        .assert * = RETURN_TO_OS, lderror, "the engine jumps here"
        ldx #0
        txa
clear:  sta $00,x
        sta $0300,x             ; screen driver
        sta $0800,x             ; sound queues
        sta $1000,x             ; filing system
        sta $1100,x
        inx
        bne clear

        ldx #DFS_STATE_SIZE - 1
copy:   lda SAVED_DFS_STATE,x
        sta DFS_STATE,x
        dex
        bpl copy
        stx DFS_CATALOGUE_DRIVE
        txs

        lda SAVED_KEY_DOWN
        sta FIRST_KEY_DOWN
        lda SAVED_ROM
        sta PAGED_ROM
        lda SAVED_IRQ1V
        sta IRQ1V
        lda SAVED_IRQ1V + 1
        sta IRQ1V + 1
        lda #KEYBOARD_AUTO_SCAN
        sta SYSTEM_VIA_LATCH
        lda SAVED_IER
        sta SYSTEM_VIA_IER
.endproc

; Selects MODE 7 and runs FRONT, asking for the disc until that works. Never returns.
.proc run_front
        set_word BRKV, failed
        ldx #loading - text
        jsr print
        cli
        ldx #<command
        ldy #>command
        jmp OSCLI

failed: ldx #$FF
        txs
        ldx #retry - text
        jsr print
        jsr OSRDCH
        jmp run_front

next:   jsr OSWRCH
        inx
print:  lda text,x
        bne next
        rts

text:
loading:
        .byte 22, 7, 31, 4, 11, $83, "Loading from the Chicane disc", 0
retry:  .byte 31, 5, 13, "Put it in, then press a key", 0
command:
        .byte "/FRONT", 13
.endproc
