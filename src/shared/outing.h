/* The block that the two programs exchange: the front end describes an outing, and the engine
 * leaves its results. Drivers are numbered 0-19, from the quickest rival to the slowest. */
#ifndef OUTING_H
#define OUTING_H

#include <stdint.h>

#define CARS 20

enum outing_mode {
    MODE_PRACTICE,   /* alone, until the player stops */
    MODE_QUALIFYING, /* the rivals spread round the circuit, against the clock */
    MODE_RACE,
    MODE_DEMO,  /* a race with the autopilot driving; any key ends it */
    MODE_LINK,  /* against another machine's player */
    MODE_REPLAY /* of the last race, in the bank edition */
};

enum rival_class {
    CLASS_NOVICE,
    CLASS_AMATEUR,
    CLASS_PROFESSIONAL,
    CLASS_ACE,
    CLASSES
};

enum weather {
    WEATHER_DRY,
    WEATHER_WET,
    WEATHERS
};

/* Driving aids. */
#define AID_ENGINE   0x01 /* the engine is running and never stalls */
#define AID_GEARS    0x02 /* automatic gears */
#define AID_STEERING 0x04 /* assisted steering */
#define ALL_AIDS     (AID_ENGINE | AID_GEARS | AID_STEERING)

/* The first eight are in the order of the bits of input_keys. ESCAPE always retires. */
enum driving_key {
    KEY_LEFT,
    KEY_RIGHT,
    KEY_THROTTLE,
    KEY_BRAKE,
    KEY_GEAR_UP,
    KEY_GEAR_DOWN,
    KEY_CLUTCH,
    KEY_STARTER,
    KEY_PAUSE,
    KEY_SOUND,
    KEY_RESTART,
    DRIVING_KEYS
};

enum outing_end {
    END_NONE,     /* still driving */
    END_FINISHED, /* took the flag, or qualifying ran out */
    END_RETIRED,  /* ESCAPE; in practice, a pit stop */
    END_CRASHED,  /* the car is wrecked */
    END_RESTART   /* the restart key: the same outing is to be run again */
};

/* In outing.adc_low: the Compact has no converter, and a joystick of five switches. */
#define SWITCHED_STICK 0

#define MAX_WING    40
#define MAX_GEARING 4 /* the longest; 0 is the shortest */
#define MAX_VOLUME  15
#define NO_LAP_TIME 0xFFFFu

/* A bit of outing.volume: the sound key's switch, which lasts from one outing to the next. */
#define MUTED 0x80

#define SECTORS     3 /* the thirds of a lap, by segments */
#define TAG_LETTERS 3

#define PROGRESS_SEGMENTS 8

/* The lap that the dashboard's splits are measured against. A lap that counts takes its place if it
 * is quicker, or if this one is not `driven`. It lasts through a restart. */
struct splits {
    uint8_t low[SECTORS]; /* from the line to the end of each sector; all NO_LAP_TIME for none */
    uint8_t high[SECTORS];
    uint8_t driven; /* 0 for none, or a medal's lap */
};

/* Bits of outing.finished. A rival that has both took the flag first. */
#define RESULT_FINISHED 0x40
#define RESULT_RETIRED  0x20

/* How the rivals take to a circuit. */
#define MOST_TWISTINESS 6
#define USUAL_CORNERING 128
struct rival_form {
    uint8_t twistiness;                   /* from 0, for a fast circuit */
    uint8_t top_speed[CLASSES];           /* at full pace */
    uint8_t cornering[WEATHERS][CLASSES]; /* the share of its speeds that they dare, in 1/128 */
};

/* Times are in units of 0.02 s. Bytes only, and wider numbers as parallel arrays of bytes, which
 * is what cc65 indexes well. */
struct outing {
    /* From the front end. */
    uint8_t mode;
    uint8_t rival_class;
    uint8_t laps;    /* of a race, 1-20 */
    uint8_t minutes; /* of qualifying */
    uint8_t seed[2];
    uint8_t player;     /* the driver whose car the player has */
    uint8_t grid[CARS]; /* drivers, from pole position back */
    uint8_t front_wing;
    uint8_t rear_wing;
    uint8_t aids;
    uint8_t volume;
    uint8_t keys[DRIVING_KEYS]; /* the keyboard's internal key numbers */
    uint8_t use_joystick;
    uint8_t adc_low;         /* the converter's address: 0xC0, a Master's 0x18, or SWITCHED_STICK */
    uint8_t stick_centre[2]; /* x then y: the converter's high byte at rest */
    uint8_t stick_gain[2];   /* deflection = (reading - centre) * gain / 64, limited to 127 */
    uint8_t gearing;
    uint8_t weather;
    struct rival_form rival_form; /* from the circuit's card */
    uint8_t may_restart;
    union {
        char tags[TAG_LETTERS][CARS]; /* by letter, then driver: A-Z, 0-9 or a space */
        uint8_t progress[CARS];       /* after a race: how far into its lap, in PROGRESS_SEGMENTS */
    };

    /* Both ways. */
    struct splits to_beat;

    /* From the engine, each by driver. For a player who did not finish, `crossed` is when the
     * outing ended. Qualifying starts from the best laps that the front end gives, and a driver
     * whom it marks as finished cannot improve. */
    uint8_t end;
    uint8_t order[CARS];    /* a race's drivers, first to last, when the outing ended */
    uint8_t finished[CARS]; /* RESULT_ bits: 0 for a driver who is still running */
    uint8_t laps_done[CARS];
    uint8_t crossed_low[CARS]; /* when the last of those laps ended, from the green light */
    uint8_t crossed_middle[CARS];
    uint8_t crossed_high[CARS];
    uint8_t best_low[CARS]; /* best lap, or NO_LAP_TIME */
    uint8_t best_high[CARS];
};

extern struct outing outing;

#endif
