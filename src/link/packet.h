/* Packets on the lead: framed, and checked by a CRC. Any may be lost, so each says how things stand
 * and none has to be answered. docs/link.md has the format. */
#ifndef PACKET_H
#define PACKET_H

#include <stdint.h>

#define LONGEST_PACKET   30
#define PACKET_CRC_BYTES 2

extern uint8_t packet[LONGEST_PACKET + PACKET_CRC_BYTES];

/* Before the others. */
void packet_start(void);

/* Puts the next whole and undamaged one in `packet`, and returns its length, or 0 for none. */
uint8_t packet_receive(void);

/* Returns 0, having sent nothing, if the last one is still going out. */
uint8_t packet_send(const void *bytes, uint8_t length);

#endif
