; The operating system, and the resident area that both !BOOT and FRONT use.

        .include "layout.inc"

OSFIND = $FFCE
OSGBPB = $FFD1
OSBPUT = $FFD4
OSBGET = $FFD7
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

TAB    = 31                     ; followed by a column and a row
RED    = $81
YELLOW = $83

; As OSARGS numbers them. Most builds of MMFS claim to be DFS.
DFS  = 4
ADFS = 8
MMFS = $74

DISABLE_EVENT = 13
ENABLE_EVENT  = 14
VSYNC_EVENT   = 4

FIRST_KEY_DOWN = $ED            ; a Master reads no keys if this is lost
PAGED_ROM      = $F4
ERROR_POINTER  = $FD

ACIA_RESET       = 3            ; which also stops its interrupts
ACIA_CONTROL     = $FE08
ROM_SELECT       = $FE30
SYSTEM_VIA_LATCH = $FE40
SYSTEM_VIA_IER   = $FE4E
USER_VIA_IER     = $FE6E

; A Model B's disc filing system, whoever wrote it, keeps the catalogue in &0E00-&0FFF and its
; variables in the next page. Putting that page back, in place of *DISC, leaves the same filing
; system and the same disc selected.
DFS_STATE           = $1000
DFS_CATALOGUE_DRIVE = $1082     ; whose catalogue is in memory, or $FF
DFS_CHANNELS        = $1100     ; a page about open files, which is all zeros when there are none

; The resident loader's ways in, and what the launcher saves for it.
RETURN_TO_OS    = RESIDENT_START
FRONT_FAILED    = RESIDENT_START + $62
SAVED_DFS_STATE = KEPT_START - $100

.macro osbyte number, x_value, y_value
        lda #number
        ldx #x_value
    .ifblank y_value
        ldy #0
    .else
        ldy #y_value
    .endif
        jsr OSBYTE
.endmacro

; Pages in the bank in register a or x. The copy is for any NMI that pages in another.
.macro page_in register
    .if .xmatch(register, x)
        stx PAGED_ROM
        stx ROM_SELECT
    .else
        sta PAGED_ROM
        sta ROM_SELECT
    .endif
.endmacro

.macro set_word address, value
        lda #<(value)
        sta address
        lda #>(value)
        sta address + 1
.endmacro
