; The view's art, as the build converts it.

        .include "layout.inc"
        .include "art.inc"
        .include "view_art.inc"

        .assert SHAPE_SIGN_BACK - SHAPE_POST = SIGN_START, error, "signs go in enum sign's order"
        .assert SHAPE_GANTRY - SHAPE_BOARD_150 = THING_FIRST_OWN - THING_BOARD_150 && FIRST_OWN_SHAPE = SHAPE_GANTRY + 1, error, "and things in enum thing's"
