; Tables that turn screen x and lines into bytes and bits.

        .include "scene/view.inc"
        .include "pixels.inc"

        .segment "PIXELS"
; By line: where its first byte is, from the start of buffer_page.
.define LINE_OFFSET(line) (<VIEW_A + line / 8 * ROW_BYTES + line .mod 8)
line_low:
    .repeat VIEW_LINES, line
        .byte <LINE_OFFSET(line)
    .endrepeat

left_of_table:
        .res WIDEST_KERB, $00
    .repeat VIEW_COLUMNS
        .byte $00, $88, $CC, $EE
    .endrepeat
        .res WIDEST_KERB, $FF

        .rodata
line_high:
    .repeat VIEW_LINES, line
        .byte >LINE_OFFSET(line)
    .endrepeat
