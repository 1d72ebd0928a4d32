/* Two machines on the host, each a process, and the lead between them. */
#ifndef WIRE_H
#define WIRE_H

#include <stddef.h>
#include <stdint.h>

#define FIELD_SECONDS 0.019968

struct wire {
    unsigned seed;
    double loss;          /* the chance, for each byte */
    double damage;        /* of a byte's becoming any other */
    double delay;         /* in seconds, as are the rest */
    double drift;         /* the share by which side 1's clock is slow */
    double starts[2];     /* when each side is switched on */
    double out_from;      /* when the lead falls out... */
    double out_until;     /* ...and goes back */
    int only_side_0_deaf; /* while it is out */
};
extern struct wire wire;

extern int side;   /* 0 or 1 */
extern double now; /* the true time */

/* Memory that both sides and the caller share, cleared. */
void *wire_share(size_t size);

/* Runs `machine` as both sides, until both return. */
void wire_run(void (*machine)(void));

/* Lets so many video fields go by, as the interrupts would move serial.h's bytes. */
void wire_wait(int fields);

/* For a machine alone: sends it a packet as if from the far end, or any byte. */
void wire_inject(const void *bytes, size_t length);
void wire_inject_byte(uint8_t byte);

#endif
