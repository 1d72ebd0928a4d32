; The run of stores that paints whole bytes of a line.

        .global stores, aim_stores, store_after_table
        .globalzp line_offset

OPCODE_RTS   = $60
OPCODE_STA_Y = $99
STORE_BYTES  = 3

stores_page = stores & $FF00

; By screen x: the low byte of the address of the next column's store. It reaches as far as
; left_of does.
store_after = store_after_table - (VIEW_LEFT - WIDEST_KERB)

; Points `pointer`, with Y = line_offset, at the byte before the one whose store is at X.
.macro point_before_store pointer
        lda stores_page - STORE_BYTES + 1,x
        sta pointer
        lda stores_page - STORE_BYTES + 2,x
        sta pointer + 1
.endmacro
