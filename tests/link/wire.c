#include "wire.h"

#include <err.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../tools/crc16.h"
#include "link/packet.h"
#include "link/serial.h"

#define BYTE_SECONDS (10 / 9600.0)
#define QUEUE_BYTES  4096

volatile uint8_t serial_in[SERIAL_IN_BYTES], serial_in_next;
volatile uint8_t serial_out[SERIAL_OUT_BYTES], serial_out_next, serial_out_end;

uint8_t crc_table_low[256], crc_table_high[256];

struct wire wire;
int side;
double now;

/* A byte that will arrive then or, with NOTHING, word that no more will be sent before then. */
#define NOTHING (-1)
struct event {
    double time;
    int byte;
};

static FILE *to_other, *from_other;
static struct event queue[QUEUE_BYTES];
static unsigned queued, delivered;
static double other_has_reached, line_is_free;
static unsigned short chance[3];

__attribute__((constructor)) static void make_crc_tables(void)
{
    for (int entry = 0; entry < 256; ++entry) {
        uint16_t crc = crc16_add(0, &(uint8_t){(uint8_t)entry}, 1);
        crc_table_low[entry] = (uint8_t)crc;
        crc_table_high[entry] = (uint8_t)(crc >> 8);
    }
}

void *wire_share(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        err(1, "mmap");
    return memory;
}

void wire_inject_byte(uint8_t byte)
{
    serial_in[serial_in_next] = byte;
    serial_in_next = (serial_in_next - 1) & (SERIAL_IN_BYTES - 1);
}

void wire_inject(const void *bytes, size_t length)
{
    serial_out_next = serial_out_end;
    packet_send(bytes, (uint8_t)length);
    while (serial_out_next < serial_out_end)
        wire_inject_byte(serial_out[serial_out_next++]);
}

static void post(double time, int byte)
{
    fwrite(&(struct event){time, byte}, sizeof(struct event), 1, to_other);
}

static void send_until(double end)
{
    line_is_free = fmax(line_is_free, now);
    while (serial_out_next < serial_out_end && line_is_free < end) {
        int byte = serial_out[serial_out_next++];
        line_is_free += BYTE_SECONDS;
        if (erand48(chance) < wire.damage)
            byte ^= 1 + (int)(nrand48(chance) % 255);
        int is_out = line_is_free > wire.out_from && line_is_free < wire.out_until &&
                     (side == 1 || !wire.only_side_0_deaf);
        if (erand48(chance) >= wire.loss && !is_out)
            post(line_is_free + wire.delay, byte);
    }
    post(end, NOTHING);
    fflush(to_other);
}

static void receive_until(double end)
{
    struct event event;

    while (other_has_reached < end && fread(&event, sizeof event, 1, from_other))
        if (event.byte == NOTHING)
            other_has_reached = event.time;
        else
            queue[queued++ % QUEUE_BYTES] = event;
    for (; delivered < queued && queue[delivered % QUEUE_BYTES].time <= end; ++delivered)
        wire_inject_byte((uint8_t)queue[delivered % QUEUE_BYTES].byte);
}

void wire_wait(int fields)
{
    while (fields--) {
        double end = now + FIELD_SECONDS * (1 + side * wire.drift);
        send_until(end);
        receive_until(end);
        now = end;
    }
}

static void be_side(int pipes[2][2], void (*machine)(void))
{
    signal(SIGPIPE, SIG_IGN);
    close(pipes[side][0]);
    close(pipes[!side][1]);
    to_other = fdopen(pipes[side][1], "w");
    from_other = fdopen(pipes[!side][0], "r");
    chance[1] = (unsigned short)wire.seed;
    chance[2] = (unsigned short)side;
    srand(2 * wire.seed + (unsigned)side + 1);

    now = fmod(wire.starts[side], FIELD_SECONDS);
    wire_wait((int)(wire.starts[side] / FIELD_SECONDS));
    machine();
    fflush(NULL);
    _exit(0);
}

void wire_run(void (*machine)(void))
{
    int pipes[2][2], status;

    if (pipe(pipes[0]) || pipe(pipes[1]))
        err(1, "pipe");
    fflush(NULL);
    for (side = 0; side < 2; ++side)
        if (!fork())
            be_side(pipes, machine);
    for (int end = 0; end < 4; ++end)
        close(pipes[end / 2][end % 2]);
    for (int ended = 0; ended < 2; ++ended)
        if (wait(&status) < 0 || status)
            errx(1, "a machine failed, with seed %u", wire.seed);
}
