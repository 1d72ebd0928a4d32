/* Two link engines race over leads good and bad, and one is sent nonsense. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "link/packet.h"
#include "link/serial.h"
#include "race/driver/driver.h"
#include "race/link/exchange.h"
#include "race/link/guest.h"
#include "race/maths/arithmetic.h"
#include "race/modes/modes.h"
#include "simulation/simulation.h"
#include "wire.h"

#define MOST_TURNS 6000
#define STRAIGHT   1 /* Harrier Field starts with a long one */

/* What one machine had after each of its ticks. */
struct moment {
    double time;
    int own, guest; /* progress steps from the grid */
    int line, guest_line, speed, tow, position;
    bool touched, guest_is_solid;
};

static struct story {
    struct moment at[MOST_TURNS];
    int ticks, dropped, holds[HOLD_WAITING + 1], paused_at, green_tick, damage;
    double stopped_at;
    struct outing outing;
} * stories;

static void (*driver)(void);
static bool is_short_of_time;
static int circuit_number, turns_allowed;
static double pause_at[2], retire_at;

#define STORY (&stories[side])
#define TICK  (STORY->ticks)

static void start(void)
{
    simulation_describe(MODE_LINK, 77);
    simulation_visit(circuit_number);
    outing.laps = 2;
    outing.player = (uint8_t)side;
    link_start();
}

static void note_moment(void)
{
    STORY->at[TICK++] = (struct moment){
        .time = now,
        .own = own_segments * 256 + player_progress,
        .guest = guest_segments * 256 + car_progress[guest],
        .line = player_line,
        .guest_line = car_line[guest],
        .speed = own.speed,
        .tow = player_tow,
        .position = race_position,
        .touched = player_touched,
        .guest_is_solid = ghost_car == NO_CAR,
    };
    if (player_held)
        STORY->green_tick = TICK;
}

static void machine(void)
{
    int farewells = 5;

    start();
    for (int turn = 0; turn < turns_allowed && (!outing.end || --farewells); ++turn) {
        if (pause_at[side] && now > pause_at[side]) {
            pause_at[side] = 0;
            ++own.pauses;
        }
        if (side && retire_at && now > retire_at)
            outing.end = END_RETIRED;
        if (exchange_listen() && !outing.end) {
            driver();
            link_tick();
            note_moment();
        } else if (!link_hold && !outing.end && !player_held) {
            ++STORY->dropped;
        }
        ++STORY->holds[link_hold];
        if (link_hold == HOLD_PAUSED)
            STORY->paused_at = TICK;
        if (link_hold == HOLD_NO_LINK && !STORY->stopped_at)
            STORY->stopped_at = now;
        exchange_report(is_short_of_time);
        wire_wait(2);
    }
    STORY->damage = player_damage;
    STORY->outing = outing;
}

static void race(void (*new_driver)(void), struct wire new_wire)
{
    memset(stories, 0, 2 * sizeof *stories);
    driver = new_driver;
    wire = new_wire;
    wire_run(machine);
    pause_at[0] = pause_at[1] = retire_at = 0;
    turns_allowed = MOST_TURNS;
}

static void drive_well(void)
{
    autopilot_drive();
}

static void drive_along(int line, int speed)
{
    aim_line = (uint8_t)line;
    input_keys = 0;
    input_stick_x = (int8_t)limit(steering_to_aim_line(), FULL_LOCK);
    input_stick_y = player_speed < speed ? 127 : player_speed > speed + 2 ? -127 : 0;
}

static int race_time(int who)
{
    const struct outing *result = &stories[who].outing;
    return result->crossed_low[who] | result->crossed_middle[who] << 8;
}

static bool finished(int who)
{
    return stories[who].outing.end == END_FINISHED && stories[who].outing.laps_done[who] == 2;
}

static int common_ticks(void)
{
    return stories[0].ticks < stories[1].ticks ? stories[0].ticks : stories[1].ticks;
}

/* The worst, over both machines, in metres, and in seconds. */
struct faults {
    double misplaced, lurch, out_of_step;
    int touches;
};

