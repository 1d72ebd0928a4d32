/* Names, the classification of outings, and the championship's rules. */
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "front/season/classify.h"
#include "front/season/drivers.h"
#include "front/season/laps.h"
#include "front/season/round.h"
#include "front/season/season.h"
#include "front/season/sheet.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/storage/set_up.h"
#include "pace.h"
#include "rig.h"

#define LAST    (CARS - 1)
#define RETIRED 255 /* in place of a place */

static bool is_permutation(const uint8_t *order)
{
    uint32_t seen = 0;

    for (int i = 0; i < CARS; i++)
        seen |= 1u << order[i];
    return seen == (1u << CARS) - 1;
}

static int place_of(const uint8_t *order, int driver)
{
    return (int)((const uint8_t *)memchr(order, driver, CARS) - order);
}

static void set_result(int driver, int laps, long crossed, int best, bool finished)
{
    outing.laps_done[driver] = (uint8_t)laps;
    outing.finished[driver] = finished;
    outing.crossed_low[driver] = crossed & 0xFF;
    outing.crossed_middle[driver] = crossed >> 8 & 0xFF;
    outing.crossed_high[driver] = (uint8_t)(crossed >> 16);
    outing.best_low[driver] = best & 0xFF;
    outing.best_high[driver] = (uint8_t)(best >> 8);
}

/* What the engine leaves when the player finishes in a place, or retires while leading on the last
 * lap: every rival has been driven to the flag. */
static void run_race(int player, int place, long time, int best)
{
    bool retired = place == RETIRED;

    outing.player = (uint8_t)player;
    outing.laps = 20;
    outing.end = retired ? END_RETIRED : END_FINISHED;
    place = retired ? 0 : place;
    for (int i = 0, rival = 0; i < CARS; i++) {
        rival += rival == player;
        int driver = i == place ? player : rival++;
        bool finished = driver != player || !retired;
        outing.order[i] = (uint8_t)driver;
        set_result(driver, finished ? 20 : 19, time + 40 * (i - place),
                   driver == player ? best : 2900 + driver, finished);
    }
    classify_race();
}

/* What it leaves when the player retires early, with every car on the same lap. */
static void abandon_race(int player, int laps_done, long time, int progress)
{
    outing.player = (uint8_t)player;
    outing.end = END_RETIRED;
    order_by_number(outing.order);
    for (int driver = 0; driver < CARS; driver++) {
        set_result(driver, laps_done, driver == player ? time : 0, laps_done ? 4000 : NO_LAP_TIME,
                   false);
        outing.progress[driver] = (uint8_t)progress;
    }
}

static void start_season(int players, int circuits)
{
    insert_blank_disc();
    switch_on((uint8_t)circuits, 1, 1);
    kept.errand = ERRAND_SEASON;
    SEASON.laps = 20;
    SEASON.players = (uint8_t)players;
    season_start();
    cards_choose(0);
}

static void qualify(int lap)
{
    outing.player = PLAYER_CAR(SEASON.turn);
    open_sheet();
    set_result(outing.player, 1, 0, lap, false);
    take_timed_laps();
    season_take_qualifying();
}

static void skip_all_qualifying(void)
{
    while (SEASON.stage == STAGE_QUALIFYING)
        qualify(NO_LAP_TIME);
}

static void race(int place, long time, int best)
{
    run_race(PLAYER_CAR(SEASON.turn), place, time, best);
    season_take_race();
}

static void test_names(void)
{
    static const char *const samples[] = {"ABCDEFGHIJKL", "J", "", "O'NEILL-2 J.", "A  B"};
    int wrong = 0;

    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        struct name name;
        name_pack(&name, samples[i]);
        wrong += strcmp(name_text(&name), samples[i]) != 0;
    }
    check_equal("names survive packing", wrong, 0);
}

