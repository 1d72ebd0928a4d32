/* The race rules and contact, in each mode, with a player who behaves and one who does not. The
 * referee watches every outing, so each test also checks order, laps, times and overlaps. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "race/traffic/incidents.h"
#include "referee.h"
#include "stunts.h"

#define CIRCUIT  "build/tests/crag-tor.compiled"
#define A_MINUTE (60 * TICKS_A_SECOND)
#define GRASS    (-60)
#define FAR_AWAY (-2000)

static struct referee referee;
static const char *test_name;
static bool failed;

/* Each test gives one result: the first expectation that failed, or what the referee saw. */
#define EXPECT(condition) expect(condition, #condition, __LINE__)

static void expect(bool holds, const char *condition, int line)
{
    if (!holds && !failed)
        failed = !check(test_name, false, "line %d: %s", line, condition);
}

/* No rival spins while another car is turning, so this keeps them out of these tests. */
static void tick(void)
{
    spinner = player;
    car_yaw[player] = 1;
    referee_tick(&referee);
}

/* Drives with `controls` until the condition holds, which must be within ten minutes. */
#define DRIVE_UNTIL(condition, controls)                                                           \
    do {                                                                                           \
        for (long ticks = 0; !(condition) && ticks < 10 * A_MINUTE; ++ticks) {                     \
            controls;                                                                              \
            tick();                                                                                \
        }                                                                                          \
        EXPECT(condition);                                                                         \
    } while (0)

#define DRIVE_FOR(duration, controls)                                                              \
    for (long ticks = 0; ticks < (duration); ++ticks) {                                            \
        controls;                                                                                  \
        tick();                                                                                    \
    }

static void start(enum outing_mode mode, uint8_t laps)
{
    outing.mode = mode;
    outing.laps = laps;
    referee_start(&referee);
}

static long ahead_of_player(int driver)
{
    return referee.distance[driver] - referee.distance[player];
}

static void grid(void)
{
    start(MODE_RACE, 1);
    for (int place = 0; place < CARS; ++place) {
        EXPECT(referee.distance[place] < 0 && referee.distance[place] >= -24 * 256);
        EXPECT(!place || referee.distance[place] < referee.distance[place - 1] - CAR_LENGTH);
        EXPECT((car_line[place] > MIDDLE_OF_ROAD) == !(place & 1));
        EXPECT(!(car_status[place] & STATUS_UNSEEN));
    }
    EXPECT(race_position == CARS && race_lap == 1);
}

static void lights(void)
{
    start(MODE_RACE, 1);
    uint8_t pole = car_progress[0], last = player_progress;
    for (uint8_t lamps = 1; lamps <= LIGHTS_GREEN; ++lamps) {
        EXPECT(car_progress[0] == pole && player_progress == last && !race_clock);
        DRIVE_UNTIL(race_lights == lamps, hold_keys(INPUT_THROTTLE));
    }
    DRIVE_UNTIL(race_lights == LIGHTS_GONE, hold_keys(INPUT_THROTTLE));
    EXPECT(race_clock >= 100 && race_clock <= 102 && car_speed[0] && player_speed);
}

static void flag(void)
{
    outing.rival_class = CLASS_NOVICE;
    outing.player = 0; /* on pole, with a clear road */
    start(MODE_RACE, 2);
    DRIVE_UNTIL(race_lap == 2, leave_to_autopilot());
    uint16_t first_lap = last_lap;
    EXPECT(best_lap == first_lap && lap_clock <= 2 && race_clock == first_lap + lap_clock);
    DRIVE_UNTIL(flag_is_out, leave_to_autopilot());
    EXPECT(race_lap == 2 && last_lap < first_lap && best_lap == last_lap);
    EXPECT(first_lap + last_lap ==
           (outing.crossed_middle[player] << 8 | outing.crossed_low[player]));
    long fell = referee.ticks;
    EXPECT(gap_ahead == NO_LAP_TIME && gap_behind != NO_LAP_TIME);
    DRIVE_UNTIL(outing.end == END_FINISHED, hold_keys(0));
    EXPECT(labs(referee.ticks - fell - 3 * TICKS_A_SECOND) <= 1 && race_position == 1);
}

#define GAP_TICKS A_MINUTE
static long history[GAP_TICKS][CARS];

/* Fields since `leader` was where `chaser` is now. */
static int true_gap(int leader, int chaser, int now)
{
    int then = now;
    while (then && history[then][leader] > history[now][chaser])
        --then;
    return 2 * (now - then);
}

static struct {
    int close, missing, near_enough;
} readings;

