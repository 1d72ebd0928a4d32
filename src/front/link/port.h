/* The lobby's assembly, in asm/front/lobby_port.s and asm/loader/launch.s. */
#ifndef LOBBY_PORT_H
#define LOBBY_PORT_H

#include <stdint.h>

/* The port's interrupt runs in the overlay, so it must be closed before anything else is loaded. */
void lobby_port_open(void);
void lobby_port_close(void);

/* As disc_load, for a circuit. */
uint8_t load_circuit_file(uint16_t checksum);

/* As launch, with the circuit already in its place. */
void relaunch(void);

#endif
