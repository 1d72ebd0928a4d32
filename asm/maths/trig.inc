; Signed bytes by heading: 256 to a turn, amplitude 127.

        .include "layout.inc"
        .import _sine
sine   = _sine
cosine = _sine + QUARTER_TURN
