/* Two lobbies find each other, pass a circuit and judge a race, and one is sent nonsense. */
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "front/link/lobby.h"
#include "front/link/parcel.h"
#include "front/storage/cards.h"
#include "link/packet.h"
#include "link_version.h"
#include "race/modes/modes.h"
#include "simulation/simulation.h"
#include "wire.h"

#define LOADING_FIELDS 100
#define ROAD_BYTES     offsetof(struct circuit, scenery)

struct kept kept;
struct cards cards;
struct circuit parcel_circuit;

static struct circuit circuits[MAX_CIRCUITS];
static int circuit_count;
static bool is_alone;

/* Side 1's disc has the first three circuits, backwards. */
static int on_disc(int number)
{
    return side ? 2 - number : number;
}

uint16_t card_number(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

uint8_t lobby_load_circuit(uint8_t number)
{
    if (!is_alone)
        wire_wait(LOADING_FIELDS);
    parcel_circuit = circuits[on_disc(number)];
    return 1;
}

static struct story {
    int state, chooses, circuit, verdict, saw_racing;
    double ended;
    struct hello own, their;
    struct circuit_card card;
    struct circuit road;
} * stories;

static struct plan {
    int circuit; /* that side 0 would choose */
    int other_version, spoil_circuit, never_ready;
    struct {
        int end, laps, time;
    } results[2];
} plan;

static void switch_on(void)
{
    cards.count = (uint8_t)(side ? 3 : circuit_count);
    for (int number = 0; number < cards.count; ++number)
        cards.card[number] = simulation_cards[on_disc(number)];
    SETTINGS = (struct settings){.circuit = (uint8_t)(side ? 0 : plan.circuit),
                                 .laps = (uint8_t)(5 + side),
                                 .weather = (uint8_t)side,
                                 .driver = {{(uint16_t)(100 + side)}}};
    if (plan.spoil_circuit && !side)
        circuits[plan.circuit].length[3] = 0;
    lobby_open();
    own_hello.version += side && plan.other_version;
}

static void wait_in_lobby(double seconds, bool is_ready)
{
    for (double end = now + seconds; now < end && lobby_state != LOBBY_GO;) {
        own_hello.is_ready = is_ready && lobby_state >= LOBBY_CHOOSING;
        lobby_step();
        stories[side].saw_racing |= lobby_state == LOBBY_STILL_RACING;
        wire_wait(1);
    }
}

static void tell_story(void)
{
    stories[side] = (struct story){
        lobby_state, is_chooser, lobby_circuit, verdict,     stories[side].saw_racing,
        now,         own_hello,  their_hello,   parcel_card, parcel_circuit};
}

static void send_reports(int ticks)
{
    struct report report = {.heading = {KIND_REPORT, RACE_NUMBER, END_NONE}};
    while (ticks--) {
        packet_send(&report, sizeof report);
        wire_wait(2);
    }
}

static void start_race(void)
{
    switch_on();
    wait_in_lobby(60, !(side && plan.never_ready));
    tell_story();
    if (lobby_state != LOBBY_GO)
        return;
    lobby_remember();
    send_reports(100 + 200 * side);
}

static void race_and_return(void)
{
    start_race();
    outing.end = (uint8_t)plan.results[side].end;
    outing.laps_done[outing.player] = (uint8_t)plan.results[side].laps;
    outing.crossed_low[outing.player] = (uint8_t)plan.results[side].time;
    outing.crossed_middle[outing.player] = (uint8_t)(plan.results[side].time >> 8);
    outing.crossed_high[outing.player] = (uint8_t)(plan.results[side].time >> 16);
    lobby_resume();
    wait_in_lobby(12, false);
    wait_in_lobby(30, true);
    tell_story();
    lobby_remember();
    send_reports(50);
}

static void run(void (*machine)(void), struct plan new_plan, struct wire new_wire)
{
    memset(stories, 0, 2 * sizeof *stories);
    plan = new_plan;
    wire = new_wire;
    wire_run(machine);
}

static bool both_go(void)
{
    return stories[0].state == LOBBY_GO && stories[1].state == LOBBY_GO &&
           stories[0].chooses != stories[1].chooses &&
           !memcmp(&stories[0].own.terms, &stories[1].own.terms, sizeof(struct terms)) &&
           stories[0].own.heading.race == stories[1].own.heading.race &&
           stories[0].their.name.words[0] == 101 && stories[1].their.name.words[0] == 100;
}

static const struct wire bad_lead = {.loss = 0.005, .damage = 0.005, .delay = 0.05, .drift = 0.005};

static void test_meeting(void)
{
    int failures = 0;

    run(start_race, (struct plan){0}, (struct wire){.starts = {0, 3}});
    check("the first to come chooses, and the other finds that circuit on its own disc",
          both_go() && stories[0].chooses && stories[1].own.terms.laps == 5 &&
              stories[1].circuit == 2,
          "states %d and %d", stories[0].state, stories[1].state);
    run(start_race, (struct plan){0}, (struct wire){.starts = {3, 0}});
    check("in either order", both_go() && stories[1].chooses && stories[0].own.terms.weather,
          "states %d and %d", stories[0].state, stories[1].state);

    for (unsigned seed = 0; seed < 40; ++seed) {
        struct wire lead = seed & 1 ? bad_lead : (struct wire){0};
        lead.seed = seed;
        lead.starts[1] = 0.004 * (seed / 4);
        run(start_race, (struct plan){0}, lead);
        failures += !both_go();
    }
    check_equal("or together, on a good lead or a bad", failures, 0);

    run(start_race, (struct plan){.never_ready = 1}, (struct wire){.starts = {0, 1}});
    check_equal("one player cannot start both", stories[0].state, LOBBY_CHOOSING);
    run(start_race, (struct plan){.other_version = 1}, (struct wire){.starts = {0, 1}});
    check_equal("a disc whose racing differs is told from ours", stories[0].state,
                LOBBY_OTHER_VERSION);
    run(start_race, (struct plan){0}, (struct wire){.out_until = 99});
    check_equal("with no lead there is nobody", stories[0].state, LOBBY_ALONE);
}

static bool came_whole(int number)
{
    const struct circuit *got = &stories[1].road, *sent = &circuits[number];
    return both_go() && stories[1].circuit == IN_PARCEL && !memcmp(got, sent, ROAD_BYTES) &&
           !memcmp(&stories[1].card, &simulation_cards[number], sizeof *simulation_cards) &&
           !memcmp(&got->scenery, &sent->scenery, offsetof(struct scenery, first_filler)) &&
           !memcmp(got->scenery.shapes, circuits[2].scenery.shapes, OWN_SHAPE_BYTES);
}

static void test_sending(void)
{
    int failures = 0;
    double slowest = 0;

    run(start_race, (struct plan){.circuit = 3}, (struct wire){.starts = {0, 1}});
    printf("a circuit crosses a sound lead in %.1f s, with both discs' loading\n",
           stories[1].ended - 1);
    check("a circuit that one disc lacks is sent", came_whole(3), "state %d", stories[1].state);
    for (unsigned seed = 0; seed < 12; ++seed) {
        struct wire lead = bad_lead;
        lead.seed = seed;
        lead.starts[1] = 1;
        run(start_race, (struct plan){.circuit = 3 + seed % 3}, lead);
        failures += !came_whole(plan.circuit);
        slowest = stories[1].ended > slowest ? stories[1].ended : slowest;
    }
    printf("and a bad one in at most %.1f s\n", slowest - 1);
    check_equal("over a bad lead too", failures, 0);

    run(start_race, (struct plan){.circuit = 3, .spoil_circuit = 1},
        (struct wire){.starts = {0, 1}});
    check("an unsound circuit is refused, and no race starts",
          stories[1].state == LOBBY_BAD_CIRCUIT && stories[0].state == LOBBY_CHOOSING,
          "states %d and %d", stories[0].state, stories[1].state);
}

static void test_verdict(const char *name, struct plan results, int first, int second)
{
    struct wire lead = bad_lead;

    lead.starts[1] = 1;
    run(race_and_return, results, lead);
    check(name,
          both_go() && stories[0].saw_racing && stories[0].verdict == first &&
              stories[1].verdict == second && stories[1].their.wins == (first == VERDICT_WON) &&
              stories[0].their.wins == (second == VERDICT_WON),
          "verdicts %d and %d, states %d and %d", stories[0].verdict, stories[1].verdict,
          stories[0].state, stories[1].state);
}

static void test_verdicts(void)
{
    test_verdict("the lesser time wins, by 0.02 s, and both race again",
                 (struct plan){.results = {{END_FINISHED, 5, 65536}, {END_FINISHED, 5, 65535}}},
                 VERDICT_LOST, VERDICT_WON);
    test_verdict("equal times are a dead heat",
                 (struct plan){.results = {{END_FINISHED, 5, 9000}, {END_FINISHED, 5, 9000}}},
                 VERDICT_LEVEL, VERDICT_LEVEL);
    test_verdict("a walkover beats a wreck",
                 (struct plan){.results = {{END_FINISHED, 1, 3000}, {END_CRASHED, 2, 2900}}},
                 VERDICT_WON, VERDICT_LOST);
    test_verdict("two who retire are level",
                 (struct plan){.results = {{END_RETIRED, 1, 3000}, {END_RETIRED, 2, 6000}}},
                 VERDICT_LEVEL, VERDICT_LEVEL);
}

/* The most that is said is drawn from what would be believed. */
static void endure_nonsense(void *faults)
{
    side = 0;
    is_alone = true;
    switch_on();
    const struct kept before = kept;
    for (int turn = 0; turn < 300000; ++turn) {
        union {
            struct hello hello;
            struct block block;
            uint8_t bytes[LONGEST_PACKET];
        } lie;
        for (size_t index = 0; index < sizeof lie; ++index)
            lie.bytes[index] = (uint8_t)(rand() % 2 ? rand() : rand() % 3);
        lie.block.kind = (uint8_t) "HBBBBBBR"[rand() % 8];
        if (lie.block.kind == KIND_BLOCK && rand() % 8) {
            lie.block.checksum = own_hello.terms.checksum;
            lie.block.number = own_hello.wanted_block;
        } else if (rand() % 50) {
            lie.hello.version = LINK_VERSION;
            lie.hello.terms = own_hello.terms;
            lie.hello.seniority = turn & 0x1000 ? 0 : UINT16_MAX;
        } else if (rand() % 2) {
            lie.hello.version = LINK_VERSION;
        }
        wire_inject(&lie, rand() % 16 ? sizeof lie : 1 + rand() % sizeof lie);
        lobby_step();
        if (lobby_state >= LOBBY_CHOOSING)
            *(int *)faults += own_hello.terms.laps < 1 || own_hello.terms.laps > MAX_LAPS ||
                              own_hello.terms.weather >= WEATHERS || lobby_circuit >= cards.count;
        if (lobby_state == LOBBY_GO)
            lobby_open();
    }
    *(int *)faults += memcmp(&before, &kept, sizeof kept) != 0;
}

static void drive_parcel(void *faults)
{
    circuit = parcel_circuit;
    simulation_describe(MODE_PRACTICE, 1);
    simulation_start();
    autopilot_on = 1;
    for (int tick = 0; tick < 1500; ++tick) {
        simulation_tick();
        *(int *)faults += player_segment >= lap_segments;
    }
}

static void wrap(int number)
{
    parcel_card = simulation_cards[number];
    parcel_circuit = circuits[number];
}

static void test_parcels(void)
{
    int refused = 0, accepted = 0, faults = 0;

    for (int number = 0; number < circuit_count; ++number) {
        wrap(number);
        refused += !parcel_unwrap(THING_FIRST_OWN);
    }
    check_equal("every circuit on the disc would be accepted", refused, 0);

    for (int trial = 0; trial < 3000; ++trial) {
        wrap(trial % 3);
        for (int count = 0; count < 1 + trial % 40; ++count) {
            struct block block = {.number = (uint8_t)(rand() % PARCEL_BLOCKS)};
            parcel_give(&block);
            block.bytes[rand() % BLOCK_BYTES] = (uint8_t)rand();
            parcel_take(&block);
        }
        if (!parcel_unwrap((uint8_t)rand()))
            continue;
        const struct scenery *scenery = &parcel_circuit.scenery;
        faults += strnlen(parcel_card.name, sizeof parcel_card.name) > CIRCUIT_NAME_LENGTH ||
                  scenery->cells > MAX_CELLS;
        for (int cell = 0; cell < MAX_CELLS; ++cell)
            faults += (scenery->things[cell] & THING_KIND) >> THING_KIND_SHIFT >=
                      THING_FIRST_OWN + OWN_SHAPES;
        if (++accepted % 4 == 0)
            simulation_run(drive_parcel, &faults, sizeof faults);
    }
    check("a scrambled circuit is refused, or can be driven", accepted > 100 && !faults,
          "%d faults in %d", faults, accepted);
}

int main(void)
{
    int faults = 0;

    stories = wire_share(2 * sizeof *stories);
    circuit_count = simulation_circuits();
    for (int number = 0; number < circuit_count; ++number) {
        simulation_visit(number);
        circuits[number] = circuit;
    }
    test_meeting();
    test_sending();
    test_verdicts();
    plan = (struct plan){0};
    simulation_run(endure_nonsense, &faults, sizeof faults);
    check_equal("no packet brings impossible terms, or touches what is saved", faults, 0);
    test_parcels();
    return check_status();
}
