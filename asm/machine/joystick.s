; The joystick. An axis counts only once it has been seen near its centre, and a key for the same
; control stops it counting again. So a port that reads hard over cannot take the car from the keys.

        .include "layout.inc"
        .include "core/multiply.inc"
        .include "system_via.inc"

        .export _joystick_start, _joystick_read, _joystick_buttons, _joystick_poll
        .import _outing
        .importzp _input_keys, _input_stick_x, _input_stick_y

USE_JOYSTICK = _outing + OUTING_USE_JOYSTICK
ADC_LOW      = _outing + OUTING_ADC_LOW
STICK_CENTRE = _outing + OUTING_STICK_CENTRE
STICK_GAIN   = _outing + OUTING_STICK_GAIN

; The converter, indexed by outing.adc_low.
ADC_CONTROL = $FE00                     ; write a channel to start; bit 7 reads 1 while busy
ADC_RESULT  = $FE01

COMPACT_STICK = $FE60
        .assert SWITCHED_STICK = 0, error

NEAR_CENTRE = 32                        ; of 127

        .bss
axis:    .res 1                         ; the one being converted: 0 is x, 1 is y
counted: .res 2                         ; by axis: $FF if it counts, or 0

        .code

; Does joystick_poll, lets the keys overrule the stick, and then does joystick_buttons.
; In:       input_keys
; Out:      as those two
; Clobbers: Y
; Cycles:   30, and theirs
.proc _joystick_read
        jsr _joystick_poll
        ldx #0
        lda _input_keys
        and #INPUT_LEFT | INPUT_RIGHT
        beq :+
        stx counted
        stx _input_stick_x
:       lda _input_keys
        and #INPUT_THROTTLE | INPUT_BRAKE
        beq :+
        stx counted + 1
        stx _input_stick_y
:       ; Falls through.
.endproc

; In:       outing.adc_low
; Out:      A = the bits of input_keys that the stick's switches press; X = 0
; Clobbers: Y
; Cycles:   24; about 110 on a Compact
.proc _joystick_buttons
        ldx ADC_LOW
        beq switches
        lda LATCH
        and #FIRE_BUTTONS
        eor #FIRE_BUTTONS
        ldx #0
done:   rts

; The Compact's port is, from bit 0, fire, left, down, up and right, each low when closed.
switches:
        txa
        ldx #5
next:   tay
        lda COMPACT_STICK
        and port_bits - 1,x
        cmp #1
        tya
        rol a
        dex
        bne next
        eor #%11111
        rts

port_bits:                              ; for left, right, throttle, brake and gear up
        .byte $02, $10, $08, $04, $01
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
        beq _joystick_buttons::done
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
        ldx axis
        cmp #NEAR_CENTRE
        bcs :+
        tay
        lda #$FF
        sta counted,x
        tya
:       and counted,x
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
; Cycles:   21
_joystick_start:
start_conversion:
        lda axis
        ldx ADC_LOW
        beq :+
        sta ADC_CONTROL,x
:       rts