static void test_qualifying(void)
{
    int wrong = 0, poles[CARS] = {0};

    start_season(1, 1);
    outing.player = LAST;
    for (int i = 0; i < 3000; i++) {
        uint8_t grid[CARS];
        outing.rival_class = i % CLASSES;
        outing.rival_form.twistiness = i % (MOST_TWISTINESS + 1);
        open_sheet();
        take_timed_laps();
        order_by_number(grid);
        sort_drivers(grid, CARS, best_lap);
        poles[grid[0]]++;
        for (int driver = 0; driver < LAST; driver++) {
            int pace = rival_pace(driver);
            wrong += best_lap[driver] < LAP_TIME_AT_PACE(RIG_LAP_TIME, pace) ||
                     best_lap[driver] > LAP_TIME_AT_PACE(RIG_LAP_TIME, pace - FORM_RANGE - 2);
        }
        wrong += grid[LAST] != LAST;
    }
    check_equal("skipped qualifying gives rivals times at their pace", wrong, 0);
    check("the quicker rivals take pole more often, but none takes half",
          poles[0] > poles[4] && poles[4] > poles[8] && poles[0] < 1500 && poles[1] < 1500,
          "%d, %d and %d poles", poles[0], poles[4], poles[8]);

    start_season(3, 1);
    outing.player = PLAYER_CAR(0);
    open_sheet();
    check("the first player's rivals may improve, and the other players' cars set no time",
          !outing.finished[0] && !outing.finished[LAST] && outing.finished[17] &&
              timed_lap(17) == NO_LAP_TIME && timed_lap(LAST) == NO_LAP_TIME,
          "they do not");
    qualify(2500);
    outing.player = PLAYER_CAR(1);
    open_sheet();
    check("the next player meets the times that will make the grid",
          outing.finished[0] && timed_lap(0) == SEASON.time[0] && timed_lap(LAST) == 2500 &&
              timed_lap(17) == NO_LAP_TIME && !outing.finished[18],
          "driver 0 has %d", timed_lap(0));
    start_season(1, 1);
}

static bool result_is_ordered(void)
{
    for (int i = 1; i < CARS - player_retired(); i++) {
        int ahead = outing.order[i - 1], driver = outing.order[i];
        if (race_laps[driver] > race_laps[ahead] ||
            (race_laps[driver] == race_laps[ahead] && race_time[driver] <= race_time[ahead]))
            return false;
    }
    return is_permutation(outing.order) && race_laps[outing.order[0]] == outing.laps;
}

static void test_classification(void)
{
    int wrong = 0;

    for (int i = 0; i < 600; i++) {
        outing.rival_class = i % 3;
        run_race(LAST, i % CARS, 70000, 3100);
        wrong += !result_is_ordered() || outing.order[i % CARS] != LAST || race_time[LAST] != 70000;
    }
    check_equal("times that were driven stand", wrong, 0);

    run_race(LAST, RETIRED, 70000, 3100);
    check("a leader who retires is last", outing.order[LAST] == LAST && result_is_ordered(),
          "driver %d is", outing.order[LAST]);

    run_race(LAST, RETIRED, 70000, 1000);
    check_equal("and still has the fastest lap", fastest_driver(), LAST);

    int whole_lap = card_number(card->metres) / (PROGRESS_SEGMENTS * SEGMENT_METRES);
    abandon_race(LAST, 5, 20000, 0);
    srand(1);
    classify_race();
    long from_line = race_time[0], lap = (from_line - 20000) / 15;
    abandon_race(LAST, 5, 20000, whole_lap / 2);
    srand(1);
    classify_race();
    check_between("after an early retirement, a car half way round has half a lap less to go",
                  (double)(from_line - race_time[0]) / lap, 0.47, 0.5);
    check("the estimates keep the order, and make no best lap",
          result_is_ordered() && best_lap[0] == 4000, "the winner's is %d", best_lap[0]);

    abandon_race(LAST, 5, 20000, 0);
    outing.laps_done[18] = 2;
    classify_race();
    check("a lapped car stops when it first crosses the line after the winner",
          race_laps[18] < 18 && race_time[18] >= race_time[0] &&
              race_time[18] < race_time[0] + 2 * lap,
          "it does %d laps", race_laps[18]);

    abandon_race(LAST, 0, 0, 0);
    classify_race();
    check("retiring on the grid leaves the rivals a whole race, and nobody a lap",
          result_is_ordered() && race_time[0] > 19 * lap &&
              best_lap[fastest_driver()] == NO_LAP_TIME,
          "the winner took %u", race_time[0]);
}

static void test_fastest_lap_point(void)
{
    for (int finisher = 0; finisher < 2; finisher++) {
        start_season(2, 2);
        skip_all_qualifying();
        for (int turn = 0; turn < 2; turn++) {
            run_race(PLAYER_CAR(turn), turn == finisher ? 0 : RETIRED, 70000, 2800);
            best_lap[3] = turn == finisher ? 2850 : 2700;
            season_take_race();
        }
        check_equal(finisher
                        ? "nor does one that the player before abandoned"
                        : "a race that the next player abandons takes no point from a finisher",
                    SEASON.points[PLAYER_CAR(finisher)], 10);
    }

    start_season(1, 2);
    skip_all_qualifying();
    abandon_race(LAST, 0, 0, 0);
    classify_race();
    season_take_race();
    check_equal("with no lap driven there is no point for one", SEASON.points[0], 9);
}

