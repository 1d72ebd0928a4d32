; The start of a file that the resident loader runs. It checks the packed program that follows it,
; unpacks it and runs it; the resident loader has checked this code. The build gives PACKED_LENGTH,
; and IS_FRONT or IS_AGAIN.

        .include "system.inc"
        .include "disc.inc"
        .include "stamp.inc"
        .import check_and_unpack, make_crc_tables, _disc_file, stamp

        .segment "ENTRY"

        jsr make_crc_tables
        set_word _disc_file + File::address, FRONT_START
        set_word _disc_file + File::length, PACKED_LENGTH
        set_word stamp, STAMP
        sei
        jsr check_and_unpack
        cli
        tay
        bne damaged
        lda #<STAMP
        ldx #>STAMP
        jmp FRONT_START

damaged:
        lda message,x
        beq :+
        jsr OSWRCH
        inx
        bne damaged
:       jmp FRONT_FAILED

message:
        .byte TAB, 6, 11, RED
    .ifdef IS_FRONT
        .byte "The file FRONT is damaged.", 0
    .else
        .byte "The file AGAIN is damaged.", 0
    .endif
