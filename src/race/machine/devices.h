/* The keyboard, joystick and sound chip, as asm/machine drives them. */
#ifndef DEVICES_H
#define DEVICES_H

#include "target.h"

#define COMMAND_PAUSE  0x01
#define COMMAND_SOUND  0x02
#define COMMAND_RETIRE 0x04

/* Sets input_keys, and returns the COMMAND_ keys that are down. */
uint8_t keyboard_scan(void);

/* Non-zero if any key has been down since keyboard_forget(), or a fire button is. */
void keyboard_forget(void);
uint8_t anything_touched(void);

/* The fire buttons that are down, as INPUT_GEAR_UP and INPUT_GEAR_DOWN. */
uint8_t joystick_buttons(void);

void joystick_start(void);

/* The sound chip's channels. The third is silent, and sets the pitch of the fourth's buzz. */
#define ENGINE_CHANNEL 0x80
#define EFFECT_CHANNEL 0xA0
#define NOISE_CHANNEL  0xE0
#define CLOCK_CHANNEL  0xC0

/* Bytes for sound_write(). Either one restarts the noise, with a click. */
#define NOISE_BUZZ   (NOISE_CHANNEL | 0x03)
#define NOISE_RUMBLE (NOISE_CHANNEL | 0x06)
void sound_write(uint8_t byte);

/* Levels count down from the loudest, 0, in steps of 2 dB. */
#define SILENT 15
extern uint8_t sound_muffling; /* 0 to SILENT, added to every level */
IN_ZERO_PAGE("sound_muffling")
void sound_set_level(uint8_t channel_and_level);

#define PERIOD_OF_HZ(hz) (uint8_t)(125000L / (hz))
void sound_tune_effect(uint8_t period);

/* The engine's channel sounds 2.6 Hz for each rev, and the buzz is two octaves lower. */
#define LOWEST_TUNED_REVS 48
void sound_tune_engine(uint8_t revs);

#endif