static struct faults measure(void)
{
    struct faults worst = {0};

    for (int who = 0; who < 2; ++who) {
        const struct moment *here = stories[who].at, *there = stories[!who].at;
        for (int tick = stories[who].green_tick; tick < common_ticks() - 80; ++tick) {
            int moved = here[tick].guest - here[tick - 1].guest;
            int moved_before = here[tick - 1].guest - here[tick - 2].guest;
            worst.misplaced = fmax(worst.misplaced, abs(here[tick].guest - there[tick].own));
            worst.lurch = fmax(worst.lurch, abs(moved - moved_before));
            worst.out_of_step = fmax(worst.out_of_step, fabs(here[tick].time - there[tick].time));
            worst.touches += here[tick].touched;
        }
    }
    worst.misplaced *= SEGMENT_METRES / 256.0;
    worst.lurch *= SEGMENT_METRES / 256.0;
    return worst;
}

static void test_lead(const char *name, struct wire lead, int seeds, struct faults most)
{
    struct faults worst = {0};
    int unfinished = 0, dropped = 0, stops = 0, misjudged = 0;
    double greens = 0;

    for (lead.seed = 1; lead.seed <= (unsigned)seeds; ++lead.seed) {
        circuit_number = (int)lead.seed % simulation_circuits();
        lead.starts[lead.seed & 1] = 0.437 * lead.seed;
        race(drive_well, lead);
        struct faults found = measure();
        worst.misplaced = fmax(worst.misplaced, found.misplaced);
        worst.lurch = fmax(worst.lurch, found.lurch);
        worst.out_of_step = fmax(worst.out_of_step, found.out_of_step);
        unfinished += !finished(0) + !finished(1);
        dropped += stories[0].dropped + stories[1].dropped;
        stops += stories[0].stopped_at > 0;
        int green = stories[0].green_tick, winner = race_time(1) < race_time(0);
        greens = fmax(greens, fabs(stories[0].at[green].time - stories[1].at[green].time));
        for (int who = 0; who < 2 && abs(race_time(0) - race_time(1)) > 4; ++who)
            misjudged += stories[who].at[stories[who].ticks - 1].position != 1 + (who != winner);
        misjudged += stories[1].green_tick != green;
    }
    printf("%s: misplaced by %.2f m, lurches %.2f m, out of step %.3f s, greens %.3f s apart, "
           "%d ticks dropped, %d races stopped\n",
           name, worst.misplaced, worst.lurch, worst.out_of_step, greens, dropped, stops);
    check(name,
          !unfinished && !misjudged && worst.misplaced <= most.misplaced &&
              worst.lurch <= most.lurch && worst.out_of_step <= most.out_of_step &&
              greens <= most.out_of_step && (lead.drift || lead.loss || lead.damage || !dropped),
          "%d did not finish, and %d had the wrong place or start", unfinished, misjudged);
}

static void test_leads(void)
{
    test_lead("a sound lead", (struct wire){0}, 6, (struct faults){1, 0.5, 0.041, 0});
    test_lead("one clock 0.5% slow", (struct wire){.drift = 0.005}, 3,
              (struct faults){2, 1, 0.061, 0});
    test_lead("the other 0.5% slow", (struct wire){.drift = -0.005}, 3,
              (struct faults){2, 1, 0.061, 0});
    test_lead("a delay of 0.1 s", (struct wire){.delay = 0.1}, 3,
              (struct faults){2, 1.5, 0.061, 0});
    test_lead("one byte in 100 lost, and one damaged",
              (struct wire){.loss = 0.01, .damage = 0.01, .drift = 0.005, .delay = 0.03}, 8,
              (struct faults){4, 1.5, 0.121, 0});
    is_short_of_time = true;
    test_lead("every other report, with one clock 0.5% slow", (struct wire){.drift = 0.005}, 6,
              (struct faults){2, 1, 0.061, 0});
    is_short_of_time = false;
}

