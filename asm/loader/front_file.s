; The file FRONT: the packed front end, and then the code that checks it, unpacks it and runs it.
; The resident loader has checked that code, which is in the file's last FRONT_TAIL_BYTES.

        .include "system.inc"
        .include "disc.inc"
        .include "stamp.inc"
        .import check_and_unpack, _disc_file, stamp, make_crc_tables
        .import __TAIL_START__, __TAIL_FILEOFFS__

        .segment "PACKED"

        .incbin "files/front_end"

        .segment "ENTRY"

; Runs where it was loaded, and moves the tail out of the front end's way.
        ldx #0
:   .repeat FRONT_TAIL_BYTES / 256, page
        lda FRONT_START + __TAIL_FILEOFFS__ + page * 256,x
        sta __TAIL_START__ + page * 256,x
    .endrepeat
        inx
        bne :-
        jmp start

.proc start
        jsr make_crc_tables
        set_word _disc_file + File::address, FRONT_START
        set_word _disc_file + File::length, __TAIL_FILEOFFS__
        set_word stamp, STAMP
        jsr check_and_unpack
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
        .byte TAB, 6, 11, RED, "The file FRONT is damaged.", 0
.endproc
