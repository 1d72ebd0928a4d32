; Whole files by name, with the filing system's errors turned into results. src/front/storage/disc.h
; describes the calls.

        .include "system.inc"
        .include "zeropage.inc"
        .include "disc.inc"
        .export _disc_read, _disc_overwrite, _disc_file, _disc_transfer, _disc_command
        .export watch_drive

PATIENCE_FIELDS = 250           ; well over a slow drive's spin-up and seek

        .segment "LOW"

_disc_file:
        .tag File
block:  .res 18                 ; OSFILE's
BLOCK_ADDRESS  = block + 2
BLOCK_USE_OWN  = block + 6
BLOCK_LENGTH   = block + 10
caller_stack:
        .res 1
fields_left:                    ; until the drive is taken to be empty; 0 while nothing is timed
        .byte 0

; The event handler, called every video field. DFS waits for ever on an empty drive, so this raises
; an error in its place.
.proc watch_drive
        php
        pha
        lda fields_left
        beq done
        dec fields_left
        beq empty
done:   pla
        plp
        rts
empty:  brk
        .byte DISC_ABSENT, 0
.endproc

; Makes any error from here on return its number from the routine that called this one.
; Clobbers A and X.
.proc catch_errors
        tsx
        inx
        inx
        stx caller_stack
        set_word BRKV, caught
        rts

caught: ldx caller_stack
        txs
        ldy #0
        sty fields_left
        cli
        lda (ERROR_POINTER),y
        bne :+
        lda #DISC_FAULT
:       ldx #0
        rts
.endproc

; In: A = OSFILE's action. Out: A = its result. Clobbers X and Y.
.proc call_osfile
        ldx _disc_file + File::name
        stx block
        ldx _disc_file + File::name + 1
        stx block + 1
        ldx #<block
        ldy #>block
        jmp OSFILE
.endproc

; uint8_t disc_read(void)
.proc _disc_read
        jsr catch_errors
        lda #PATIENCE_FIELDS
        sta fields_left
        lda #5                  ; look in the catalogue
        jsr call_osfile
        ldx #0
        stx fields_left
        tax
        beq not_found
        lda _disc_file + File::length
        cmp BLOCK_LENGTH
        lda _disc_file + File::length + 1
        sbc BLOCK_LENGTH + 1
        lda #0
        sbc BLOCK_LENGTH + 2
        bcc too_long

        ldx #1
copy:   lda BLOCK_LENGTH,x
        sta _disc_file + File::length,x
        lda _disc_file + File::address,x
        sta BLOCK_ADDRESS,x
        lda #$FF                ; in this processor, not a second one
        sta BLOCK_ADDRESS + 2,x
        dex
        bpl copy
        inx
        stx BLOCK_USE_OWN
        jsr call_osfile         ; $FF: load
        lda #0
        tax
        rts

too_long:
        lda #DISC_TOO_LONG
        ldx #0
        rts
.endproc

not_found:
        lda #DISC_NOT_FOUND
        ldx #0
        rts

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
