/* Notes and tunes, through the operating system. */
#ifndef SOUND_H
#define SOUND_H

#include <stdint.h>

/* The operating system's pitches: four to a semitone. */
#define PITCH(semitones_above_middle_c) (53 + 4 * (semitones_above_middle_c))

/* A tune is a list of even steps, each a pitch or a REST, and then TUNE_END. A BASS pitch before a
 * step changes the note that a second voice drums out, in octaves. */
#define REST        1
#define TUNE_END    0
#define LONG(pitch) ((pitch) + 2)
#define BASS(pitch) ((pitch) + 1)

void beep(uint8_t pitch);

/* It plays on while the keyboard is polled, and stops with the next page, or with NULL. */
void tune_start(const uint8_t *tune, uint8_t fields_a_step);
/* Once a video field. */
void tune_step(void);

#endif
