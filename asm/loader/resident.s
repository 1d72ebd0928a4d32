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
clear:  lda SAVED_DFS_STATE,x
        sta DFS_STATE,x
        lda #0
        sta $00,x
        sta $0300,x             ; screen driver
        sta SOUND_QUEUES_START,x
        sta DFS_CHANNELS,x
        inx
        bne clear

        restore saved_key_down, FIRST_KEY_DOWN
        restore saved_rom, PAGED_ROM
        restore saved_irq1v_low, IRQ1V
        restore saved_irq1v_high, IRQ1V + 1
        lda #KEYBOARD_AUTO_SCAN
        sta SYSTEM_VIA_LATCH
        restore saved_ier, SYSTEM_VIA_IER

        ldy #<load_again
        lda OUTING_START + OUTING_END
        cmp #END_RESTART
        beq run

; Selects MODE 7, loads FRONT, checks the code at its start, and runs that. Asks for the disc until
; this works. Never returns.
run_front:
        ldy #<load_front
run:    ldx #$FF
        txs
        ldx #loading - text
        jsr print
        cli
        tya
        tax
        ldy #>load_front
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
        ldx #0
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
load_front:
        .byte "L.FRONT", 13
load_again:
        .byte "L.AGAIN", 13
        .assert >load_again = >load_front, lderror, "the two commands must share a page"
