; Parts of files, through the filing system or by sectors. The front end's disc.h describes the calls.

        .include "loader/system.inc"
        .include "loader/disc.inc"
        .include "zeropage.inc"
        .export _disc_read_part, _disc_overwrite, _disc_salvage, _disc_transfer, _disc_command
        .import _disc_file, catch_errors, fields_left, _on_adfs, not_found

OPEN_TO_READ   = $40
OPEN_TO_UPDATE = $C0

offset     = regsave            ; four bytes
opened_for = tmp3

        .data

_disc_command:
        .byte $FF, 0, 0, $FF, $FF, 3, 0, 0, 0, $21
result: .byte 0

block:  .res 1                  ; OSGBPB's
block_address:
        .word 0, $FFFF
block_length:
        .dword 0, 0

        .bss

clock:        .res 5
sectors_left: .res 1
first_page:   .res 1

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

; uint8_t disc_read_part(uint16_t offset)
.proc _disc_read_part
        ldy #OPEN_TO_READ
        bne move_part
.endproc

; uint8_t disc_overwrite(uint16_t offset)
.proc _disc_overwrite
        ldy _on_adfs
        beq :+
        ; ADFS makes sure of the disc only if the clock has moved far since it last used it.
        pha
        txa
        pha
        inc clock + 3
        lda #2                  ; set the clock
        ldx #<clock
        ldy #>clock
        jsr OSWORD
        pla
        tax
        pla
:       ldy #OPEN_TO_UPDATE
.endproc

; In: A and X = the offset; Y = how to open the file. Out: A = error or 0, X = 0.
.proc move_part
        sta offset
        stx offset + 1
        sty opened_for
        jsr move_bytes
        pha
        jsr close_files
        tay
        pla
        bne :+
        tya
:       rts
.endproc

; In: offset, opened_for. Out: A = error or 0. Leaves the file open.
.proc move_bytes
        handle = tmp1
        index = tmp2
        cursor = ptr1
        pages_left = ptr2

        jsr catch_errors
        lda #PATIENCE_FIELDS
        sta fields_left
        lda opened_for
        ldx _disc_file + File::name
        ldy _disc_file + File::name + 1
        jsr OSFIND
        ldx #0
        stx fields_left
        sta handle
        tay
        bne :+
        jmp not_found

:       stx offset + 2
        stx offset + 3
        lda #1                  ; set the file's pointer
        ldx #offset
        jsr OSARGS

        lda _disc_file + File::address
        sta cursor
        lda _disc_file + File::address + 1
        sta cursor + 1
        ldx _disc_file + File::length + 1
        stx pages_left
        lda opened_for
        and _on_adfs
        bmi put_block
        ldy #0
next:   sty index
        lda (cursor),y
        ldy handle
        bit opened_for
        bpl read
        jsr OSBPUT
        ldy index
        jmp moved
read:   jsr OSBGET
        bcs too_short
        ldy index
        sta (cursor),y
moved:  iny
        bne next
        inc cursor + 1
        dec pages_left
        bne next
        tya
        rts

too_short:
        lda #DISC_DAMAGED
        rts

; Given a block, ADFS writes whole sectors without reading them first, which mends a torn one. DFS
; gains nothing by it, and some would write several at once, which MAME's 8271 gets wrong.
put_block:
        stx block_length + 1
        lda #0
        sta block_length
        lda handle
        sta block
        ldx #1
:       lda cursor,x
        sta block_address,x
        dex
        bpl :-
        lda #2                  ; write at the file's pointer
        ldx #<block
        ldy #>block
        jsr OSGBPB
        lda #0
        rts
.endproc

; uint8_t disc_salvage(void)
.proc _disc_salvage
        ldx _disc_file + File::length + 1
        stx sectors_left
        lda _disc_file + File::address + 1
        sta first_page
        txa
        pha
        lda #1
        sta _disc_file + File::length + 1
next:   dec sectors_left
        bmi done
        ldx sectors_left
        txa
        clc
        adc first_page
        sta _disc_file + File::address + 1
        lda #0
        jsr _disc_read_part
        tay
        beq next
        cmp #DISC_FAULT
        bne failed
        lda _disc_file + File::address
        ldx _disc_file + File::address + 1
        sta ptr1
        stx ptr1 + 1
        ldy #0
        lda #$FF
:       sta (ptr1),y
        iny
        bne :-
        beq next
done:   ldy #0
failed: pla
        sta _disc_file + File::length + 1
        tya
        ldx #0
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
