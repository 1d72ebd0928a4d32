; Signed bytes by heading: 256 to a turn, amplitude 127.

        .import _sine
sine   = _sine
cosine = _sine + 64
