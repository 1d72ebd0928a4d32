/* The RS423 port, at 9600 baud. A timer's interrupt moves bytes between the chip and these two
 * buffers (asm/link/poll.inc), and does nothing else with them. */
#ifndef SERIAL_H
#define SERIAL_H

#include <stdint.h>

#define SERIAL_IN_BYTES  64 /* a power of two */
#define SERIAL_OUT_BYTES 65

/* A ring that is filled downwards. Bytes that are not taken in time are written over. */
extern volatile uint8_t serial_in[SERIAL_IN_BYTES];
extern volatile uint8_t serial_in_next;

/* Sent from serial_out_next up to serial_out_end. */
extern volatile uint8_t serial_out[SERIAL_OUT_BYTES];
extern volatile uint8_t serial_out_next;
extern volatile uint8_t serial_out_end;

/* For CRC-16/CCITT-FALSE. Opening the port makes sure of them. */
extern uint8_t crc_table_low[256];
extern uint8_t crc_table_high[256];

#endif
