#include "sound.h"

#include <stddef.h>

#include "front/storage/kept.h"
#include "os.h"

#define MELODY_CHANNEL 0x11 /* each cuts short whatever is playing */
#define BASS_CHANNEL   0x12

/* In twentieths of a second. */
#define SHORT_NOTE 2
#define LONG_NOTE  6

#define OCTAVE 48

/* A pitch is one more than a multiple of 4, which leaves room for LONG and BASS. */
#define KIND(step) ((step)&3)

static const uint8_t *next_step;
static uint8_t step_fields, fields_left, bass, octave;

static void play(uint8_t channel, uint8_t loudness, uint8_t pitch, uint8_t twentieths)
{
    static int16_t sound[4];

    if (outing.volume & MUTED)
        return;
    sound[0] = channel;
    sound[1] = -(int16_t)loudness;
    sound[2] = pitch;
    sound[3] = twentieths;
    osword(OS_SOUND, sound);
}

void beep(uint8_t pitch)
{
    play(MELODY_CHANNEL, SETTINGS.volume, pitch, SHORT_NOTE);
}

void tune_start(const uint8_t *tune, uint8_t fields_a_step)
{
    next_step = tune;
    step_fields = fields_a_step;
    fields_left = 1;
    bass = 0;
}

void tune_step(void)
{
    uint8_t step;

    if (!next_step || --fields_left)
        return;
    fields_left = step_fields;
    step = *next_step++;
    if (KIND(step) == KIND(BASS(PITCH(0)))) {
        bass = step - BASS(0);
        octave = 0;
        step = *next_step++;
    }
    if (step == TUNE_END) {
        next_step = NULL;
        return;
    }
    if (bass) {
        play(BASS_CHANNEL, SETTINGS.volume - SETTINGS.volume / 4, bass + octave, SHORT_NOTE);
        octave ^= OCTAVE;
    }
    if (KIND(step) == KIND(LONG(PITCH(0))))
        play(MELODY_CHANNEL, SETTINGS.volume, step - LONG(0), LONG_NOTE);
    else if (step != REST)
        beep(step);
}
