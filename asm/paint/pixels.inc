; Tables that turn screen x and lines into bytes and bits.

        .global left_of_table, line_low, line_high

; By screen x: the bits of the pixels left of it in its byte. A kerb's width to either side of
; the view, it gives none and all, as if x were at that side.
left_of = left_of_table - (VIEW_LEFT - WIDEST_KERB)
