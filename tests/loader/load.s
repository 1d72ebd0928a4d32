; For sim65: the BBC's own check and unpacking, on files from standard input. Each follows its address,
; length and stamp. Writes all 32K to standard output, or exits with the first file's error.

        .include "loader/disc.inc"
        .include "layout.inc"
        .include "zeropage.inc"
        .export __STARTUP__ : absolute = 1
        .import check_and_unpack, make_crc_tables, _disc_file, pushax, __MAIN_START__

SIM65_READ  = $FFF6
SIM65_WRITE = $FFF7
SIM65_EXIT  = $FFF9
C_STACK_TOP = $FF00
HEADING     = 6

.macro push word
        lda #<(word)
        ldx #>(word)
        jsr pushax
.endmacro

        .segment "HEADER"

        .byte "sim65", 2, 0, sp ; version, processor
        .word __MAIN_START__, start

        .code

start:  lda #>C_STACK_TOP
        sta sp + 1
        lda #<C_STACK_TOP
        sta sp
        ldx #$FF
        txs
        jsr make_crc_tables

next:   push 0
        push _disc_file + File::address
        lda #HEADING
        ldx #0
        jsr SIM65_READ
        cmp #HEADING
        bne done
        push 0
        lda _disc_file + File::address
        ldx _disc_file + File::address + 1
        jsr pushax
        lda _disc_file + File::length
        ldx _disc_file + File::length + 1
        jsr SIM65_READ
        jsr check_and_unpack
        tax
        beq next
        jmp SIM65_EXIT

done:   push 1
        push 0
        lda #<RAM_END
        ldx #>RAM_END
        jsr SIM65_WRITE
        lda #0
        jmp SIM65_EXIT
