/* Everything that the front end remembers. It lies beside the resident loader, where a race leaves
 * it alone. The three structs of `struct state` are also the save format (docs/saves.md): changing
 * one needs a new SAVE_VERSION, and code that reads the old one. */
#ifndef KEPT_H
#define KEPT_H

#include "circuit.h"
#include "outing.h"

#ifndef __CC65__
#pragma pack(push, 1)
#endif

#define NAME_LENGTH 12
#define MAX_LAPS    20
#define MAX_MINUTES 20

/* Three characters to a word. All zeros is no name. */
struct name {
    uint16_t words[NAME_LENGTH / 3];
};

struct settings {
    uint8_t keys[DRIVING_KEYS];
    uint8_t engine_aid;
    uint8_t gear_aid;
    uint8_t steering_aid;
    uint8_t volume;
    uint8_t use_joystick;
    uint8_t stick_centre[2];
    uint8_t stick_gain[2];
    /* The choices for a quick race and for practice. */
    uint8_t circuit;
    uint8_t rival_class;
    uint8_t laps;
    uint8_t minutes; /* of qualifying; 0 for none */
    struct name driver;
};

enum season_stage {
    STAGE_NO_SEASON,
    STAGE_QUALIFYING,
    STAGE_RACING,
    STAGE_OVER
};

#define RETIRED 0xFF

/* Player n has the car of driver CARS - 1 - n. */
struct season {
    uint8_t stage;
    uint8_t round; /* from 0; also the circuit */
    uint8_t turn;  /* the player who drives next */
    uint8_t players;
    uint8_t rival_class;
    uint8_t laps;
    uint8_t minutes;
    uint16_t calendar; /* CRC of the circuits' layouts, in order */
    uint8_t fastest_driver;
    uint16_t fastest_lap; /* of this round's races so far */
    uint8_t order[CARS];  /* the grid while racing; otherwise the last round's result */
    /* The rest are by driver, except for names. */
    uint8_t points[CARS];
    uint8_t wins[CARS];
    uint8_t place[CARS];     /* where a player came in their own race, from 0, or RETIRED */
    uint16_t time[CARS];     /* a qualifying lap; once a player has raced, mean lap in 0.005 s */
    struct name names[CARS]; /* by player */
};

/* What belongs to one circuit's layout. */
struct logbook {
    uint16_t layout;
    uint16_t record; /* or NO_LAP_TIME */
    struct name holder;
    uint8_t front_wing;
    uint8_t rear_wing;
};

struct state {
    struct settings settings;
    struct season season;
    struct logbook logbooks[MAX_CIRCUITS]; /* in the order of the disc's circuits */
};

/* Which screen sent the player out, and so takes the results. */
enum errand {
    ERRAND_NONE, /* just booted */
    ERRAND_DEMO,
    ERRAND_QUICK_RACE,
    ERRAND_PRACTICE,
    ERRAND_SEASON
};

struct kept {
    uint8_t fault;      /* why the engine did not run: a disc error. launch.s writes these two */
    uint8_t fault_file; /* 0 for the circuit's, 1 for CORE, 2 for the mode's */
    uint8_t waiting;    /* non-zero while a screen waits for a key, for scripts that drive it */
    uint8_t errand;
    uint8_t save_problem; /* the disc error of the last attempt to save */
    uint16_t save_owner;  /* tells this disc's save from another's */
    uint16_t save_count;  /* of the newest slot, or 0 if there is none */
    uint16_t state_crc;   /* when the state was last loaded, or offered to the disc */
    struct state state;
};

#ifndef __CC65__
#pragma pack(pop)
#endif

extern struct kept kept;

#define SETTINGS kept.state.settings
#define SEASON   kept.state.season
#define LOGBOOKS kept.state.logbooks

#endif
