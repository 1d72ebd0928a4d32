/* The player's laps against the record and the medals of the circuit in hand. */
#ifndef LAPS_H
#define LAPS_H

#include "front/storage/kept.h"

/* The best lap that the engine timed. */
uint16_t timed_lap(uint8_t driver);

/* How many medals a lap is good for: 0 for none, to MEDALS for gold. */
uint8_t medals_for(uint16_t lap);
uint16_t medal_time(uint8_t medal);

/* Sets outing.to_beat: the record or, until there is one, the bronze medal's lap. */
void set_lap_to_beat(void);

/* Takes the outing's best lap, and makes it the record if it is one. A wet lap never is. */
void take_best_lap(const struct name *player);

/* What that found. */
extern uint16_t latest_lap; /* 0 once there is nothing to show */
extern uint8_t broke_record, won_medal;

#endif
