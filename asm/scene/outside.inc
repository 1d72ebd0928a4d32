; What the picture needs for a camera outside the car. Only the bank edition's replay has one, and
; that edition has its own twin of this file.

; Stands the walker below the eye. Clobbers A.
.macro set_eye_height
        lda #EYE_HEIGHT
        sta walker_y
        lda #0
        sta walker_y + 1
.endmacro

; Moves the point of a car that is further off the road than car_line can say. Clobbers A.
.macro allow_for_stray car
.endmacro
