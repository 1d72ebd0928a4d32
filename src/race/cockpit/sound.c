/* What the driver hears: the engine, the tyres, thumps and the start lights' pips. They change on
 * a beat of two ticks, but a pitch that is moving quickly follows every tick. */
#include "cockpit.h"
#include "race/car/car.h"
#include "race/machine/devices.h"
#include "race/rules/board.h"

/* Levels, as devices.h counts them. */
#define ON_POWER_LEVEL 3
#define COASTING_LEVEL 6
#define BUZZ_BOOST     3 /* its narrow pulses sound weaker than a tone of the same level */
#define GRASS_LEVEL    4
#define EFFECT_LEVEL   3

#define THUMP_FADE      12 /* levels, in three beats */
#define RED_PIP_BEATS   2
#define GREEN_PIP_BEATS 6

#define RED_PIP   PERIOD_OF_HZ(660)
#define GREEN_PIP PERIOD_OF_HZ(1320)
#define SQUEAL    PERIOD_OF_HZ(1950) /* and 2, 4 and 6 more in turn, for a warble */

#define ON_POWER_THROTTLE 64
#define SMALL_CHANGE      2 /* revs */
#define RUMBLE_SPEED      4

static uint8_t tuned_revs;
static uint8_t heard_lights;
static uint8_t noise;
static uint8_t thump_left;
static uint8_t pip_beats;

BEGIN_ZERO_PAGE
static uint8_t level;
static uint8_t ticks;
END_ZERO_PAGE

static void tune_engine(void)
{
    level = player_revs;
    if (level < LOWEST_TUNED_REVS)
        level = LOWEST_TUNED_REVS;
    if (level == tuned_revs)
        return;
    /* Retuning is slow, so a small change waits for the beat. */
    if (ticks & 1 || (uint8_t)(level + SMALL_CHANGE - tuned_revs) > 2 * SMALL_CHANGE)
        sound_tune_engine(tuned_revs = level);
}

/* Leaves the buzz's level in `level`. */
static void play_engine(void)
{
    level = COASTING_LEVEL;
    if (throttle >= ON_POWER_THROTTLE)
        level = ON_POWER_LEVEL;
    /* The starter turns a dead engine over in bursts. */
    if (!player_revs && (!(player_state & PLAYER_CRANKING) || ticks & 2))
        level = SILENT;
    sound_set_level(level | ENGINE_CHANNEL);
    if (level != SILENT)
        level -= BUZZ_BOOST;
}

/* There is one noise channel, so a thump or the grass takes the place of the engine's buzz. */
static void play_noise(void)
{
    static uint8_t wanted;

    wanted = NOISE_RUMBLE;
    if (thump_left) {
        level = THUMP_FADE;
        level -= thump_left;
        thump_left -= THUMP_FADE / 3;
    } else if (player_state & PLAYER_ON_GRASS && player_speed >= RUMBLE_SPEED)
        level = GRASS_LEVEL;
    else
        wanted = NOISE_BUZZ;
    if (wanted != noise)
        sound_write(noise = wanted);
    sound_set_level(level | NOISE_CHANNEL);
}

static void play_effects(void)
{
    if (race_lights != heard_lights) {
        heard_lights = race_lights;
        if (race_lights < LIGHTS_GREEN) {
            pip_beats = RED_PIP_BEATS;
            sound_tune_effect(RED_PIP);
        } else if (race_lights == LIGHTS_GREEN) {
            pip_beats = GREEN_PIP_BEATS;
            sound_tune_effect(GREEN_PIP);
        }
    }

    if (pip_beats)
        --pip_beats;
    else if ((uint8_t)(player_state & (PLAYER_SKIDDING | PLAYER_ON_GRASS)) == PLAYER_SKIDDING)
        sound_tune_effect((ticks & 6) + SQUEAL);
    else {
        sound_set_level(EFFECT_CHANNEL | SILENT);
        return;
    }
    sound_set_level(EFFECT_CHANNEL | EFFECT_LEVEL);
}

void sound_update(void)
{
    tune_engine();
    if (player_state & PLAYER_THUMP)
        thump_left = THUMP_FADE;
    if (++ticks & 1)
        return;

    sound_muffling = outing.volume ^ MAX_VOLUME;
    if (sound_muffling & MUTED)
        sound_muffling = SILENT;
    play_engine();
    play_noise();
    play_effects();
}

void sound_stop(void)
{
    for (level = ENGINE_CHANNEL | SILENT; level >= ENGINE_CHANNEL; level += 0x20)
        sound_set_level(level);
}
