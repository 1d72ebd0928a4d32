/* Everything that the front end remembers. It lies beside the resident loader, where a race leaves
 * it alone, so every byte here is one that the engine cannot have. The structs in `struct state`
 * are also parts of the save format (slot.h). */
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

/* The identity of a road's shape, or of a list of them. Version 1 of the save knew only the low
 * half; the high half is then 0, which a circuit's never is. */
struct layout {
    uint16_t low;
    uint16_t high;
};

struct settings {
    uint8_t aids;
    uint8_t volume;
    uint8_t use_joystick;
    uint8_t stick_centre[2];
    uint8_t stick_gain[2];
    /* The choices for a quick race and for practice. */
    uint8_t circuit;
    uint8_t rival_class;
    uint8_t laps;
    uint8_t minutes; /* of qualifying; 0 for none */
    uint8_t weather;
    struct name driver;
    uint8_t keys[DRIVING_KEYS];
    uint8_t only_32k; /* never run the bank edition */
};

enum season_stage {
    STAGE_NO_SEASON,
    STAGE_QUALIFYING,
    STAGE_RACING,
    STAGE_OVER
};

/* A driver's finish: their place from 0, whether they were lapped, and two more bits of their time.
 * Of two finishes the lesser is the better. */
#define FINISH_IN(place) ((uint8_t)((place) << 3))
#define PLACE_OF(finish) ((uint8_t)((finish) >> 3))
#define FINISH_LAPPED    0x04
#define FINISH_TIME_BITS 0x03
#define FINISH_RETIRED   FINISH_IN(30)
#define FINISH_CRASHED   FINISH_IN(31)

/* Player n has the car of driver CARS - 1 - n. */
struct season {
    uint8_t stage;
    uint8_t round; /* from 0; also the circuit */
    uint8_t turn;  /* the player who drives next */
    uint8_t players;
    uint8_t rival_class;
    uint8_t laps;
    uint8_t minutes;
    uint8_t wet_rounds; /* a bit for each, from the lowest */
    struct layout calendar;
    uint8_t fastest_driver;
    uint16_t fastest_lap; /* of this round's races so far */
    uint8_t order[CARS];  /* the grid while racing; otherwise the last round's result */
    /* By driver. */
    uint8_t points[CARS];
    uint8_t wins[CARS];
    uint8_t finish[CARS]; /* a player's is that of their own race */
    uint16_t time[CARS];  /* a qualifying lap; once a player has raced, their race's time */
    /* By player. One who plays alone uses the settings' aids and the logbook's set-up. */
    struct name names[CARS];
    uint16_t set_ups[CARS]; /* for this round: set_up.h */
    uint8_t aids[CARS];
};

/* What belongs to one circuit's layout. */
struct logbook {
    uint16_t record;    /* or NO_LAP_TIME */
    uint16_t splits[2]; /* when that lap's first two sectors ended, or 0 if nobody knows */
    struct name holder;
    uint16_t set_ups[WEATHERS]; /* set_up.h */
    uint8_t ghost;              /* its place in the file GHOSTS from 1, or 0 */
};

struct champion {
    struct name name;
    uint8_t classes; /* a bit for each that they have won, from the lowest */
};

struct state {
    struct settings settings;
    struct season season;
    struct logbook logbooks[MAX_CIRCUITS]; /* in the order of the disc's circuits */
    struct champion champion;              /* the latest; the others are only on the disc */
};

/* Which screen sent the player out, and so takes the results. */
enum errand {
    ERRAND_NONE,  /* just booted */
    ERRAND_TITLE, /* the demonstration */
    ERRAND_QUICK_RACE,
    ERRAND_PRACTICE,
    ERRAND_SEASON,
    ERRAND_LINK
};

#define NO_BANK 0xFF

struct kept {
    uint8_t fault;      /* why the engine did not run: a disc error. launch.s writes these two */
    uint8_t fault_file; /* 0 for the circuit's, otherwise the engine's */
    uint8_t waiting;    /* non-zero while a screen waits for a key, for scripts that drive it */
    uint8_t errand;
    uint8_t bank;           /* of sideways RAM, for the bank edition; or NO_BANK */
    uint8_t save_problem;   /* the disc error of the last attempt to save */
    uint16_t save_owner;    /* tells this disc's save from another's */
    uint16_t save_count;    /* of the newest slot, or 0 if there is none */
    uint16_t state_crc;     /* when the state was last loaded, or offered to the disc */
    struct layout calendar; /* of the disc that the game was started from */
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
