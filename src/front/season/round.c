#include "round.h"

#include <string.h>

#include "classify.h"
#include "drivers.h"
#include "front/storage/cards.h"
#include "season.h"

#define LONGEST_TIME (((uint32_t)FINISH_TIME_BITS << 16) + UINT16_MAX) /* 87 minutes */

static const uint8_t points_for_place[SCORING_PLACES] = {9, 6, 4, 3, 2, 1};

uint8_t round_points[CARS];

static uint16_t sort_key[CARS];

/* Returns whether every player has now had a turn. */
static uint8_t end_turn(void)
{
    if (++SEASON.turn < SEASON.players)
        return 0;
    SEASON.turn = 0;
    return 1;
}

/* The rivals' times are those of the first player's session. */
void season_take_qualifying(void)
{
    if (!SEASON.turn)
        memcpy(SEASON.time, best_lap, sizeof best_lap);
    SEASON.time[outing.player] = best_lap[outing.player];
    if (!end_turn())
        return;
    memcpy(best_lap, SEASON.time, sizeof best_lap);
    order_by_number(SEASON.order);
    sort_drivers(SEASON.order, CARS, best_lap);
    SEASON.fastest_lap = NO_LAP_TIME;
    SEASON.stage = STAGE_RACING;
}

static uint8_t earlier_player_finished(void)
{
    uint8_t turn;

    for (turn = 0; turn < SEASON.turn; ++turn)
        if (SEASON.finish[PLAYER_CAR(turn)] < FINISH_RETIRED)
            return 1;
    return 0;
}

/* The point is for a lap by a car that finished, in any race that its player saw to the end. Only
 * if there is no such race does one that was abandoned count. */
static void offer_fastest_laps(void)
{
    uint8_t place;

    if (!earlier_player_finished())
        SEASON.fastest_lap = NO_LAP_TIME;
    else if (player_retired())
        return;
    for (place = 0; place < CARS; ++place) {
        uint8_t driver = outing.order[place];
        if (has_retired(driver) || is_stand_in(driver) || best_lap[driver] > SEASON.fastest_lap)
            continue;
        if (best_lap[driver] < SEASON.fastest_lap ||
            (driver == outing.player && !driver_is_player(SEASON.fastest_driver))) {
            SEASON.fastest_lap = best_lap[driver];
            SEASON.fastest_driver = driver;
        }
    }
}

/* The first players, by time, and in a race before that by the place that each took in their own.
 */
static void rank_players(uint8_t *players, uint8_t count)
{
    uint8_t i;

    for (i = 0; i < count; ++i)
        players[i] = PLAYER_CAR(i);
    memcpy(sort_key, SEASON.time, sizeof sort_key);
    sort_drivers(players, count, sort_key);
    for (i = 0; i < CARS; ++i)
        sort_key[i] = SEASON.finish[i] & ~FINISH_LAPPED;
    if (SEASON.stage == STAGE_RACING)
        sort_drivers(players, count, sort_key);
}

/* A player gets the place they took, or the next that is free. The rivals fill the rest in the
 * order of the last race, where those who retired come after every player. */
static void merge_races(void)
{
    uint8_t players[CARS];
    uint8_t next_player = 0, next_rival = 0, place;

    rank_players(players, SEASON.players);
    for (place = 0; place < CARS; ++place) {
        uint8_t driver;
        while (next_rival < CARS && driver_is_player(outing.order[next_rival]))
            ++next_rival;
        driver = next_rival == CARS ? NOBODY : outing.order[next_rival];
        if (driver == NOBODY ||
            (next_player < SEASON.players &&
             (PLACE_OF(SEASON.finish[players[next_player]]) <= place || has_retired(driver)))) {
            driver = players[next_player++];
        } else {
            ++next_rival;
            SEASON.finish[driver] = FINISH_RETIRED;
            if (!has_retired(driver))
                SEASON.finish[driver] = FINISH_IN(place);
        }
        SEASON.order[place] = driver;
    }
}

static void award_points(void)
{
    uint8_t i;

    memset(round_points, 0, CARS);
    for (i = 0; i < SCORING_PLACES; ++i) {
        uint8_t driver = SEASON.order[i];
        if (SEASON.finish[driver] >= FINISH_RETIRED)
            break;
        round_points[driver] = points_for_place[i];
        if (!i)
            ++SEASON.wins[driver];
    }
    if (SEASON.fastest_lap != NO_LAP_TIME && SEASON.finish[SEASON.fastest_driver] >= FINISH_RETIRED)
        SEASON.fastest_lap = NO_LAP_TIME; /* it was set in another player's race */
    if (SEASON.fastest_lap != NO_LAP_TIME)
        ++round_points[SEASON.fastest_driver];
    for (i = 0; i < CARS; ++i)
        SEASON.points[i] += round_points[i];
}

/* A lapped player stopped early, so their time is stretched to the whole distance. */
static void note_finish(uint8_t driver)
{
    uint32_t time = race_time[driver] * SEASON.laps / race_laps[driver];

    if (time > LONGEST_TIME)
        time = LONGEST_TIME;
    SEASON.time[driver] = (uint16_t)time;
    SEASON.finish[driver] = FINISH_IN(player_place()) | (uint8_t)(time >> 16);
    if (race_laps[driver] != SEASON.laps)
        SEASON.finish[driver] |= FINISH_LAPPED;
}

static void crown_champion(void)
{
    uint8_t driver = season_champion();

    if (!driver_is_player(driver))
        return;
    if (memcmp(&kept.state.champion.name, &SEASON.names[PLAYER_CAR(driver)], sizeof(struct name))) {
        kept.state.champion.name = SEASON.names[PLAYER_CAR(driver)];
        kept.state.champion.classes = 0;
    }
    kept.state.champion.classes |= 1 << SEASON.rival_class;
}

void season_take_race(void)
{
    uint8_t driver = outing.player;

    SEASON.finish[driver] = outing.end == END_CRASHED ? FINISH_CRASHED : FINISH_RETIRED;
    if (!player_retired())
        note_finish(driver);
    offer_fastest_laps();
    if (!end_turn())
        return;
    merge_races();
    award_points();
    memset(SEASON.set_ups, 0, sizeof SEASON.set_ups);
    SEASON.stage = STAGE_QUALIFYING;
    if (++SEASON.round == cards.count) {
        SEASON.stage = STAGE_OVER;
        crown_champion();
    }
}

uint32_t season_race_time(uint8_t driver)
{
    return (uint32_t)(SEASON.finish[driver] & FINISH_TIME_BITS) << 16 | SEASON.time[driver];
}

uint8_t season_driver_to_beat(void)
{
    uint8_t players[CARS];
    uint8_t driver;

    if (!SEASON.turn)
        return NOBODY;
    rank_players(players, SEASON.turn);
    driver = players[0];
    if (SEASON.stage == STAGE_RACING ? SEASON.finish[driver] >= FINISH_RETIRED
                                     : SEASON.time[driver] == NO_LAP_TIME)
        return NOBODY;
    return driver;
}
