/* What the packets say. Numbers are low byte first. docs/link.md explains them. */
#ifndef MESSAGES_H
#define MESSAGES_H

#include "front/storage/kept.h"

#ifndef __CC65__
#pragma pack(push, 1)
#endif

enum message_kind {
    KIND_HELLO = 'H',
    KIND_BLOCK = 'B',
    KIND_REPORT = 'R'
};

#define NO_RACE 0

/* The start of a hello or a report, so that menus and engine can each tell what the other is at. */
struct heading {
    uint8_t kind;
    uint8_t race; /* the number of the sender's latest, or NO_RACE */
    uint8_t end;  /* how that ended for the sender: enum outing_end */
};

/* The next race. */
struct terms {
    uint8_t race; /* changes whenever the rest does */
    uint8_t laps;
    uint8_t weather;
    uint16_t checksum; /* both from the circuit's card */
    uint16_t layout;
};

/* In place of a race's time. The lesser time wins. */
#define TIME_WALKOVER 0xFFFFFEul
#define TIME_NONE     0xFFFFFFul

#define NO_BLOCK 0xFF

/* From the menus, ten times a second. No release may move `version`. */
struct hello {
    struct heading heading;
    uint16_t version;
    uint16_t seniority; /* how long the sender waited alone: the greater chooses the terms */
    struct name name;
    uint8_t wins;
    uint8_t time[3]; /* of the latest race, in 0.02 s */
    uint16_t best_lap;
    struct terms terms; /* the other machine repeats the chooser's */
    uint8_t is_ready;
    uint8_t wanted_block;
};

/* Part of a circuit. */
#define BLOCK_BYTES 26
struct block {
    uint8_t kind;
    uint16_t checksum; /* as in the terms */
    uint8_t number;
    uint8_t bytes[BLOCK_BYTES];
};

/* Why a race is standing still. The greatest of the two machines' reasons holds for both. */
enum hold {
    HOLD_NONE,
    HOLD_GET_READY,
    HOLD_PAUSED,
    HOLD_NO_LINK,
    HOLD_WAITING /* for the other machine to load */
};

/* From the engine, after every tick. circuit.h has the units. */
struct report {
    struct heading heading;
    uint8_t tick;     /* how many the sender has run */
    int8_t age;       /* in ticks, of the last report that the sender had, when it came */
    uint8_t pauses;   /* presses of either pause key: odd while the race is paused */
    uint8_t hold;     /* the sender's own reason, other than a pause */
    uint16_t place;   /* progress steps from the start of the grid's segment */
    int8_t speed;     /* what the last tick added to that */
    uint8_t line;     /* as car_line */
    int8_t drift;     /* what the last tick added to that */
    int8_t yaw;       /* as car_yaw */
    uint8_t off_road; /* non-zero if the whole car is */
};

#ifndef __CC65__
#pragma pack(pop)
#endif

/* The two players have the cars of drivers 0 and 1, and the race's number is the outing's seed. */
#define RACE_NUMBER outing.seed[0]

#endif
