; How much of the picture there is time for. governor.s chooses a level; each sheds what the ones
; before it do.

        .global judge_last_picture
        .globalzp detail, picture_cost

.enum
        FULL_DETAIL
        SHED_FILLERS                    ; no new trees or buildings, and no marker posts
        SHED_LANDMARKS
        SHED_FAR_ROAD                   ; to 192 m, and at the next level to 144 m
        SHED_FAR_CARS = SHED_FAR_ROAD + 2       ; distant ones, after the four nearest
        SHED_CAR_PARTS                  ; and the signs for bends
.endenum
LEAST_DETAIL = SHED_CAR_PARTS

; picture_cost is in these units, for the ticks and the picture together.
COST_CYCLES = 512
COST_BUDGET = 2 * 39936 / COST_CYCLES
