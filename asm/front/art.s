; The teletext pictures, which the build makes from assets/front.

        .export _title_art, _trophy_art, _car_art

        .rodata

_title_art:
        .incbin "front/title.teletext"

        .segment "SEASON_RODATA"

_trophy_art:
        .incbin "front/trophy.teletext"

        .segment "OPTIONS_RODATA"

_car_art:
        .incbin "front/car.teletext"
