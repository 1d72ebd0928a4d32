; Lets the front end reach the replay, in sideways RAM.

        .include "loader/system.inc"
        .export _page_in, _replay := BANK_SPARE_START

        .code

; uint8_t page_in(uint8_t bank)
; Out:      A = the bank that was there; X = 0
; Clobbers: Y
; Cycles:   22
.proc _page_in
        ldy PAGED_ROM
        page_in a
        tya
        ldx #0
        rts
.endproc
