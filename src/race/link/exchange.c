#include "exchange.h"

#include "link/packet.h"
#include "race/rules/board.h"

#define GET_READY_TICKS 40
#define OLDEST_REPORT   48 /* ticks either way: no two machines in one race get so far apart */

/* The machine that is a tick ahead sees reports that are two ticks older than the other sees. */
#define AHEAD_AGE     2
#define AHEAD_REPORTS 8 /* in a row, before it drops a tick */

#define INCOMING ((const struct report *)packet)

struct report own;
struct report heard;
uint8_t link_hold;
uint8_t link_silence;

static uint8_t ticks_to_get_ready;
static uint8_t reports_ahead;

BEGIN_ONCE
void exchange_start(void)
{
    packet_start();
    own.heading.kind = KIND_REPORT;
    own.heading.race = RACE_NUMBER;
    own.hold = HOLD_WAITING;
    link_silence = SILENT_TICKS;
}
END_ONCE

static void take_report(void)
{
    uint8_t index, byte;

    byte = own.tick - INCOMING->tick;
    if ((uint8_t)(byte + OLDEST_REPORT) > 2 * OLDEST_REPORT || INCOMING->hold > HOLD_WAITING)
        return;
    own.age = byte;
    link_silence = 0;
    for (index = sizeof heard - 1; index >= sizeof heard.heading; --index) {
        byte = packet[index];
        ((uint8_t *)&heard)[index] = byte;
    }

    byte = own.pauses - heard.pauses;
    if (byte & 0x80)
        own.pauses = heard.pauses;

    ++reports_ahead;
    byte = own.age - heard.age - AHEAD_AGE;
    if (byte & 0x80)
        reports_ahead = 0;
}

/* A hello can tell of the end too, if the other machine is back in its menus. */
static void take_packets(void)
{
    uint8_t length;

    while ((length = packet_receive()) != 0) {
        if (INCOMING->heading.race != RACE_NUMBER)
            continue;
        if (length == sizeof(struct report) && INCOMING->heading.kind == KIND_REPORT)
            take_report();
        else if (length != sizeof(struct hello) || INCOMING->heading.kind != KIND_HELLO)
            continue;
        if (!heard.heading.end)
            heard.heading.end = INCOMING->heading.end;
    }
}

static void choose_hold(void)
{
    if (link_silence == SILENT_TICKS) {
        ticks_to_get_ready = GET_READY_TICKS;
        if (own.hold != HOLD_WAITING)
            own.hold = HOLD_NO_LINK;
    } else {
        ++link_silence;
        own.hold = HOLD_NONE;
        if (ticks_to_get_ready) {
            --ticks_to_get_ready;
            own.hold = HOLD_GET_READY;
        }
    }

    link_hold = own.hold;
    if (link_hold < heard.hold)
        link_hold = heard.hold;
    /* Once either has finished, the other's race is its own affair. */
    if (heard.heading.end)
        link_hold = HOLD_NONE;
    if (own.pauses & 1 && link_hold < HOLD_PAUSED)
        link_hold = HOLD_PAUSED;
    if (flag_is_out)
        link_hold = HOLD_NONE;
}

uint8_t exchange_listen(void)
{
    take_packets();
    choose_hold();
    if (link_hold) {
        /* Both stop at the later of their two ticks. */
        reports_ahead = 0;
        return (uint8_t)(own.tick - heard.tick) & 0x80;
    }
    if (reports_ahead < AHEAD_REPORTS)
        return 1;
    reports_ahead = 0;
    return 0;
}

void exchange_report(uint8_t is_short_of_time)
{
    static uint8_t is_resting;

    is_resting = is_short_of_time && !is_resting && !outing.end;
    if (is_resting)
        return;
    own.heading.end = outing.end;
    if (flag_is_out)
        own.heading.end = END_FINISHED;
    packet_send(&own, sizeof own);
}
