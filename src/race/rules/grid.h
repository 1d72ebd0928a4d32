/* Where the cars start. All of this runs once, but any helper that it drew from cc65's library
 * would stay in memory, so it keeps to simple statements. */
#ifndef GRID_H
#define GRID_H

/* Puts every car on the grid, in the order of outing.grid. */
void line_up_grid(void);

/* Then moves them out round the lap, from the player backwards, with room for a flying start. */
void spread_round_lap(void);

/* And may leave the player alone on the circuit. */
void clear_circuit(void);

/* Last, builds the ring round the player's place and readies the car. */
void seat_player(void);

#endif