/* Counts the readings of gaps under two seconds, once the cars are off the grid. */
static void judge_gap(uint16_t shown, int leader, int chaser, int now)
{
    int truth = true_gap(leader, chaser, now);
    if (truth >= 100 || truth == 2 * now)
        return;
    ++readings.close;
    readings.missing += shown == NO_LAP_TIME;
    readings.near_enough += abs(shown - truth) <= 5;
}

static void gaps(void)
{
    outing.rival_class = CLASS_NOVICE;
    start(MODE_RACE, 3);
    for (int now = 0; now < GAP_TICKS; ++now) {
        DRIVE_FOR(1, leave_to_autopilot());
        memcpy(history[now], referee.distance, sizeof *history);
        judge_gap(gap_ahead, outing.order[race_position - 2], player, now);
        if (race_position != CARS)
            judge_gap(gap_behind, player, outing.order[race_position], now);
    }
    EXPECT(race_position < CARS - 3 && readings.close > GAP_TICKS);
    EXPECT(readings.missing < readings.close / 200);
    /* A reading is a moment old, so it trails a gap that is changing quickly. */
    EXPECT(readings.near_enough > readings.close * 0.95);
    DRIVE_FOR(A_MINUTE / 2, park());
    EXPECT(race_position == CARS && gap_behind == NO_LAP_TIME);
}

/* The player gives the field a start, and then catches it. */
static void long_gap(void)
{
    int readings_taken = 0;
    outing.rival_class = CLASS_NOVICE;
    start(MODE_RACE, 3);
    for (int now = 0; now < GAP_TICKS; ++now) {
        uint16_t before = gap_ahead;
        DRIVE_FOR(1, referee.ticks < 12 * TICKS_A_SECOND ? park() : leave_to_autopilot());
        memcpy(history[now], referee.distance, sizeof *history);
        if (gap_ahead < before && gap_ahead > 250) {
            ++readings_taken;
            EXPECT(abs(gap_ahead - true_gap(outing.order[CARS - 2], player, now)) <= 3);
        }
    }
    EXPECT(readings_taken >= 2);
}

static void practice(void)
{
    start(MODE_PRACTICE, 1);
    EXPECT(race_lights == LIGHTS_GONE && !race_lap && lap_clock == NO_LAP_TIME);
    DRIVE_UNTIL(race_lap == 1, leave_to_autopilot());
    EXPECT(last_lap == NO_LAP_TIME && best_lap == NO_LAP_TIME);
    DRIVE_UNTIL(race_lap == 4, leave_to_autopilot());
    EXPECT(!outing.end && fabs(best_lap - referee.best_lap[player]) <= 1);
    EXPECT(car_behind[player] == player && car_ahead[car_ahead[player]] == player);
    for (int driver = 0; driver < CARS; ++driver)
        EXPECT(driver == player || car_status[driver] & (STATUS_UNSEEN | STATUS_GUEST));
}

static void qualifying(void)
{
    outing.minutes = 3;
    start(MODE_QUALIFYING, 1);
    EXPECT(seconds_left == 180);
    DRIVE_UNTIL(!seconds_left, leave_to_autopilot());
    EXPECT(referee.ticks == 3 * A_MINUTE && !flag_is_out);
    uint8_t laps = outing.laps_done[player];
    DRIVE_UNTIL(outing.end == END_FINISHED, leave_to_autopilot());
    EXPECT(outing.laps_done[player] == laps + 1 ||
           referee.ticks * 2 - referee.crossed[player] >= best_lap);

    int quicker = 0;
    for (int driver = 0; driver < CARS; ++driver) {
        EXPECT(outing.laps_done[driver] >= 2);
        quicker += (outing.best_high[driver] << 8 | outing.best_low[driver]) <= best_lap;
    }
    EXPECT(race_position == quicker);
}

static void idle_qualifying(void)
{
    outing.minutes = 2;
    start(MODE_QUALIFYING, 1);
    DRIVE_UNTIL(outing.end == END_FINISHED, park());
    EXPECT(referee.ticks <= 2 * A_MINUTE + 4 * TICKS_A_SECOND);
    EXPECT(best_lap == NO_LAP_TIME && race_position == CARS);
}

static void back_over_the_line(void)
{
    DRIVE_UNTIL(player_segment > lap_segments - 12 && player_segment < lap_segments - 8,
                UNBREAKABLY(drive_backwards(MIDDLE_OF_ROAD)));
}

static void forwards_over_the_line(void)
{
    DRIVE_UNTIL(player_segment == 2, drive_forwards(MIDDLE_OF_ROAD));
}

