; What instruments.s gives the other files here. src/race/cockpit/instruments.h describes it.

        .global _draw_picture, _draw_tall_picture, _draw_number, _pen_slot
        .globalzp _pen_cell, _pen_ink, _pen_number
        .globalzp ART_GLASS, ART_CAR_1, ART_CAR_2, ART_CAR_3, ART_CAR_4
