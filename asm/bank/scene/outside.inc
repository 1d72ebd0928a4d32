; What the picture needs for the replay's cameras, which stand outside the car.

        .global _eye_raised, _stray_car, move_stray

; Stands the walker below the eye. Clobbers A.
.macro set_eye_height
        lda #EYE_HEIGHT
        clc
        adc _eye_raised
        sta walker_y
        lda #0
        rol a
        sta walker_y + 1
.endmacro

; Moves the point of a car that is further off the road than car_line can say. Clobbers A.
.macro allow_for_stray car
        .local placed
        lda car
        cmp _stray_car
        bne placed
        jsr move_stray
placed:
.endmacro
