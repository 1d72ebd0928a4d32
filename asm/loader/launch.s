; Loads a circuit and an engine over the front end, and hands the machine over.

        .include "system.inc"
        .include "zeropage.inc"
        .include "disc.inc"
        .include "bank/image.inc"
        .export _launch, relaunch, _relaunch := relaunch, _circuit_digit, _engine_file_name
        .import _disc_load, _disc_file, stamp, bank_is_filled, copy_to_bank

OPCODE_RTI   = $40
SERVICE_CALL = 143
CLAIM_NMI    = 12

; As disc_file and the stamp that follows it.
.struct Part
        file  .tag File
        stamp .word
.endstruct

.struct EngineFile
        name    .res 8          ; ends in a zero
        address .addr
        length  .word
.endstruct

.macro engine_file text, load_at, bytes
        .byte text
        .res .sizeof(EngineFile::name) - .strlen(text), 0
        .word load_at, bytes
.endmacro

; kept.fault_file's numbers, in the order of loading.
PART_CIRCUIT = 0
PART_CORE    = 1
PART_MODE    = 2

FAULT      = KEPT_START + KEPT_FAULT
FAULT_FILE = KEPT_START + KEPT_FAULT_FILE
ONLY_32K   = KEPT_START + KEPT_STATE + STATE_SETTINGS + SETTINGS_ONLY_32K

        .zeropage

mode_name:
        .res .sizeof(EngineFile::name)

        .rodata

; The core's, and then one for each outing_mode.
engine_files:
        .include "packed/engines.inc"

; The same for the bank edition. A mode that is past the end, or has no name, runs in the 32K one.
bank_files:
        engine_file "BANK", BANK_STAGE_START, BANK_WORK_START - BANK_START
        engine_file "BPRACTI", ENGINE_START, BANK_CIRCUIT_START - ENGINE_START
        engine_file "BQUALIF", ENGINE_START, BANK_CIRCUIT_START - ENGINE_START
        engine_file "BRACE", ENGINE_START, BANK_CIRCUIT_START - ENGINE_START
        engine_file "BDEMO", ENGINE_START, BANK_CIRCUIT_START - ENGINE_START
        engine_file "", 0, 0
        engine_file "BREPLAY", ENGINE_START, BANK_CIRCUIT_START - ENGINE_START
BANK_MODES = (* - bank_files) / .sizeof(EngineFile) - 1

        .code

; Out: the carry, clear if outing.mode is to run in the bank edition. Clobbers A and X.
.proc choose_edition
        lda ONLY_32K
        cmp #1
        bcs done
        lda KEPT_START + KEPT_BANK
        cmp #NO_BANK
        bcs done
        lda OUTING_START + OUTING_MODE
        cmp #BANK_MODES
        bcs done
        .assert .sizeof(EngineFile) = 12, error
        asl a
        adc OUTING_START + OUTING_MODE
        asl a
        asl a
        tax
        lda #0
        cmp bank_files + .sizeof(EngineFile) + EngineFile::name,x
done:   rts
.endproc

; const char *engine_file_name(uint8_t fault_file)
.proc _engine_file_name
        ldy #0
        cmp #PART_MODE
        bne :+
        ldy OUTING_START + OUTING_MODE
        iny
:       jsr choose_edition
        lda #<engine_files
        ldx #>engine_files
        bcs next
        lda #<bank_files
        ldx #>bank_files
next:   dey
        bmi found
        clc
        adc #.sizeof(EngineFile)
        bcc next
        inx
        bcs next
found:  rts
.endproc

; void launch(uint16_t circuit_crc). Never returns: on a fault it runs the front end again.
.proc _launch
        sta circuit + Part::stamp
        stx circuit + Part::stamp + 1
        jsr describe_engine
        ldx #PART_CIRCUIT
        jmp load_parts
.endproc

; The same, when the circuit is already in memory.
.proc relaunch
        jsr describe_engine
        ldx #PART_CORE
        jmp load_parts
.endproc

; Fills in the parts for outing.mode, and the bank if it needs one. Clobbers everything.
.proc describe_engine
        lda #PART_MODE
        jsr _engine_file_name
        sta ptr1
        stx ptr1 + 1
        ldy #.sizeof(EngineFile::name) - 1
name:   lda (ptr1),y
        bne :+
        lda #13
:       sta mode_name,y
        dey
        bpl name

        ldx #3                  ; the address and the length
        ldy #EngineFile::address + 3
place:   lda (ptr1),y
        sta mode + File::address,x
        lda engine_files + EngineFile::address,x
        sta core + File::address,x
        dey
        dex
        bpl place

        ldx #1
copy:   lda stamp,x
        sta core + Part::stamp,x
        sta mode + Part::stamp,x
        dex
        bpl copy
        jsr choose_edition
        bcc fill_bank
        rts
.endproc

; In the bank edition, BANK is the core. It is loaded now, over the front end, and only if the bank has
; lost it. Returns only if all is well.
.proc fill_bank
        set_word circuit + File::address, BANK_CIRCUIT_START
        jsr bank_is_filled
        beq filled
        set_word core + File::name, bank_name
        set_word core + File::address, BANK_STAGE_START
        set_word core + File::length, BANK_WORK_START - BANK_START
        ldx #PART_CORE
        jsr load_part
        jsr copy_to_bank
        bne bad_ram
filled: lda #0
        sta core + File::address + 1
        rts
bad_ram:
        lda #DISC_DAMAGED
        sta FAULT
        jmp hand_over
bank_name:
        .byte "BANK", 13
        .assert * <= BANK_STAGE_START, lderror, "the file would be loaded over this code"
.endproc

        .segment "LOW"

parts:
circuit:
        .word circuit_name, CIRCUIT_START, VIEW_B_START - CIRCUIT_START, 0
core:   .word core_name, 0, 0, 0
mode:   .word mode_name, 0, 0, 0

circuit_name:
        .byte "C"
_circuit_digit:
        .byte "1", 13
core_name:
        .byte "CORE", 13

; Loads part X, unless its address is in zero page. Returns only if all is well.
.proc load_part
        stx FAULT_FILE
        .assert .sizeof(Part) = 8, error
        txa
        asl a
        asl a
        asl a
        tay
        ldx #<-.sizeof(Part)
copy:   lda parts,y
        sta _disc_file + .sizeof(Part) - 256,x
        iny
        inx
        bne copy
        lda _disc_file + File::address + 1
        beq :+
        jsr _disc_load
:       sta FAULT
        tax
        bne hand_over
        rts
.endproc

; In: X = the first part. Never returns.
.proc load_parts
next:   jsr load_part
        ldx FAULT_FILE
        inx
        cpx #PART_MODE + 1
        bne next
.endproc

.proc hand_over
        osbyte DISABLE_EVENT, VSYNC_EVENT
        ; The engine uses the NMI routine's page, so its owner, perhaps Econet, must give it up. The
        ; filing system will claim it again.
        osbyte SERVICE_CALL, CLAIM_NMI, $FF
        sei
        ldx #0
copy:   lda DFS_STATE,x
        sta SAVED_DFS_STATE,x
        inx
        bne copy
        dex
        stx SAVED_DFS_STATE + DFS_CATALOGUE_DRIVE - DFS_STATE
        set_word BRKV, FRONT_FAILED
        lda #$7F
        sta SYSTEM_VIA_IER
        sta USER_VIA_IER
        lda #ACIA_RESET
        sta ACIA_CONTROL
        lda #OPCODE_RTI
        sta NMI_START

        lda FAULT
        bne failed
        jmp ENGINE_START
failed: jmp RETURN_TO_OS
.endproc