static void shuttling(void)
{
    start(MODE_PRACTICE, 1);
    forwards_over_the_line();
    for (int times = 0; times < 3; ++times) {
        back_over_the_line();
        forwards_over_the_line();
        EXPECT(race_lap == 1 && last_lap == NO_LAP_TIME && lap_spoiled);
    }
    DRIVE_UNTIL(race_lap == 2, leave_to_autopilot());
    EXPECT(last_lap != NO_LAP_TIME && best_lap == NO_LAP_TIME && !lap_spoiled);
    DRIVE_UNTIL(race_lap == 3, leave_to_autopilot());
    EXPECT(best_lap == last_lap);
}

static void cutting(void)
{
    start(MODE_PRACTICE, 1);
    DRIVE_UNTIL(race_lap == 1, leave_to_autopilot());
    DRIVE_UNTIL(player_state & PLAYER_OFF_ROAD, drive_forwards(GRASS));
    DRIVE_UNTIL(race_lap == 2, leave_to_autopilot());
    EXPECT(last_lap != NO_LAP_TIME && best_lap == NO_LAP_TIME);
    EXPECT(outing.best_high[player] == 0xFF);
}

static void lap_backwards(void)
{
    start(MODE_RACE, 1);
    long lap = lap_segments * 256L;
    DRIVE_UNTIL(referee.distance[player] < -lap - lap / 4,
                UNBREAKABLY(drive_backwards(MIDDLE_OF_ROAD)));
    DRIVE_UNTIL(referee.distance[player] > 2000, drive_forwards(MIDDLE_OF_ROAD));
    EXPECT(!flag_is_out && !outing.laps_done[player] && race_position == CARS);
    DRIVE_UNTIL(outing.end == END_FINISHED, leave_to_autopilot());
    EXPECT(outing.laps_done[player] == 1 && race_position == CARS && best_lap == NO_LAP_TIME);
}

/* The player leads, and then backs over the line as the rest arrive to finish. */
static void reversing_at_the_finish(void)
{
    outing.rival_class = CLASS_NOVICE;
    outing.player = 0;
    start(MODE_RACE, 2);
    DRIVE_UNTIL(race_lap == 2, leave_to_autopilot());
    DRIVE_UNTIL(car_status[outing.order[4]] & STATUS_FINISHED, park());
    back_over_the_line();
    DRIVE_UNTIL(outing.end == END_FINISHED, drive_forwards(MIDDLE_OF_ROAD));
    EXPECT(outing.laps_done[player] == 2 && race_position == CARS);
}

static void lapped_many_times(void)
{
    start(MODE_RACE, 20);
    DRIVE_UNTIL(race_lap == 2, leave_to_autopilot());
    DRIVE_UNTIL(outing.laps_done[outing.order[0]] == 10, UNBREAKABLY(park_across()));
    DRIVE_UNTIL(outing.laps_done[outing.order[0]] == 19, UNBREAKABLY(drive_forwards(FAR_AWAY)));
    DRIVE_UNTIL(outing.laps_done[outing.order[0]] == 20, park());
    DRIVE_UNTIL(outing.end == END_FINISHED, drive_forwards(MIDDLE_OF_ROAD));
    EXPECT(race_position == CARS && outing.laps_done[player] < 10);
}

/* race_clock wraps after 21 minutes 50 seconds. */
static void past_the_clock(void)
{
    start(MODE_RACE, 1);
    DRIVE_FOR(23 * A_MINUTE, park());
    EXPECT(race_clock_high == 1 && lap_clock == NO_LAP_TIME);
    DRIVE_UNTIL(outing.end == END_FINISHED, leave_to_autopilot());
    EXPECT(outing.crossed_high[player] == 1 && last_lap == NO_LAP_TIME && best_lap == NO_LAP_TIME);
}

static void endless_practice(void)
{
    start(MODE_PRACTICE, 1);
    while (referee.crossings[player] < 300 && !failed) {
        int crossings = referee.crossings[player];
        double crossed = referee.crossed[player];
        DRIVE_UNTIL(referee.crossings[player] > crossings, leave_to_autopilot());
        EXPECT(!crossings || fabs(referee.crossed[player] - crossed - last_lap) <= 1.5);
    }
    EXPECT(race_lap == 255 && race_clock_high > 1);
}

/* From the back of a grid of Novices, who are slow away, the player catches the two cars in front:
 * driver 17 dead ahead, and driver 18 to the left. */
