; As in src/front/storage/disc.h.

.struct File
        name    .addr
        address .addr
        length  .word
.endstruct

DISC_TOO_LONG  = $01
DISC_DAMAGED   = $02
DISC_ABSENT    = $06
DISC_FAULT     = $C7
DISC_NOT_FOUND = $D6

PATIENCE_FIELDS = 250           ; well over a slow drive's spin-up and seek
