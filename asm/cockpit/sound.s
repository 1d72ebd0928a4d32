; What the driver hears: the engine, the tyres, thumps and the start lights' pips. They change on a
; beat of two ticks, but a pitch that is moving quickly follows every tick.

        .include "layout.inc"
        .include "machine/sound_chip.inc"
        .import _outing
        .importzp _player_revs, _player_state, _player_speed, _throttle, _race_lights
        .export _sound_update, _sound_stop

; Levels count down from the loudest, 0, in steps of 2 dB.
ON_POWER_LEVEL = 3
COASTING_LEVEL = 6
BUZZ_BOOST     = 3                      ; its narrow pulses sound weaker than a tone of that level
GRASS_LEVEL    = 4
EFFECT_LEVEL   = 3

THUMP_FADE      = 12                    ; levels, in three beats
RED_PIP_BEATS   = 2
GREEN_PIP_BEATS = 6

RED_PIP   = TONE_CLOCK / 660
GREEN_PIP = TONE_CLOCK / 1320
SQUEAL    = TONE_CLOCK / 1950           ; and 2, 4 and 6 more in turn, for a warble

ON_POWER_THROTTLE = 64
SMALL_CHANGE      = 2                   ; revs
RUMBLE_SPEED      = 4

        .bss
ticks:        .res 1
tuned_revs:   .res 1
heard_lights: .res 1
noise:        .res 1
thump_left:   .res 1
pip_beats:    .res 1

        .code

; In:       the player's car, race_lights, outing.volume
; Out:      the sound chip
; Clobbers: A, X, Y, ptr1, tmp1
; Cycles:   about 60, 420 more on the beat, and 600 more to retune the engine
.proc _sound_update
        lda _player_revs
        cmp #LOWEST_TUNED_REVS
        bcs :+
        lda #LOWEST_TUNED_REVS
:       tax
        sec
        sbc tuned_revs
        beq tuned
        clc
        adc #SMALL_CHANGE
        cmp #2 * SMALL_CHANGE + 1
        bcs retune
        lda ticks                       ; retuning is slow, so a small change waits for the beat
        lsr a
        bcc tuned
retune: stx tuned_revs
        txa
        jsr tune_engine

tuned:  lda _player_state
        and #PLAYER_THUMP
        beq :+
        lda #THUMP_FADE
        sta thump_left
:       inc ticks
        lda ticks
        lsr a
        bcc on_beat
        rts

on_beat:
        lda _outing + OUTING_VOLUME
        eor #MAX_VOLUME
        .assert MUTED = $80, error, "it is tested as the sign"
        bpl :+
        lda #SILENT
:       sta muffling
        ; Falls through.
.endproc

; The starter turns a dead engine over in bursts.
.proc play_engine
        ldx #ENGINE_CHANNEL | COASTING_LEVEL
        lda _throttle
        cmp #ON_POWER_THROTTLE
        bcc :+
        ldx #ENGINE_CHANNEL | ON_POWER_LEVEL
:       lda _player_revs
        bne sounding
        lda ticks
        and #2
        bne silent
        .assert PLAYER_CRANKING = $40, error, "it is tested as the overflow"
        bit _player_state
        bvs sounding
silent: ldx #ENGINE_CHANNEL | SILENT
sounding:
        txa
        jsr set_level
        ; Falls through, with the engine's channel and level in X.
.endproc

; There is one noise channel, so a thump or the grass takes the place of the engine's buzz.
.proc play_noise
        ldy #NOISE_RUMBLE
        lda thump_left
        beq no_thump
        sec
        sbc #THUMP_FADE / 3
        sta thump_left
        lda #THUMP_FADE - THUMP_FADE / 3
        sbc thump_left
        bcs chosen                      ; always
no_thump:
        lda _player_state
        and #PLAYER_ON_GRASS
        beq buzz
        lda _player_speed
        cmp #RUMBLE_SPEED
        lda #GRASS_LEVEL
        bcs chosen
buzz:   ldy #NOISE_BUZZ
        txa
        cmp #ENGINE_CHANNEL | SILENT
        beq chosen
        sbc #BUZZ_BOOST - 1
chosen: ora #NOISE_CHANNEL
        tax
        tya
        cmp noise
        beq :+
        sta noise
        jsr sound_write
:       txa
        jsr set_level
        ; Falls through.
.endproc

.proc play_effects
        ldy _race_lights
        cpy heard_lights
        beq no_change
        sty heard_lights
        lda #RED_PIP
        ldx #RED_PIP_BEATS - 1
        cpy #LIGHTS_GREEN
        bcc pip
        bne no_change
        lda #GREEN_PIP
        ldx #GREEN_PIP_BEATS - 1
pip:    stx pip_beats
        bne tune                        ; always

no_change:
        lda pip_beats
        beq no_pip
        dec pip_beats
        bpl sounding                    ; always
no_pip: lda _player_state
        and #PLAYER_SKIDDING | PLAYER_ON_GRASS
        cmp #PLAYER_SKIDDING
        beq squeal
        lda #EFFECT_CHANNEL | SILENT
        bne play                        ; always
squeal: lda ticks
        and #6
        adc #SQUEAL - 1
tune:   jsr tune_effect
sounding:
        lda #EFFECT_CHANNEL | EFFECT_LEVEL
play:   jmp set_level
.endproc

; Silences every channel, until the next sound_update.
; In:       nothing
; Out:      the sound chip
; Clobbers: A, X, Y
; Cycles:   320
.proc _sound_stop
        lda #ENGINE_CHANNEL | SILENT
:       jsr set_level
        txa
        clc
        adc #EFFECT_CHANNEL - ENGINE_CHANNEL
        bcc :-
        rts
.endproc
