#include "lobby.h"

#include <stdlib.h>
#include <string.h>

#include "front/storage/cards.h"
#include "link/packet.h"
#include "link_version.h"
#include "parcel.h"

/* In video fields. */
#define HELLO_EVERY     5
#define HELLO_IN_BLOCKS 25  /* while there are blocks to send */
#define LONGEST_SILENCE 250 /* longer than it takes to load a circuit */
#define STEADY_OFFER    40  /* before a circuit is worth loading to send */
#define STARTING_FIELDS 20

#define INCOMING       ((const struct hello *)packet)
#define INCOMING_BLOCK ((const struct block *)packet)
#define TERMS          own_hello.terms

/* What lasts through a race. It lies in the tags of the drivers who are not in one. */
struct notes {
    uint16_t seniority;
    uint8_t wins;
    struct name their_name;
};
#define NOTES ((struct notes *)&outing.tags[0][2])

uint8_t lobby_state;
struct hello own_hello;
struct hello their_hello;
uint8_t is_chooser;
uint8_t is_in_touch;
uint8_t lobby_circuit;
uint8_t verdict;

static uint8_t has_met;
static uint8_t seniority_is_fixed;
static uint8_t silence;
static uint8_t since_hello;
static uint8_t since_change; /* of the offer, or to LOBBY_STARTING */

#define NOTHING_LOADED 0xFE
static uint8_t loaded; /* the circuit in the parcel, or IN_PARCEL for one from the lead */
static uint8_t own_filler;
static uint8_t circuit_state; /* LOBBY_FETCHING, LOBBY_BAD_CIRCUIT or LOBBY_CHOOSING */
static struct block block;

uint32_t hello_time(const struct hello *hello)
{
    uint32_t time = 0;

    memcpy(&time, hello->time, sizeof hello->time);
    return time;
}

void lobby_open(void)
{
    memset(&own_hello, 0, sizeof own_hello);
    memset(&their_hello, 0, sizeof their_hello);
    own_hello.heading.kind = KIND_HELLO;
    own_hello.version = LINK_VERSION;
    own_hello.name = SETTINGS.driver;
    own_hello.wanted_block = NO_BLOCK;
    block.kind = KIND_BLOCK;
    block.number = 0;
    lobby_state = LOBBY_ALONE;
    verdict = VERDICT_NO_RACE;
    is_chooser = is_in_touch = has_met = seniority_is_fixed = silence = since_hello = 0;
    loaded = NOTHING_LOADED;
    packet_start();
}

void lobby_remember(void)
{
    RACE_NUMBER = own_hello.heading.race;
    outing.laps = TERMS.laps;
    outing.weather = TERMS.weather;
    outing.player = !is_chooser;
    NOTES->seniority = own_hello.seniority;
    NOTES->wins = own_hello.wins;
    NOTES->their_name = their_hello.name;
}

static void take_own_result(void)
{
    uint8_t car = outing.player;

    memset(own_hello.time, 0xFF, sizeof own_hello.time);
    own_hello.best_lap = NO_LAP_TIME;
    own_hello.heading.end = outing.end;
    if (!outing.end) { /* the engine would not load */
        own_hello.heading.end = END_RETIRED;
        return;
    }
    own_hello.best_lap = outing.best_low[car] | outing.best_high[car] << 8;
    if (outing.end != END_FINISHED)
        return;
    own_hello.time[0] = (uint8_t)TIME_WALKOVER;
    if (outing.laps_done[car] == outing.laps) {
        own_hello.time[0] = outing.crossed_low[car];
        own_hello.time[1] = outing.crossed_middle[car];
        own_hello.time[2] = outing.crossed_high[car];
    }
}

void lobby_resume(void)
{
    lobby_open();
    own_hello.heading.race = RACE_NUMBER;
    own_hello.seniority = NOTES->seniority;
    own_hello.wins = NOTES->wins;
    their_hello.name = NOTES->their_name;
    seniority_is_fixed = 1;
    verdict = VERDICT_AWAITED;
    take_own_result();
}

static uint16_t checksum_of(uint8_t number)
{
    return card_number(cards.card[number].checksum);
}

