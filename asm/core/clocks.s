; The two counters that tools outside the game read. This file is linked first, so they have the same
; addresses in every engine of both editions.

        .exportzp _frames_shown, _race_clock

        .zeropage
_frames_shown: .res 1                   ; video.h
_race_clock:   .res 2                   ; board.h
