; The resident loader: the way from the engine back to the operating system and the front end. Each
; byte here is one less for the engine, so !BOOT and the launcher do whatever they can for it.

        .include "system.inc"
        .include "stamp.inc"
        .export run_front, saved_key_down, saved_rom, saved_irq1v_low, saved_irq1v_high, saved_ier

KEYBOARD_AUTO_SCAN = 11

; Stores a byte that !BOOT writes into the instruction.
.macro restore saved, address
saved = * + 1
        lda #0
        sta address
.endmacro

        .segment "RESIDENT"

; Rebuilds what the operating system needs, then runs the front end. Never returns.
; In: interrupts off, every source in both VIAs disabled, and BRKV = FRONT_FAILED.
        .assert * = RETURN_TO_OS, lderror, "the engine jumps here"
        ldx #0
        txa
clear:  sta $00,x
        sta $0300,x             ; screen driver
        sta $0800,x             ; sound queues
        sta $1000,x             ; filing system
        sta DFS_CHANNELS,x
        inx
        bne clear

        ldx #DFS_STATE_SIZE - 1
copy:   lda SAVED_DFS_STATE,x
        sta DFS_STATE,x
        dex
        bpl copy
        txs

        restore saved_key_down, FIRST_KEY_DOWN
        restore saved_rom, PAGED_ROM
        restore saved_irq1v_low, IRQ1V
        restore saved_irq1v_high, IRQ1V + 1
        lda #KEYBOARD_AUTO_SCAN
        sta SYSTEM_VIA_LATCH
        restore saved_ier, SYSTEM_VIA_IER

; Selects MODE 7, loads FRONT, checks the code at its start, and runs that. Asks for the disc until
; this works. Never returns.
.proc run_front
        ldx #loading - text
        jsr print
        cli
        ldx #<command
        ldy #>command
        jsr OSCLI
        ldx #0
        lda #<STAMP
parity: .repeat (::FRONT_START - ::UNPACKER_START) / 256, page
        eor UNPACKER_START + page * 256,x
        .endrepeat
        inx
        bne parity
        tax
        bne failed
        jmp UNPACKER_START

failed: .assert * = FRONT_FAILED, lderror, "FRONT_FAILED is out of date"
        ldx #$FF
        txs
        inx
        jsr print
        jsr OSRDCH
        jmp run_front

next:   jsr OSWRCH
        inx
print:  lda text,x
        bne next
        rts

text:   .byte TAB, 5, 13, "Bad or wrong disc: press a key", 0
loading:
        .byte 22, 7, TAB, 11, 11, YELLOW, "Loading Chicane", 0
command:
        .byte "L.FRONT", 13
.endproc
