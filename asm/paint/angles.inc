; A far car is always shown from straight behind. The bank edition's twin shows it at its angle.

        .global stamp_car

; Once the car has been listed, with along_heading its own. It may clobber A and X.
.macro note_heading car
.endmacro

; As stamp_car.
.macro stamp_far_car
        jsr stamp_car
.endmacro

; A = the first line to stamp of sprite X, in sprite_lines.
.macro find_first_line
        lda sprite_first_line,x
.endmacro
