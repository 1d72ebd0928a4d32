; Writing to the disc, through a file or by sectors. The front end's disc.h describes the calls.

        .include "loader/system.inc"
        .include "loader/disc.inc"
        .include "zeropage.inc"
        .export _disc_overwrite, _disc_transfer, _disc_command
        .import _disc_file, catch_errors, fields_left, not_found

        .data

_disc_command:
        .byte $FF, 0, 0, $FF, $FF, 3, 0, 0, 0, $21
result: .byte 0

        .code

; uint8_t disc_transfer(void)
.proc _disc_transfer
        jsr catch_errors
        lda #PATIENCE_FIELDS
        sta fields_left
        sta result              ; in case no filing system answers
        lda #$7F
        ldx #<_disc_command
        ldy #>_disc_command
        jsr OSWORD
        ldx #0
        stx fields_left
        lda result
        rts
.endproc

; uint8_t disc_overwrite(uint16_t offset)
.proc _disc_overwrite
        sta regsave
        stx regsave + 1
        jsr write_bytes
        pha
        jsr close_files
        tay
        pla
        bne :+
        tya
:       rts
.endproc

; In: regsave = offset in the file. Out: A = error or 0. Leaves the file open.
.proc write_bytes
        handle = tmp1
        cursor = ptr1
        left = ptr2

        jsr catch_errors
        lda #$C0                ; open for update
        ldx _disc_file + File::name
        ldy _disc_file + File::name + 1
        jsr OSFIND
        sta handle
        tay
        bne :+
        jmp not_found

:       lda #0
        sta regsave + 2
        sta regsave + 3
        lda #1                  ; set the file's pointer
        ldx #regsave
        jsr OSARGS

        ldx #1
copy:   lda _disc_file + File::address,x
        sta cursor,x
        dex
        bpl copy
        lda _disc_file + File::length + 1
        sta left
        ldy #0
next:   sty tmp2
        lda (cursor),y
        ldy handle
        jsr OSBPUT
        ldy tmp2
        iny
        bne next
        inc cursor + 1
        dec left
        bne next
        tya
        rts
.endproc

; Out: A = error or 0, X = 0.
.proc close_files
        jsr catch_errors
        lda #0
        tay
        jsr OSFIND
        lda #0
        tax
        rts
.endproc
