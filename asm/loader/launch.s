; Loads a circuit and an engine over the front end, and hands the machine over.

        .include "system.inc"
        .include "zeropage.inc"
        .include "disc.inc"
        .export _launch, relaunch, _circuit_digit, _engine_file_name
        .import _disc_load, _disc_file, stamp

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

        .zeropage

mode_name:
        .res .sizeof(EngineFile::name)

        .rodata

; The core's, and then one for each outing_mode.
engine_files:
        .include "packed/engines.inc"

        .code

; const char *engine_file_name(uint8_t fault_file)
.proc _engine_file_name
        ldy #0
        cmp #PART_MODE
        bne :+
        ldy OUTING_START + OUTING_MODE
        iny
:       lda #<engine_files
        ldx #>engine_files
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

; Fills in the parts for outing.mode. Clobbers A, X, Y and ptr1.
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
        rts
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

; In: X = the first part. Never returns.
.proc load_parts
next:   stx FAULT_FILE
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
        jsr _disc_load
        sta FAULT
        tax
        bne hand_over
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