static uint16_t layout_of(uint8_t number)
{
    return card_number(cards.card[number].layout);
}

/* The race's number also sets how long the lights stay red. */
void lobby_offer(void)
{
    uint8_t before = TERMS.race;

    do
        TERMS.race = (uint8_t)rand();
    while (TERMS.race == NO_RACE || TERMS.race == before || TERMS.race == own_hello.heading.race);
    TERMS.laps = SETTINGS.laps;
    TERMS.weather = SETTINGS.weather;
    lobby_circuit = SETTINGS.circuit;
    TERMS.checksum = checksum_of(lobby_circuit);
    TERMS.layout = layout_of(lobby_circuit);
    own_hello.wanted_block = NO_BLOCK;
    circuit_state = LOBBY_CHOOSING;
    since_change = 0;
    if (before)
        own_hello.is_ready = 0;
}

static void find_circuit(void)
{
    own_hello.wanted_block = NO_BLOCK;
    circuit_state = LOBBY_CHOOSING;
    for (lobby_circuit = 0; lobby_circuit < cards.count; ++lobby_circuit)
        if (checksum_of(lobby_circuit) == TERMS.checksum &&
            layout_of(lobby_circuit) == TERMS.layout)
            return;
    lobby_circuit = IN_PARCEL;
    own_hello.wanted_block = 0;
    circuit_state = LOBBY_FETCHING;
}

/* Nobody is held to being ready for a race that has since changed. */
static void follow_terms(void)
{
    uint8_t had_terms = TERMS.race;
    uint8_t same_circuit =
        TERMS.checksum == their_hello.terms.checksum && TERMS.layout == their_hello.terms.layout;

    if (!their_hello.terms.race || !memcmp(&TERMS, &their_hello.terms, sizeof TERMS))
        return;
    TERMS = their_hello.terms;
    if (had_terms)
        own_hello.is_ready = 0;
    if (!had_terms || !same_circuit)
        find_circuit();
}

static void judge_race(void)
{
    uint32_t own_time = hello_time(&own_hello), their_time = hello_time(&their_hello);

    if (their_hello.heading.race != own_hello.heading.race) {
        verdict = VERDICT_NO_RACE;
    } else if (!their_hello.heading.end) {
        return;
    } else if (own_time < their_time) {
        verdict = VERDICT_WON;
        if (own_hello.wins != UINT8_MAX)
            ++own_hello.wins;
    } else {
        verdict = own_time == their_time ? VERDICT_LEVEL : VERDICT_LOST;
    }
}

/* A change of chooser throws the terms away. */
static void take_sides(void)
{
    uint8_t chooses = own_hello.seniority > their_hello.seniority;

    if (has_met && chooses != is_chooser)
        TERMS.race = own_hello.is_ready = 0;
    is_chooser = chooses;
    has_met = 1;
    if (!is_chooser)
        follow_terms();
    else if (!TERMS.race)
        lobby_offer();
    lobby_state = TERMS.race ? circuit_state : LOBBY_ALONE;
}

static void begin_race(uint8_t state)
{
    own_hello.heading.race = TERMS.race;
    own_hello.heading.end = END_NONE;
    since_change = 0;
    lobby_state = state;
}

/* The chooser's last hellos say that it has begun, and so does every report from its engine. */
static void follow_chooser(void)
{
    if (!is_chooser && TERMS.race && circuit_state == LOBBY_CHOOSING &&
        INCOMING->heading.race == TERMS.race && !INCOMING->heading.end)
        begin_race(LOBBY_GO);
}

static void note_contact(void)
{
    silence = 0;
    is_in_touch = 1;
}

