; !BOOT: says why if this machine cannot run the game; otherwise sets it up and runs the front end.

        .include "system.inc"
        .import run_front, __RESIDENT_LOAD__, __RESIDENT_SIZE__

DISC_FILING_SYSTEM = 4
MMFS               = 74

        .code

.proc boot
        osbyte 0, 1             ; which machine?
        txa
        beq electron

        osbyte 133, 7           ; where MODE 7's screen would start
        cpy #$7C
        bcc small

        lda #0
        tay
        jsr OSARGS              ; which filing system?
        cmp #DISC_FILING_SYSTEM
        beq install
        cmp #MMFS
        beq install

        ldx #needs_dfs - reasons
        bne refuse
electron:
        ldx #needs_bbc - reasons
        beq refuse
small:  ldx #needs_32k - reasons
refuse: lda reasons,x
        beq refused
        jsr OSASCI
        inx
        bne refuse
refused:
        rts
.endproc

.proc install
        osbyte 234, 0           ; no second processor: its host code is where the loader goes
        osbyte 114, 1           ; no shadow screen
        osbyte 229, 1           ; ESCAPE is an ordinary key
        osbyte 200, 2           ; BREAK clears memory, so no ROM trusts workspace that we used

        lda #0
        tax
clear:  sta $0400,x
        sta $0500,x
        sta $0600,x
        sta $0700,x
        inx
        bne clear

        ldx #<__RESIDENT_SIZE__
copy:   lda __RESIDENT_LOAD__ - 1,x
        sta RETURN_TO_OS - 1,x
        dex
        bne copy
        jmp run_front
.endproc

        .rodata

reasons:
needs_bbc:
        .byte 13, "Chicane needs a BBC Micro or Master.", 13, "It cannot run on an Electron.", 13, 0
needs_32k:
        .byte 13, "Chicane needs 32K of memory.", 13, "This machine has 16K.", 13, 0
needs_dfs:
        .byte 13, "Chicane needs DFS or MMFS. Other filing", 13
        .byte "systems keep memory that it uses.", 13, 0