static void test_stops(void)
{
    circuit_number = 0;
    for (int one_way = 0; one_way < 2; ++one_way) {
        race(drive_well,
             (struct wire){.out_from = 20, .out_until = 30, .only_side_0_deaf = one_way});
        double stopped = fmax(stories[0].stopped_at, stories[1].stopped_at) - 20;
        check(one_way ? "a broken wire stops both, and the race goes on when it is mended"
                      : "a pulled lead stops both, and the race goes on when it is back",
              stories[0].stopped_at && stories[1].stopped_at && stopped < 0.8 && finished(0) &&
                  finished(1) && stories[1].holds[HOLD_NO_LINK] > 9 * TICKS_A_SECOND,
              "stopped after %.2f s", stopped);
    }

    pause_at[0] = 20;
    pause_at[1] = 25;
    race(drive_well, (struct wire){.loss = 0.01, .delay = 0.05});
    check("one pauses both at the same tick, and the other can go on",
          stories[0].paused_at && stories[0].paused_at == stories[1].paused_at && finished(0) &&
              finished(1),
          "at ticks %d and %d", stories[0].paused_at, stories[1].paused_at);

    pause_at[0] = pause_at[1] = 20;
    turns_allowed = 30 * TICKS_A_SECOND;
    race(drive_well, (struct wire){0});
    check_between("two pause keys at once are one pause", stories[1].holds[HOLD_PAUSED], 240, 255);

    for (int when = 3; when < 30; when += 20) {
        retire_at = when;
        race(drive_well, (struct wire){0});
        check(when == 3 ? "retiring on the grid gives the other the flag"
                        : "so does retiring later",
              stories[0].outing.end == END_FINISHED && !finished(0) && !stories[0].stopped_at &&
                  stories[0].ticks < stories[1].ticks + 4 * TICKS_A_SECOND,
              "it ended as %d after %d ticks", stories[0].outing.end, stories[0].ticks);
    }
}

static int racing_ticks(void)
{
    return TICK - STORY->green_tick;
}

static void swerve_together(void)
{
    drive_along(racing_ticks() < 25 ? car_line[player] : 128, 40);
}

static void drag_race(void)
{
    drive_along(car_line[player], 60);
}

/* Side 0 goes ahead and crawls. */
static void ram(void)
{
    drive_along(128, side ? (racing_ticks() < 75 ? 0 : 45) : racing_ticks() < 100 ? 35 : 10);
}

/* Side 0 goes ahead and parks. */
static void lean(void)
{
    if (side)
        drive_along(car_line[guest], racing_ticks() < 75 ? 0 : 20);
    else
        drive_along(128, racing_ticks() < 75 ? 25 : -3);
}

static void follow(void)
{
    drive_along(128, side && racing_ticks() < 25 ? 0 : 35);
}

/* How far the two cars, where they really were, ever got into each other, in metres. */
static double deepest_overlap(void)
{
    double deepest = 0;

    for (int tick = 0; tick < common_ticks(); ++tick) {
        const struct moment *one = &stories[0].at[tick], *two = &stories[1].at[tick];
        int along = CAR_LENGTH - abs(one->own - two->own);
        int across = 2 * (CAR_WIDTH - abs(one->line - two->line));
        deepest = fmax(deepest, fmin(along, across) * SEGMENT_METRES / 256);
    }
    return deepest;
}

static int touches(int who)
{
    int count = 0;
    for (int tick = 0; tick < stories[who].ticks; ++tick)
        count += stories[who].at[tick].touched;
    return count;
}

static void meet(void (*how)(void))
{
    circuit_number = STRAIGHT;
    turns_allowed = 24 * TICKS_A_SECOND;
    is_short_of_time = true; /* as it is with a car close by */
    race(how, (struct wire){.delay = 0.02, .starts = {0, 0.013}});
}

