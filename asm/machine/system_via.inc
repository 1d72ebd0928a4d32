; The system VIA, whose port A is the bus to the keyboard and the sound chip. Interrupts stay on
; while it is in use: one can only make a strobe longer, which neither minds, while a late one
; would spoil a palette split.

        .include "hardware.inc"

LATCH           = SYSTEM_VIA + VIA_PORT_B ; sets one bit of a latch, and reads FIRE_BUTTONS
BUS_DIRECTION   = SYSTEM_VIA + $3
INTERRUPT_FLAGS = SYSTEM_VIA + VIA_IFR
BUS             = SYSTEM_VIA + $F       ; without the handshake, which would clear the vsync flag

; Values for LATCH.
SOUND_STROBE_ON  = 0
SOUND_STROBE_OFF = 8
KEYS_ADDRESSED   = 3
KEYS_FREE_RUN    = 11

KEY_FLAG     = $01                      ; the free-running scan has met a key that is down
FIRE_BUTTONS = $30
