; The chips that the engine drives.

CRTC_REGISTER = $FE00
CRTC_VALUE    = $FE01
ULA_CONTROL   = $FE20
ULA_PALETTE   = $FE21

ACIA_CONTROL = $FE08
ACIA_RESET   = 3

SYSTEM_VIA = $FE40
USER_VIA   = $FE60

VIA_PORT_B        = $0
VIA_T1_LOW        = $4
VIA_T1_HIGH       = $5
VIA_T1_LATCH_LOW  = $6
VIA_T1_LATCH_HIGH = $7
VIA_T2_HIGH       = $9
VIA_ACR           = $B
VIA_IFR           = $D
VIA_IER           = $E

ALL_INTERRUPTS = $7F

; The operating system's interrupt entry leaves A here and jumps through this vector.
IRQ_SAVED_A = $FC
IRQ1V       = $0204