static void test_one_player(void)
{
    static const uint8_t first_round[CARS] = {10, 6, 3, 2, 1, [LAST] = 4};
    uint8_t standings[CARS];

    start_season(1, 3);
    qualify(2000);
    check("the quickest lap takes pole", SEASON.order[0] == LAST && SEASON.stage == STAGE_RACING,
          "driver %d has it", SEASON.order[0]);
    race(2, 70000, 3100);
    check("points are 9 6 4 3 2 1, and 1 for the fastest lap",
          !memcmp(SEASON.points, first_round, CARS), "they differ");

    skip_all_qualifying();
    race(RETIRED, 70000, 1000);
    check_equal("retiring scores nothing, even with the fastest lap", SEASON.points[LAST], 4);

    skip_all_qualifying();
    race(0, 70000, 1000);
    season_standings(standings);
    check("the season ends after the last circuit, with standings by points",
          SEASON.stage == STAGE_OVER && SEASON.points[LAST] == 14 && SEASON.wins[LAST] == 1 &&
              standings[0] == 0 && standings[1] == 1 && standings[2] == LAST,
          "stage %d, %d points", SEASON.stage, SEASON.points[LAST]);

    check_equal("a rival's title is no player's", kept.state.champion.classes, 0);

    SEASON.points[1] = SEASON.points[0] = 14;
    season_standings(standings);
    check("wins break a tie", standings[0] == 0 && standings[1] == LAST && standings[2] == 1,
          "the order is %d %d %d", standings[0], standings[1], standings[2]);

    SEASON.wins[0] = SEASON.wins[LAST];
    season_standings(standings);
    check_equal("the last round breaks a tie on wins too", standings[0], LAST);
}

static void test_several_players(void)
{
    static const uint8_t top[] = {18, 19, 0, 16, 1};

    start_season(4, 2);
    qualify(2500);
    qualify(NO_LAP_TIME);
    qualify(2400);
    check_equal("the grid waits for every player", SEASON.stage, STAGE_QUALIFYING);
    check_equal("the lap to beat is the quickest player's", season_driver_to_beat(), 17);
    qualify(9000);
    check("each player's own lap sets their place",
          SEASON.order[0] == 17 && SEASON.order[1] == 19 && SEASON.order[18] == 16 &&
              SEASON.order[LAST] == 18,
          "it does not");

    check_equal("the first to race has no time to beat", season_driver_to_beat(), NOBODY);
    race(0, 70100, 3100);
    race(0, 70000, 3100);
    race(RETIRED, 60000, 3100);
    check("a later player has the best so far to beat",
          season_driver_to_beat() == 18 && season_race_time(18) == 70000 &&
              season_race_time(19) == 70100,
          "driver %d", season_driver_to_beat());
    race(3, 69000, 2000);
    check("players take the places they won, the quicker first",
          !memcmp(SEASON.order, top, sizeof top) && place_of(SEASON.order, 17) == LAST &&
              round_points[18] == 9 && round_points[16] == 4,
          "the order is %d %d %d %d", SEASON.order[0], SEASON.order[1], SEASON.order[2],
          SEASON.order[3]);
}

static void test_retired_rival(void)
{
    start_season(2, 1);
    skip_all_qualifying();
    race(LAST, 70000, 3100);
    run_race(18, 1, 70000, 3100);
    set_result(0, 5, 15000, 1000, false);
    outing.finished[0] = RESULT_RETIRED;
    classify_race();
    season_take_race();
    check("a rival who retires is behind every player, and scores nothing",
          SEASON.order[LAST] == 0 && SEASON.finish[0] == FINISH_RETIRED && !round_points[0],
          "driver %d is last", SEASON.order[LAST]);
}

static void test_lapped_player(void)
{
    start_season(2, 1);
    skip_all_qualifying();
    run_race(LAST, 5, 70000, 3100);
    race_laps[LAST] = 19;
    season_take_race();
    race(5, 71000, 3100);
    check("of two players in one place, one who was lapped is behind, though they stopped sooner",
          SEASON.order[5] == 18 && SEASON.order[6] == LAST, "driver %d is ahead", SEASON.order[5]);
}

static void test_random_seasons(void)
{
    int wrong = 0;

    for (int seed = 0; seed < 400; seed++) {
        int players = 1 + seed % CARS;
        srand((unsigned)seed);
        start_season(players, 1 + seed % MAX_CIRCUITS);
        for (int round = 0; round < cards.count; round++) {
            int finishers = CARS, total = 0;
            skip_all_qualifying();
            wrong += !is_permutation(SEASON.order);
            for (int turn = 0; turn < players; turn++) {
                bool retires = rand() % 8 < seed % 9;
                finishers -= retires;
                race(retires ? RETIRED : rand() % CARS, 60000 + rand() % 300000, 3100);
            }
            for (int driver = 0; driver < CARS; driver++)
                total += round_points[driver];
            static const int totals[] = {0, 10, 16, 20, 23, 25, 26};
            wrong +=
                !is_permutation(SEASON.order) || total != totals[finishers < 6 ? finishers : 6];
        }
        wrong += SEASON.stage != STAGE_OVER;
    }
    check_equal("random seasons of 1 to 20 players place everyone and give out the right points",
                wrong, 0);
}

