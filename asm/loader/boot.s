; !BOOT: says why if this machine cannot run the game; otherwise sets it up and runs the front end.

        .include "system.inc"
        .include "stamp.inc"
        .import run_front, saved_key_down, saved_rom, saved_irq1v_low, saved_irq1v_high, saved_ier
        .import __RESIDENT_LOAD__, __RESIDENT_SIZE__

FIRST_MASTER    = 3             ; as OSBYTE 0 numbers the machines
COMPACT         = 5
ENABLE_KEYBOARD = $81           ; in the system VIA's IER

        .code

.proc boot
        ldx #0
        lda #<STAMP
parity: .repeat ::BOOT_BYTES / 256, page
        eor BOOT_START + page * 256,x
        .endrepeat
        inx
        bne parity
        tay
        bne refuse
        .assert is_damaged = reasons, error

        osbyte 0, 1             ; which machine?
        stx machine
        txa
        beq electron

        osbyte 133, 7           ; where MODE 7's screen would start
        cpy #>MODE_7_START
        bcc small

        lda #0
        tay
        jsr OSARGS              ; which filing system?
        cmp #DFS
        beq install
        cmp #MMFS
        beq install
        ldx #needs_discs - reasons
        cmp #ADFS
        bne refuse
        lda machine             ; only a Master keeps ADFS's workspace out of the way
        cmp #FIRST_MASTER
        bcs install
        ldx #needs_dfs - reasons
        bne refuse
electron:
        ldx #needs_bbc - reasons
        bne refuse
small:  ldx #needs_32k - reasons
refuse: lda reasons,x
        beq refused
        jsr OSASCI
        inx
        bne refuse
refused:
        rts

machine:
        .res 1
.endproc

.proc install
        osbyte 234, 0           ; no second processor: its host code is where the loader goes
        osbyte 156, ACIA_RESET  ; nothing from the serial port, however it was left
        osbyte 2, 0             ; and keys from the keyboard
        osbyte 114, 1           ; no shadow screen
        osbyte 229, 1           ; ESCAPE is an ordinary key
        osbyte 200, 2           ; BREAK clears memory, so no ROM trusts workspace that we used
        lda boot::machine
        cmp #COMPACT
        bne :+
        osbyte 190, $20         ; its joystick reads as the centre or an end, and does not drift
:
        lda #0
        tax
clear:  .repeat (::WORK_START - ::RESIDENT_START) / 256, page
        sta RESIDENT_START + page * 256,x
        .endrepeat
        sta WORK_START - 256,x
        sta NMI_START - 512,x   ; the outing block is within these two
        sta NMI_START - 256,x
        inx
        bne clear

        ldx #<__RESIDENT_SIZE__
copy:   lda __RESIDENT_LOAD__ - 1,x
        sta RETURN_TO_OS - 1,x
        dex
        bne copy

        lda FIRST_KEY_DOWN
        sta saved_key_down
        lda PAGED_ROM
        sta saved_rom
        lda IRQ1V
        sta saved_irq1v_low
        lda IRQ1V + 1
        sta saved_irq1v_high
        ; While a key is held the OS polls for it with the keyboard's interrupt off. It will have
        ; forgotten that key by the hand-back, and would never look for another.
        lda SYSTEM_VIA_IER
        ora #ENABLE_KEYBOARD
        sta saved_ier
        set_word BRKV, FRONT_FAILED
        jmp run_front
.endproc

        .rodata

reasons:
is_damaged:
        .byte 13, "The file !BOOT is damaged.", 13, 0
needs_bbc:
        .byte 13, "Chicane needs a BBC Micro or Master.", 13, "It cannot run on an Electron.", 13, 0
needs_32k:
        .byte 13, "Chicane needs 32K of memory.", 13, "This machine has 16K.", 13, 0
needs_discs:
        .byte 13, "Chicane needs DFS, MMFS or ADFS.", 13, 0
needs_dfs:
        .byte 13, "ADFS leaves too little memory on this", 13, "machine. Use the DFS disc.", 13, 0
        .assert * - reasons <= 256, error
