; Loads a circuit and the engine over the front end, checks both, and hands the machine over.

        .include "system.inc"
        .include "zeropage.inc"
        .include "disc.inc"
        .include "engine_file.inc"      ; ENGINE_LENGTH and ENGINE_CRC, from the build
        .export _launch, _circuit_digit
        .import _disc_read, _disc_file, crc_of_block

ENGINE       = $1100           ; the packed file
CIRCUIT      = $73C0
CIRCUIT_ROOM = $7740 - CIRCUIT
OPCODE_RTI   = $40

ENABLE_KEYBOARD = $81           ; in the system VIA's IER

.struct Part
        file .tag File
        crc  .word
.endstruct

        .segment "LOW"

parts:
circuit:
        .word circuit_name, CIRCUIT, CIRCUIT_ROOM, 0
engine: .word engine_name, ENGINE, ENGINE_LENGTH, ENGINE_CRC

circuit_name:
        .byte "C"
_circuit_digit:
        .byte "1", 13
engine_name:
        .byte "RACE", 13

; void launch(uint16_t circuit_crc). Never returns: on a fault it runs the front end again.
.proc _launch
        sta circuit + Part::crc
        stx circuit + Part::crc + 1
        ldy #circuit - parts
        jsr load_part
        bne loaded
        ldy #engine - parts
        jsr load_part
loaded: sta KEPT_FAULT
        osbyte DISABLE_EVENT, VSYNC_EVENT

        sei
        ldx #DFS_STATE_SIZE - 1
copy:   lda DFS_STATE,x
        sta SAVED_DFS_STATE,x
        dex
        bpl copy
        lda FIRST_KEY_DOWN
        sta SAVED_KEY_DOWN
        lda PAGED_ROM
        sta SAVED_ROM
        lda IRQ1V
        sta SAVED_IRQ1V
        lda IRQ1V + 1
        sta SAVED_IRQ1V + 1
        ; While a key is held the OS polls for it with the keyboard's interrupt off. It will have
        ; forgotten that key by the hand-back, and would never look for another.
        lda SYSTEM_VIA_IER
        ora #ENABLE_KEYBOARD
        sta SAVED_IER
        lda #$7F
        sta SYSTEM_VIA_IER
        sta USER_VIA_IER
        lda #OPCODE_RTI
        sta NMI_ROUTINE

        lda KEPT_FAULT
        bne failed
        jmp ENGINE
failed: jmp RETURN_TO_OS
.endproc

; In: Y = the part's offset in parts. Out: A = error or 0, and Z to match.
.proc load_part
        sty KEPT_FAULT_FILE
        ldx #0
copy:   lda parts,y
        sta _disc_file,x
        iny
        inx
        cpx #.sizeof(File)
        bne copy
        jsr _disc_read
        tax
        bne done

        ldx #1
block:  lda _disc_file + File::address,x
        sta ptr1,x
        lda _disc_file + File::length,x
        sta ptr2,x
        dex
        bpl block
        jsr crc_of_block
        ldy KEPT_FAULT_FILE
        eor parts + Part::crc,y
        bne damaged
        txa
        eor parts + Part::crc + 1,y
        beq done
damaged:
        lda #DISC_DAMAGED
done:   rts
.endproc