static void test_title(void)
{
    start_season(2, 1);
    SEASON.rival_class = CLASS_ACE;
    name_pack(&SEASON.names[1], "BO");
    skip_all_qualifying();
    run_race(LAST, RETIRED, 70000, 3100);
    outing.end = END_CRASHED;
    season_take_race();
    race(0, 70000, 3100);
    check("a player who crashes is last, and is shown so",
          SEASON.order[LAST] == LAST && SEASON.finish[LAST] == FINISH_CRASHED, "they are not");
    check("the champion takes the class's title",
          !strcmp(name_text(&kept.state.champion.name), "BO") &&
              kept.state.champion.classes == 1 << CLASS_ACE,
          "they do not");
}

static void test_forecast(void)
{
    int wet = 0;

    srand(1);
    for (int i = 0; i < 500; i++) {
        season_start();
        wet += __builtin_popcount(SEASON.wet_rounds);
    }
    check_between("about one round in four is wet", wet / 500.0 / MAX_CIRCUITS, 0.22, 0.28);
}

static void test_tags(void)
{
    static const char *const samples[][2] = {
        {"ANN", "ANN"}, {"J", "J  "}, {"PLAYER 2", "PL2"}, {"O'NEILL", "ONE"}, {"ANN BELL", "ANB"}};
    int wrong = 0;

    start_season(1, 1);
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        name_pack(&SEASON.names[0], samples[i][0]);
        wrong += strcmp(driver_tag(LAST), samples[i][1]) != 0;
    }
    check("tags come from names", !wrong && !strcmp(driver_tag(0), "VAL"), "%d are wrong", wrong);
}

static int lap_to_beat(int sector)
{
    return outing.to_beat.low[sector] | outing.to_beat.high[sector] << 8;
}

/* As the engine leaves a lap whose sectors end at 1,000, 2,000 and its time. */
static void drive_lap(int lap)
{
    set_lap_to_beat();
    set_result(outing.player, 1, lap, lap, false);
    if (!outing.to_beat.driven || lap < lap_to_beat(2))
        outing.to_beat = (struct splits){
            {1000 & 0xFF, 2000 & 0xFF, lap & 0xFF}, {1000 >> 8, 2000 >> 8, lap >> 8}, 1};
    take_best_lap(&SETTINGS.driver);
}

static void test_records(void)
{
    start_season(1, 1);
    cards_choose(0);
    outing = (struct outing){.mode = MODE_QUALIFYING, .player = LAST};
    set_lap_to_beat();
    check("with no record the lap to beat is bronze",
          !outing.to_beat.driven && lap_to_beat(0) == RIG_BRONZE / 4 &&
              lap_to_beat(2) == RIG_BRONZE,
          "it is %d", lap_to_beat(2));
    open_sheet();
    take_best_lap(&SETTINGS.driver);
    check_equal("which is nobody's record", logbook->record, NO_LAP_TIME);

    drive_lap(RIG_BRONZE - 100);
    check("a lap of a medal's time wins it", won_medal && medals_for(logbook->record) == 2,
          "it does not");
    drive_lap(RIG_BRONZE - 101);
    set_lap_to_beat();
    check("a record's splits are the next outing's to beat",
          broke_record && !won_medal && outing.to_beat.driven && lap_to_beat(1) == 2000 &&
              lap_to_beat(2) == RIG_BRONZE - 101,
          "they are not");

    outing.weather = WEATHER_WET;
    drive_lap(2500);
    check("a wet lap sets no record", !broke_record && logbook->record == RIG_BRONZE - 101,
          "it does");

    set_up_unpack(USUAL_SET_UP);
    int wrong = outing.rear_wing != MAX_WING;
    for (uint16_t packed = 1; packed <= PACK_SET_UP(MAX_WING, MAX_WING, MAX_GEARING); packed++) {
        set_up_unpack(packed);
        wrong += set_up_pack() != packed || outing.front_wing > MAX_WING;
    }
    check_equal("set-ups survive packing, and the usual one follows the weather", wrong, 0);
}

int main(void)
{
    test_names();
    test_qualifying();
    test_classification();
    test_fastest_lap_point();
    test_one_player();
    test_several_players();
    test_retired_rival();
    test_lapped_player();
    test_random_seasons();
    test_title();
    test_forecast();
    test_tags();
    test_records();
    return check_status();
}
