; The list of palette changes down the screen, which palette.s fills in and video.s follows.

        .global split_colours, gaps_low, gaps_high, choose_palette, blacken

; Each entry changes one colour. The last of an interrupt's has a gap, which runs from the next
; interrupt to the one after; the others have MORE_COLOURS.
MORE_COLOURS = $80

.enum
        TOP_ENTRY       = 3             ; the last of each interrupt's
        VIEW_ENTRY      = TOP_ENTRY + 3
        MIDDLE_SKY_ENTRY
        LOW_SKY_ENTRY
        HORIZON_ENTRY
        DASHBOARD_ENTRY
.endenum

; The first line in each palette, from the top of the view.
VIEW_SPLIT      = 1
DASHBOARD_SPLIT = VIEW_LINES + 1        ; green, for the mirrors and the start lights
PANEL_SPLIT     = VIEW_LINES + 10       ; yellow
BOTTOM_SPLIT    = VIEW_LINES + 47

; Timer counts, in microseconds.
LINE_TIME   = 64
RELOAD_TIME = 2
SPLIT_PHASE = 48                        ; puts one colour's writes in the horizontal blanking