static void test_contact(void)
{
    meet(swerve_together);
    check("side by side, both feel a touch and neither goes through",
          touches(0) && touches(1) && deepest_overlap() < 0.5, "%d and %d touches, %.2f m deep",
          touches(0), touches(1), deepest_overlap());

    meet(ram);
    check("nose to tail, the same", touches(0) && touches(1) && deepest_overlap() < 0.5,
          "%d and %d touches, %.2f m deep", touches(0), touches(1), deepest_overlap());
    check("the one who rams comes off worse", stories[1].damage > stories[0].damage, "%d and %d",
          stories[1].damage, stories[0].damage);

    meet(lean);
    check("a parked car cannot be crept through",
          touches(1) && deepest_overlap() < 0.5 &&
              stories[1].at[stories[1].ticks - 1].position == 2,
          "%d touches, %.2f m deep", touches(1), deepest_overlap());

    meet(drag_race);
    int disputes = 0;
    for (int tick = stories[0].green_tick; tick < common_ticks(); ++tick)
        disputes += stories[0].at[tick].position == stories[1].at[tick].position;
    check_equal("two that are level agree on who leads", disputes, 0);

    meet(follow);
    check("only the car behind has a tow",
          stories[1].at[stories[1].ticks - 1].tow && !stories[0].at[stories[0].ticks - 1].tow,
          "it has none");
}

/* Damages a report on its way by one to three bytes. */
static void count_damage_let_through(void *result)
{
    uint8_t sent[sizeof(struct report)];

    packet_start();
    for (int trial = 0; trial < 60000; ++trial) {
        for (size_t index = 0; index < sizeof sent; ++index)
            sent[index] = (uint8_t)(rand() % 4 ? rand() : 0xA5 + rand() % 2);
        uint8_t first = serial_in_next;
        wire_inject(sent, sizeof sent);
        int length = (first - serial_in_next) & (SERIAL_IN_BYTES - 1), damages = trial % 3;
        for (int count = 0; count < damages; ++count)
            serial_in[(first - rand() % (length - 1)) & (SERIAL_IN_BYTES - 1)] ^= 1 << rand() % 8;
        bool came = false;
        for (uint8_t got; (got = packet_receive());) {
            came = got == sizeof sent && !memcmp(packet, sent, got);
            *(int *)result += got == sizeof sent && !came;
        }
        *(int *)result += !damages && !came;
    }
}

/* Packets with sound CRCs that say anything at all, among noise. The sanitizers judge the rest. */
static void endure_nonsense(void *result)
{
    int *faults = result, ticks = 0;

    side = 0;
    start();
    for (int turn = 0; turn < 200000; ++turn) {
        union {
            struct report report;
            uint8_t bytes[LONGEST_PACKET];
        } lie;
        for (size_t index = 0; index < sizeof lie; ++index)
            lie.bytes[index] = (uint8_t)rand();
        for (int noise = rand() % 50 ? 0 : rand() % 200; noise--;)
            wire_inject_byte((uint8_t)rand());
        lie.report.heading = (struct heading){KIND_REPORT, RACE_NUMBER, END_NONE};
        if (rand() % 8) {
            lie.report.tick = (uint8_t)(own.tick + rand() % 7 - 5);
            lie.report.hold = lie.report.pauses = lie.report.off_road = 0;
            lie.report.place = (uint16_t)(own.place + rand() % 800 - 400);
        }
        wire_inject(&lie, rand() % 16 ? sizeof lie.report : 1 + rand() % sizeof lie);
        own.pauses = 0;
        player_damage = 0;
        outing.laps_done[player] = 0;
        if (exchange_listen()) {
            drive_well();
            link_tick();
            ++ticks;
        }
        *faults += (car_segment_high[guest] << 8 | car_segment_low[guest]) >= lap_segments ||
                   player_segment >= lap_segments || link_hold > HOLD_WAITING;
    }
    *faults += ticks < 100000;
}

int main(void)
{
    int faults = 0;

    stories = wire_share(2 * sizeof *stories);
    turns_allowed = MOST_TURNS;
    simulation_circuits();
    test_leads();
    test_stops();
    test_contact();
    simulation_run(count_damage_let_through, &faults, sizeof faults);
    check_equal("whole reports come through, and damaged ones never do", faults, 0);
    simulation_run(endure_nonsense, &faults, sizeof faults);
    check_equal("no packet puts a car off the circuit", faults, 0);
    return check_status();
}
