#include "round.h"

#include <string.h>

#include "classify.h"
#include "front/storage/cards.h"
#include "season.h"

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

static void offer_fastest_lap(uint8_t driver)
{
    if (best_lap[driver] < SEASON.fastest_lap) {
        SEASON.fastest_lap = best_lap[driver];
        SEASON.fastest_driver = driver;
    }
}

/* By the place each took in their own race, then by mean lap. */
static void rank_players(uint8_t *players)
{
    uint8_t i;

    for (i = 0; i < SEASON.players; ++i)
        players[i] = PLAYER_CAR(i);
    memcpy(sort_key, SEASON.time, sizeof sort_key);
    sort_drivers(players, SEASON.players, sort_key);
    for (i = 0; i < CARS; ++i)
        sort_key[i] = SEASON.place[i];
    sort_drivers(players, SEASON.players, sort_key);
}

/* A player gets the place they took, or the next that is free. The rivals fill the rest in the
 * order of the last race. */
static void merge_races(void)
{
    uint8_t players[CARS];
    uint8_t next_player = 0, next_rival = 0, place;

    rank_players(players);
    for (place = 0; place < CARS; ++place) {
        uint8_t driver;
        while (next_rival < CARS && season_is_player(outing.order[next_rival]))
            ++next_rival;
        if (next_rival == CARS ||
            (next_player < SEASON.players && SEASON.place[players[next_player]] <= place)) {
            driver = players[next_player++];
        } else {
            driver = outing.order[next_rival++];
            SEASON.place[driver] = place;
            offer_fastest_lap(driver);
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
        if (SEASON.place[driver] == RETIRED)
            break;
        round_points[driver] = points_for_place[i];
        if (!i)
            ++SEASON.wins[driver];
    }
    if (SEASON.fastest_lap != NO_LAP_TIME)
        ++round_points[SEASON.fastest_driver];
    for (i = 0; i < CARS; ++i)
        SEASON.points[i] += round_points[i];
}

void season_take_race(void)
{
    uint8_t driver = outing.player;

    SEASON.place[driver] = RETIRED;
    if (!player_retired()) {
        /* Not the race time, which is shorter for a player who was lapped. */
        uint32_t mean_lap = (race_time[driver] << 2) / race_laps[driver];
        SEASON.time[driver] = mean_lap > UINT16_MAX ? UINT16_MAX : (uint16_t)mean_lap;
        SEASON.place[driver] = player_place();
        offer_fastest_lap(driver);
    }
    if (!end_turn())
        return;
    merge_races();
    award_points();
    SEASON.stage = ++SEASON.round < cards.count ? STAGE_QUALIFYING : STAGE_OVER;
}
