; The keyboard and the joystick.

        .include "layout.inc"
        .include "core/multiply.inc"
        .include "system_via.inc"

        .export _devices_start, _keyboard_scan, _keyboard_touched
        .export _joystick_buttons, _joystick_poll
        .import _outing
        .importzp _input_keys, _input_stick_x, _input_stick_y

KEYS         = _outing + OUTING_KEYS
USE_JOYSTICK = _outing + OUTING_USE_JOYSTICK
ADC_LOW      = _outing + OUTING_ADC_LOW
STICK_CENTRE = _outing + OUTING_STICK_CENTRE
STICK_GAIN   = _outing + OUTING_STICK_GAIN

SHIFT_KEY  = $00
CTRL_KEY   = $01
ESCAPE_KEY = $70

; The converter, indexed by outing.adc_low.
ADC_CONTROL = $FE00                     ; write a channel to start; bit 7 reads 1 while busy
ADC_RESULT  = $FE01

        .bss
axis:   .res 1                          ; the one being converted: 0 is x, 1 is y

        .segment "ONCE"

; Forgets the keys that were pressed in the menus, and starts the first conversion.
; In:       outing.adc_low
; Out:      nothing
; Clobbers: A, X
; Cycles:   34
.proc _devices_start
        lda #KEYS_FREE_RUN
        sta LATCH
        lda #KEY_FLAG
        sta INTERRUPT_FLAGS
        jmp start_conversion
.endproc

        .code

; Shifts the state of key X of outing.keys into A, and counts X down.
.macro shift_key_in
        ldy KEYS,x
        sty BUS
        ldy BUS
        cpy #$80
        rol a
        dex
.endmacro

; Reads all the keys: ESCAPE, and then outing.keys from last to first.
; In:       outing.keys
; Out:      input_keys; A = the COMMAND_ bits; X = 0
; Clobbers: Y
; Cycles:   280
.proc _keyboard_scan
        lda #ESCAPE_KEY
        jsr address_key
        lda #0
        rol a
        ldx #DRIVING_KEYS - 1
:       shift_key_in
        cpx #8
        bcs :-
        pha
:       shift_key_in
        bpl :-
        sta _input_keys
        pla
        ; Falls through.
.endproc

; Hands the keyboard back to its own scan, which frees the bus for the sound chip.
; In:       nothing
; Out:      X = 0
; Clobbers: nothing else
; Cycles:   14
free_keyboard:
        ldx #KEYS_FREE_RUN
        stx LATCH
        ldx #0
        rts

; Takes the keyboard from its own scan, and reads a key.
; In:       A = the key's number
; Out:      carry set if it is down
; Clobbers: A, X
; Cycles:   28
address_key:
        ldx #$7F
        stx BUS_DIRECTION
        ldx #KEYS_ADDRESSED
        stx LATCH
        sta BUS
        lda BUS
        asl a
        rts

; The keyboard's own scan flags every key but SHIFT and CTRL.
; In:       nothing
; Out:      A = non-zero if a key has been down; X = 0
; Clobbers: nothing else
; Cycles:   about 100
.proc _keyboard_touched
        lda #SHIFT_KEY
        jsr address_key
        bcs :+
        lda #CTRL_KEY
        jsr address_key
:       lda INTERRUPT_FLAGS
        and #KEY_FLAG
        adc #0
        bcc free_keyboard               ; always
.endproc

; In:       nothing
; Out:      A = the buttons that are down: bit 4 is the first, bit 5 the second; X = 0
; Clobbers: nothing else
; Cycles:   16
.proc _joystick_buttons
        lda LATCH
        and #FIRE_BUTTONS
        eor #FIRE_BUTTONS
        ldx #0
done:   rts
.endproc

; If the converter has finished an axis, scales it by the calibration and starts the other.
; In:       axis; the joystick's settings in outing
; Out:      input_stick_x or input_stick_y
; Clobbers: A, X, Y
; Cycles:   about 160; 13 with no joystick
.proc _joystick_poll
        lda USE_JOYSTICK
        beq _joystick_buttons::done
        ldy ADC_LOW
        lda ADC_CONTROL,y
        bmi _joystick_buttons::done

        ldx axis
        lda ADC_RESULT,y
        sec
        sbc STICK_CENTRE,x
        php                             ; the carry is set for left, or forward
        bcs :+
        eor #$FF
        adc #1
:       ldy STICK_GAIN,x
        jsr multiply8x8
        cmp #128 * 64 / 256
        bcc :+
        lda #127
        bne limited
:       asl product_low
        rol a
        asl product_low
        rol a
limited:
        plp
        bcs :+
        eor #$FF
        adc #1

:       lsr axis
        bcs forward
        inc axis
        eor #$FF                        ; the converter reads high to the left
        adc #1
        sta _input_stick_x
        jmp start_conversion
forward:
        sta _input_stick_y
        ; Falls through.
.endproc

; Starts an 8-bit conversion.
; In:       axis, outing.adc_low
; Out:      nothing
; Clobbers: A, X
; Cycles:   19
start_conversion:
        lda axis
        ldx ADC_LOW
        sta ADC_CONTROL,x
        rts
