; The SN76489 sound chip, as sound_chip.s drives it.

        .global sound_write, set_level, tune_effect, tune_engine
        .globalzp muffling              ; 0 to SILENT, added to every level

TONE_CLOCK = 125000                     ; Hz: a tone sounds at this divided by its 10-bit period

ENGINE_CHANNEL = $80
EFFECT_CHANNEL = $A0
CLOCK_CHANNEL  = $C0                    ; silent; it sets the pitch of the noise channel's buzz
NOISE_CHANNEL  = $E0

; Bytes for sound_write. Either one restarts the noise, with a click.
NOISE_BUZZ   = NOISE_CHANNEL | $03
NOISE_RUMBLE = NOISE_CHANNEL | $06

SILENT = $0F

; The engine's channel sounds 2.6 Hz for each rev, and the buzz is two octaves lower.
LOWEST_TUNED_REVS = 48
