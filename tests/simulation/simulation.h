/* The engine's simulation on the host: all that src/race/modes runs, with models of its assembly.
 *
 *     simulation_load("build/circuits/C1");
 *     simulation_describe(MODE_DEMO, seed);       then alter `outing` as needed
 *     simulation_run(drive, &results, sizeof results);
 *
 * where drive() calls simulation_start, and then sets input.h or autopilot_on and calls
 * simulation_tick for each tick. */
#ifndef SIMULATION_H
#define SIMULATION_H

#include <stdbool.h>
#include <stddef.h>

#include "car/pilot.h"
#include "ghost.h"
#include "race/car/field.h"
#include "race/car/input.h"
#include "race/car/player.h"
#include "race/car/track.h"
#include "race/rules/board.h"
#include "race/rules/laps.h"
#include "race/traffic/motion.h"
#include "race/traffic/proximity.h"
#include "race/traffic/rivals.h"

#define TICKS_A_SECOND 25

/* Reads a compiled circuit into `circuit`, or ends the program with a message. */
void simulation_load(const char *path);

/* Fills `outing`: three dry laps against Professionals who keep to the circuit's own speeds, with
 * every aid and a middling set-up. The grid is in the order of the drivers' numbers, and the player
 * is driver 19. */
void simulation_describe(enum outing_mode mode, unsigned seed);

/* Reads the disc's cards, and returns how many there are. */
int simulation_circuits(void);
extern struct circuit_card simulation_cards[MAX_CIRCUITS];

/* Gives `outing` a circuit's rivals and default set-up, for its weather. */
void simulation_take_targets(const struct circuit_targets *targets);

/* Loads one of the disc's circuits, from 0, and takes its targets. */
void simulation_visit(int number);

/* Sets outing.to_beat, with sectors of equal times. */
void simulation_set_lap_to_beat(unsigned lap, bool driven);

/* The engine expects its variables to start as zeros, so each outing has a process of its own.
 * This calls drive(results) in one, and brings back `results` and `outing`. It ends the program if
 * that process fails. */
void simulation_run(void (*drive)(void *results), void *results, size_t size);

/* What the engine for outing.mode does. */
void simulation_start(void);
void simulation_tick(void);
void simulation_finish(void);

/* The player's place, from 1. */
int simulation_place(void);

#endif