static void hit_from_the_grid(int rival, bool from_the_side)
{
    int player_before = 0, rival_before = 0, fraction = 0;
    outing.rival_class = CLASS_NOVICE;
    outing.aids = AID_ENGINE | AID_GEARS;
    start(MODE_RACE, 1);
    DRIVE_UNTIL(referee.touches, {
        player_before = player_speed;
        rival_before = car_speed[rival];
        fraction = car_speed_fraction[rival];
        drive_forwards(from_the_side && ahead_of_player(rival) < 200 ? 1000 : car_line[17]);
        input_keys = INPUT_THROTTLE;
    });
    if (car_speed_fraction[rival] != fraction) /* it accelerated in that same tick */
        rival_before += 2;
    if (from_the_side)
        EXPECT(labs(ahead_of_player(rival)) < CAR_LENGTH && car_speed[rival] < rival_before);
    else
        EXPECT(car_ahead[player] == rival && car_speed[rival] > rival_before + 1);
    DRIVE_FOR(1, hold_keys(0));
    EXPECT(player_speed < player_before && player_state & PLAYER_THUMP);
}

static void ramming(void)
{
    hit_from_the_grid(17, false);
}

static void barging(void)
{
    hit_from_the_grid(18, true);
}

static void slipstream(void)
{
    start(MODE_RACE, 1);
    DRIVE_UNTIL(player_tow > 40, leave_to_autopilot());
    EXPECT(ahead_of_player(car_ahead[player]) < 4 * 256);
    DRIVE_FOR(10 * TICKS_A_SECOND, park());
    EXPECT(!player_tow);
}

/* Its owner holds it to a slow speed on one line, from the middle of the grid. */
static void guest(void)
{
    enum {
        GUEST = 6,
        SPEED = 20
    };
    start(MODE_RACE, 3);
    uint8_t line = car_line[GUEST];
    car_status[GUEST] |= STATUS_GUEST;
    int seen = 0;
    DRIVE_UNTIL(outing.laps_done[GUEST] == 1, {
        car_speed[GUEST] += referee.ticks && car_speed[GUEST] < SPEED;
        car_speed[GUEST] -= car_speed[GUEST] > SPEED;
        seen += !(car_status[GUEST] & STATUS_UNSEEN);
        leave_to_autopilot();
    });
    EXPECT(car_line[GUEST] == line && !car_steering[GUEST]);
    EXPECT(fabs(referee.distance[GUEST] / (double)referee.ticks - SPEED) < 1);
    EXPECT(seen > 100 && seen < referee.ticks / 2 && outing.order[CARS - 1] == GUEST);
}

static void drive_to_flag(void *results)
{
    (void)results;
    simulation_start();
    autopilot_on = outing.mode != MODE_DEMO;
    while (!flag_is_out)
        simulation_tick();
}

static void demonstration(void)
{
    simulation_run(drive_to_flag, &referee, sizeof referee);
    struct outing raced = outing;
    outing.mode = raced.mode = MODE_DEMO;
    simulation_run(drive_to_flag, &referee, sizeof referee);
    EXPECT(raced.laps_done[raced.player] == 3 && !memcmp(&raced, &outing, sizeof outing));
    start(MODE_DEMO, 1);
}

static const struct test {
    const char *name;
    void (*body)(void);
} tests[] = {
    {"the grid is staggered, within 24 segments of the line", grid},
    {"nothing moves until the green light", lights},
    {"laps are timed, and the flag ends the race", flag},
    {"short gaps are within 0.1 s of the truth, and show straight after a pass", gaps},
    {"a long gap is timed truly", long_gap},
    {"practice is alone, and timed from the line", practice},
    {"qualifying runs out, and ranks by best lap", qualifying},
    {"qualifying ends for a player who never moves", idle_qualifying},
    {"shuttling over the line gains no lap and no record", shuttling},
    {"a lap over the grass is no record", cutting},
    {"a lap backwards must be made good", lap_backwards},
    {"reversing among finishers leaves the order right", reversing_at_the_finish},
    {"a player lapped many times, across the road and at the barrier, is last", lapped_many_times},
    {"a race longer than the clock's range has the right times", past_the_clock},
    {"300 laps of practice are all timed", endless_practice},
    {"ramming slows the player and pushes the rival", ramming},
    {"barging slows both cars", barging},
    {"a car close ahead gives a tow", slipstream},
    {"a guest keeps its own speed and line, and is timed, seen and passed", guest},
    {"the demonstration is the race that the autopilot would drive", demonstration},
};

struct trial {
    const struct test *test;
    bool failed;
};

static void run_trial(void *results)
{
    struct trial *trial = results;
    test_name = trial->test->name;
    trial->test->body();
    referee_finish(&referee);
    trial->failed = failed || !check(test_name, !*referee.fault, "%s", referee.fault);
}

int main(void)
{
    bool any_failed = false;
    simulation_load(CIRCUIT);
    for (size_t index = 0; index < sizeof tests / sizeof *tests; ++index) {
        struct trial trial = {.test = &tests[index]};
        simulation_describe(MODE_RACE, 1985);
        simulation_run(run_trial, &trial, sizeof trial);
        any_failed |= trial.failed;
    }
    return any_failed;
}