static void take_hello(void)
{
    if (INCOMING->terms.race &&
        ((uint8_t)(INCOMING->terms.laps - 1) >= MAX_LAPS || INCOMING->terms.weather >= WEATHERS))
        return;
    seniority_is_fixed = 1;
    if (INCOMING->seniority == own_hello.seniority) { /* perhaps this machine's own echo */
        own_hello.seniority += rand() & 1;
        return;
    }
    note_contact();

    /* Blocks go out one after another, and back to the one that is wanted if that stops moving. */
    if (INCOMING->wanted_block == their_hello.wanted_block)
        block.number = INCOMING->wanted_block;
    their_hello = *INCOMING;
    if (their_hello.heading.race == NO_RACE)
        own_hello.wins = 0;
    if (verdict == VERDICT_AWAITED)
        judge_race();
    take_sides();
    follow_chooser();
    if (is_chooser && own_hello.is_ready && their_hello.is_ready &&
        their_hello.wanted_block == NO_BLOCK && !memcmp(&TERMS, &their_hello.terms, sizeof TERMS))
        begin_race(LOBBY_STARTING);
}

static void take_report(void)
{
    if (verdict == VERDICT_AWAITED && INCOMING->heading.race == own_hello.heading.race) {
        note_contact();
        lobby_state = LOBBY_STILL_RACING;
    }
    follow_chooser();
}

static uint8_t load(uint8_t number)
{
    loaded = NOTHING_LOADED;
    if (!lobby_load_circuit(number))
        return 0;
    loaded = number;
    own_filler = parcel_circuit.scenery.first_filler;
    parcel_card = cards.card[number];
    return 1;
}

/* A circuit that is refused stays wanted, past its last block, so that no race can begin. */
static void take_block(void)
{
    if (lobby_state != LOBBY_FETCHING || INCOMING_BLOCK->checksum != TERMS.checksum ||
        INCOMING_BLOCK->number != own_hello.wanted_block)
        return;
    if (loaded == NOTHING_LOADED && !load(0))
        return;
    loaded = IN_PARCEL;
    parcel_take(INCOMING_BLOCK);
    if (++own_hello.wanted_block != PARCEL_BLOCKS)
        return;
    circuit_state = LOBBY_BAD_CIRCUIT;
    if (parcel_unwrap(own_filler)) {
        circuit_state = LOBBY_CHOOSING;
        own_hello.wanted_block = NO_BLOCK;
    }
    lobby_state = circuit_state;
}

static void take_packet(uint8_t length)
{
    uint8_t kind = INCOMING->heading.kind;

    if (kind == KIND_HELLO && length >= offsetof(struct hello, seniority) &&
        INCOMING->version != LINK_VERSION) {
        note_contact();
        lobby_state = LOBBY_OTHER_VERSION;
    } else if (kind == KIND_HELLO && length == sizeof(struct hello)) {
        take_hello();
    } else if (kind == KIND_REPORT && length == sizeof(struct report)) {
        take_report();
    } else if (kind == KIND_BLOCK && length == sizeof(struct block)) {
        take_block();
    }
}

static uint8_t has_block_to_send(void)
{
    return is_chooser && lobby_state == LOBBY_CHOOSING && since_change >= STEADY_OFFER &&
           their_hello.terms.checksum == TERMS.checksum &&
           their_hello.wanted_block < PARCEL_BLOCKS && block.number < PARCEL_BLOCKS;
}

static void speak(void)
{
    if (since_hello < HELLO_IN_BLOCKS && has_block_to_send()) {
        if (loaded != lobby_circuit && !load(lobby_circuit))
            return;
        block.checksum = TERMS.checksum;
        parcel_give(&block);
        if (packet_send(&block, sizeof block))
            ++block.number;
    } else if (since_hello >= HELLO_EVERY && packet_send(&own_hello, sizeof own_hello)) {
        since_hello = 0;
    }
}

void lobby_step(void)
{
    uint8_t length;

    while (lobby_state < LOBBY_STARTING && (length = packet_receive()) != 0)
        take_packet(length);

    if (!seniority_is_fixed && own_hello.seniority < INT16_MAX)
        ++own_hello.seniority;
    if (since_hello != UINT8_MAX)
        ++since_hello;
    if (since_change != UINT8_MAX)
        ++since_change;
    if (lobby_state == LOBBY_STARTING) {
        if (since_change == STARTING_FIELDS)
            lobby_state = LOBBY_GO;
    } else if (lobby_state != LOBBY_GO && ++silence == LONGEST_SILENCE) {
        lobby_state = LOBBY_ALONE;
        is_in_touch = own_hello.is_ready = 0;
    }
    speak();
}
