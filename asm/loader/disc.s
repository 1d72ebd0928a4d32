; Whole files by name, with the filing system's errors turned into results. src/front/storage/disc.h
; describes the calls.

        .include "system.inc"
        .include "disc.inc"
        .export _disc_read, _disc_load, watch_drive, catch_errors, fields_left, not_found, _on_adfs
        .import _disc_file, check_and_unpack

        .zeropage

block:  .res 18                 ; OSFILE's
BLOCK_ADDRESS  = block + 2
BLOCK_USE_OWN  = block + 6
BLOCK_LENGTH   = block + 10
caller_stack:
        .res 1

        .segment "LOW"

fields_left:                    ; until the drive is taken to be empty; 0 while nothing is timed
        .byte 0
extensions:                     ; a bit for each further 255 fields
        .byte 0
_on_adfs:                       ; $FF or 0
        .byte 0

; The event handler, called every video field. DFS waits for ever on an empty drive, so this raises
; an error in its place.
.proc watch_drive
        php
        pha
        lda fields_left
        beq done
        dec fields_left
        bne done
        lsr extensions
        bcc empty
        dec fields_left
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
        lda #0
        sta extensions
        set_word BRKV, caught
        rts

caught: ldx caller_stack
        txs
        ldy #0
        sty fields_left
        cli
        lda (ERROR_POINTER),y
        beq fault
        cmp #DISC_FAULT
        bne done
fault:  ldx _on_adfs
        beq :+
        stx fields_left
        inc _on_adfs            ; so that a fault in mounting goes no deeper
        jsr mount
        dec _on_adfs
:       lda #DISC_FAULT
done:   ldx #0
        stx fields_left
        rts
.endproc

; After a fault, ADFS refuses everything until it has read the map and the directory again.
.proc mount
        jsr catch_errors
        ldx #<command
        ldy #>command
        jmp OSCLI
command:
        .byte "MOUNT", 13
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

; uint8_t disc_load(void)
.proc _disc_load
        jsr _disc_read
        tay
        bne :+
        sei                     ; the OS's interrupts would take a twentieth of the time
        jsr check_and_unpack
        cli
:       rts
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
        ldx _on_adfs            ; which may not have needed the disc until now
        stx fields_left
        beq :+
        ldx #%111               ; and which tries a bad sector for 10 s before it gives up
        stx extensions
:       jsr call_osfile         ; $FF: load
        lda #0
        sta fields_left
        beq result

too_long:
        lda #DISC_TOO_LONG
        bne result
.endproc

not_found:
        lda #DISC_NOT_FOUND
result: ldx #0
        rts
