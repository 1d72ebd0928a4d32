/* How two machines find each other, agree on a race, and learn who won it. The pages only look at
 * this, and press its buttons. */
#ifndef LOBBY_H
#define LOBBY_H

#include "link/messages.h"

enum lobby_state {
    LOBBY_ALONE,
    LOBBY_OTHER_VERSION,
    LOBBY_STILL_RACING, /* the other machine is */
    LOBBY_FETCHING,
    LOBBY_BAD_CIRCUIT,
    LOBBY_CHOOSING,
    LOBBY_STARTING, /* the chooser is saying so */
    LOBBY_GO
};
extern uint8_t lobby_state;

/* The pages may change own_hello.is_ready. */
extern struct hello own_hello;
extern struct hello their_hello;

extern uint8_t is_chooser;
extern uint8_t is_in_touch; /* the other machine has been heard lately */

/* Which of this disc's circuits the terms are for. */
#define IN_PARCEL 0xFF
extern uint8_t lobby_circuit;

enum verdict {
    VERDICT_NO_RACE,
    VERDICT_AWAITED,
    VERDICT_WON,
    VERDICT_LOST,
    VERDICT_LEVEL
};
extern uint8_t verdict; /* on the latest race */

/* Begins with no partner or, after a race, from lobby_remember's notes and the results in
 * `outing`. */
void lobby_open(void);
void lobby_resume(void);

/* At LOBBY_GO, once the rest of `outing` is filled in. */
void lobby_remember(void);

/* Once in each video field. */
void lobby_step(void);

/* For the chooser, when the circuit, laps or weather in SETTINGS have changed. */
void lobby_offer(void);

/* The pages supply this. It loads one of this disc's circuits into the parcel, and returns 0 if it
 * cannot. */
uint8_t lobby_load_circuit(uint8_t number);

uint32_t hello_time(const struct hello *hello);

#endif
