; What the driver hears: the engine, the tyres, other cars, crashes, the lights and the flag. They
; change on a beat of two ticks, but a pitch that is moving quickly follows every tick.

        .include "layout.inc"
        .include "zeropage.inc"
        .include "machine/sound_chip.inc"
        .import _outing, _player_impact
        .import _car_ahead, _car_behind, _car_gap, _car_speed
        .importzp _player, _player_revs, _player_state, _player_speed, _throttle, _race_lights
        .importzp _flag_is_out
        .export _sound_update, _sound_stop

; Levels count down from the loudest, 0, in steps of 2 dB.
ON_POWER_LEVEL = 5
COASTING_LEVEL = 8
BUZZ_BOOST     = 3                      ; its narrow pulses sound weaker than a tone of that level
GRASS_LEVEL    = 5
SQUEAL_LEVEL   = 5
TUNE_LEVEL     = 2
RIVAL_LEVEL    = 3                      ; alongside; a step softer for each 1.5 m away

; A crash starts at level 0 on every channel, and loses a step at each beat. From THUMP_LEVEL it is
; only noise and fades quickly, and that is all there is of a thump.
THUMP_LEVEL = 3
THUMP_FADE  = 4

CRASH_TONE = TONE_CLOCK / 140
SQUEAL     = TONE_CLOCK / 1950          ; and 2, 4 and 6 more in turn, for a warble

ON_POWER_THROTTLE = 64
SMALL_CHANGE      = 2                   ; revs
RUMBLE_SPEED      = 4

        .zeropage
ticks:      .res 1
bang:       .res 1                      ; SILENT less the level of a crash or thump

        .segment "SPARE_BSS"
tuned_revs: .res 1
heard_cue:  .res 1
noise:      .res 1
next_note:  .res 1                      ; in tunes

        .rodata
.macro note hz, beats
        .res beats, TONE_CLOCK / hz
.endmacro

; A period for each beat, and then a zero.
tunes:  .byte 0
red:    note 660, 2
        .byte 0
green:  note 1320, 6
        .byte 0
flag:   note 784, 2
        note 988, 2
        note 1175, 2
        note 1568, 6
        .byte 0

; By race_lights, and then for the flag.
cues:   .byte 0, red - tunes, red - tunes, red - tunes, green - tunes, 0, flag - tunes
        .assert * - cues = LIGHTS_GONE + 2, error, "each state of the lights needs a cue"

        .code

; In:       the player's car, the field, the pit board, outing.volume
; Out:      the sound chip
; Clobbers: A, X, Y, ptr1, tmp1, tmp2
; Cycles:   about 70, up to 750 more on the beat, and 600 more to retune the engine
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
        lda #SILENT - THUMP_LEVEL
        cmp bang
        bcc :+
        sta bang
:       lda _player_impact
        beq :+
        lda #SILENT
        sta bang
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

        lda bang
        cmp #SILENT - THUMP_LEVEL + 1
        bcc play_engine
        dec bang
        eor #ENGINE_CHANNEL | SILENT
        jsr set_level
        txa
        ldy #NOISE_RUMBLE
        jsr make_noise
        lda #<CRASH_TONE
        ldx #>CRASH_TONE
        jsr tune_effect
        lda bang
        eor #SILENT
        jmp sound_effect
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
        lda bang
        beq no_thump
        tax
        sec
        sbc #THUMP_FADE
        sta bang
        .assert (SILENT - THUMP_LEVEL) .mod THUMP_FADE = 0, error, "it must fade to exactly 0"
        txa
        eor #SILENT
        bpl chosen                      ; always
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
chosen: jsr make_noise
        ; Falls through.
.endproc

; The second tone channel has the first of: a tune, the tyres' squeal and another car's engine.
.proc play_effect
        ldy _race_lights
        lda _flag_is_out
        beq :+
        iny
:       cpy heard_cue
        beq :+
        sty heard_cue
        lda cues,y
        sta next_note
:       ldx next_note
        lda tunes,x
        beq no_tune
        inc next_note
        ldy #TUNE_LEVEL
        bne high_note                   ; always

no_tune:
        lda _player_state
        and #PLAYER_SKIDDING | PLAYER_ON_GRASS
        cmp #PLAYER_SKIDDING
        bne play_rival
        lda ticks
        and #6
        adc #SQUEAL - 1
        ldy #SQUEAL_LEVEL
high_note:
        ldx #0
        ; Falls through.
.endproc

; Sounds the period in A and X, at level Y.
.proc play_note
        sty tmp1
        jsr tune_effect
        lda tmp1
::sound_effect:
        ora #EFFECT_CHANNEL
        jmp set_level
.endproc

; The nearer of the two cars next to ours, within 12 m. Its note rises with its speed, and is higher
; still while it comes closer, so it falls as one car passes the other.
.proc play_rival
closing = tmp1
        ldy _player
        ldx _car_behind,y
        lda _car_gap,x
        cmp _car_gap,y
        php                             ; the carry is clear if the car behind is nearer
        bcc :+
        lda _car_gap,y
        ldx _car_ahead,y
:       sta tmp2
        lda _car_speed,x
        sec
        sbc _car_speed,y
        plp
        bcc :+
        eor #$FF
:       asl a
        sta closing

        lda tmp2
        cmp #255
        lda #SILENT
        bcs sound_effect
        lda tmp2
        rol a
        rol a
        rol a
        rol a
        and #7
        clc
        adc #RIVAL_LEVEL
        tay
        lda #160
        sbc _car_speed,x
        sec
        sbc closing
        ldx #1
        bne play_note                   ; always
.endproc

; In:       A = a level, Y = the kind of noise
; Clobbers: A, X, Y
.proc make_noise
        ora #NOISE_CHANNEL
        tax
        tya
        cmp noise
        beq :+
        sta noise
        jsr sound_write
:       txa
        jmp set_level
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
