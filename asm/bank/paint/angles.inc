; The twin of asm/paint/angles.inc, which describes these macros.

        .global stamp_car, stamp_angled_car, car_headings, stamping_front

.macro note_heading car
        ldx car
        lda along_heading
        sta car_headings,x
.endmacro

.macro stamp_far_car
        jsr stamp_angled_car
.endmacro

; The lower half of a sprite is its wheels and body.
.macro find_first_line
        .local found
        lda sprite_first_line,x
        bit stamping_front
        bpl found
        sec
        adc sprite_first_line + 1,x
        lsr a
found:
.endmacro
