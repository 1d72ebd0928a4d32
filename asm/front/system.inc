; The operating system, and the resident area that both !BOOT and FRONT use.

OSFIND = $FFCE
OSBPUT = $FFD4
OSARGS = $FFDA
OSFILE = $FFDD
OSRDCH = $FFE0
OSASCI = $FFE3
OSWRCH = $FFEE
OSWORD = $FFF1
OSBYTE = $FFF4
OSCLI  = $FFF7

BRKV  = $0202
IRQ1V = $0204
EVNTV = $0220

DISABLE_EVENT = 13
ENABLE_EVENT  = 14
VSYNC_EVENT   = 4

FIRST_KEY_DOWN = $ED            ; a Master reads no keys if this is lost
PAGED_ROM      = $F4
ERROR_POINTER  = $FD
NMI_ROUTINE    = $0D00

SYSTEM_VIA_LATCH = $FE40
SYSTEM_VIA_IER   = $FE4E
USER_VIA_IER     = $FE6E

; A Model B's disc filing system needs only this much of its workspace back after a race. Putting
; it back, in place of *DISC, leaves the same filing system and the same disc selected.
DFS_STATE           = $1080
DFS_STATE_SIZE      = $80
DFS_CATALOGUE_DRIVE = $1082     ; whose catalogue is in memory, or $FF

; &0400-&06FF, which the engine leaves alone.
RETURN_TO_OS    = $0400
SAVED_IRQ1V     = $04BD
SAVED_IER       = $04BF
SAVED_KEY_DOWN  = $04C0
SAVED_ROM       = $04C1
SAVED_DFS_STATE = $04C2
KEPT            = SAVED_DFS_STATE + DFS_STATE_SIZE      ; struct kept, up to the outing block
KEPT_FAULT      = KEPT
KEPT_FAULT_FILE = KEPT + 1

.macro osbyte number, x_value
        lda #number
        ldx #x_value
        ldy #0
        jsr OSBYTE
.endmacro

.macro set_word address, value
        lda #<(value)
        sta address
        lda #>(value)
        sta address + 1
.endmacro
