/* The car's figures and behaviour, measured from its controls and from where it goes. */
#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "race/traffic/proximity.h"
#include "rig.h"
#include "setup.h"

#define MPH             0.44704 /* m/s */
#define GRAVITY         9.81
#define NO_STEERING_AID (AID_ENGINE | AID_GEARS)
#define PATIENCE        3000 /* ticks */

/* The last tick's move over a straight road, in m/s and in radians clockwise from the road. */
static double speed;
static double course;
static uint8_t seen; /* every flag of player_state since `start` */

/* Moves are averaged over this many ticks, since a place is known only to a whole step. */
#define SPAN 4
static double along[SPAN], across[SPAN];
static unsigned ticks;
static bool endless_tarmac;
static uint8_t damage_at_start;

static void start(uint8_t aids, uint8_t front_wing, uint8_t rear_wing)
{
    rig_start(aids, front_wing, rear_wing);
    player_damage = damage_at_start;
    for (int i = 0; i < SPAN; i++)
        along[i] = across[i] = 0;
    speed = course = 0;
    seen = 0;
    ticks = 0;
}

static void start_on_road(uint8_t aids)
{
    rig_even_road(0, 0);
    endless_tarmac = false;
    start(aids, DEFAULT_WING, DEFAULT_WING);
}

static void start_on_skid_pad(uint8_t aids, uint8_t front_wing, uint8_t rear_wing)
{
    rig_even_road(0, 0);
    endless_tarmac = true;
    start(aids, front_wing, rear_wing);
}

static void tick(uint8_t keys)
{
    if (endless_tarmac)
        player_line = 128;
    long distance = rig_distance;
    int line = player_line;
    seen |= rig_tick(keys);
    along[ticks % SPAN] = (double)(rig_distance - distance) * PROGRESS_METRES;
    across[ticks % SPAN] = (line - player_line) * LINE_METRES;
    ticks++;

    double x = 0, y = 0;
    for (int i = 0; i < SPAN; i++) {
        x += along[i];
        y += across[i];
    }
    speed = hypot(x, y) / (SPAN * TICK_SECONDS);
    course = atan2(y, x);
}

static void hold(uint8_t keys, double seconds)
{
    for (long i = lround(seconds / TICK_SECONDS); i > 0; i--)
        tick(keys);
}

static void reach(double mph)
{
    for (int i = 0; i < PATIENCE && speed < mph * MPH; i++)
        tick(INPUT_THROTTLE);
}

static void press(uint8_t key)
{
    tick(key);
    hold(0, 0.2);
}

static double degrees(double radians)
{
    return remainder(radians, 2 * M_PI) * 180 / M_PI;
}

static double heading(void)
{
    return player_heading * 2 * M_PI / 65536;
}

/* How far the nose points to the right of the way the car is going. */
static double slide_degrees(void)
{
    return degrees(heading() - course);
}

static void figure(const char *name, double got, double least, double most)
{
    printf("# %s: %.2f\n", name, got);
    check_between(name, got, least, most);
}

static double top_mph(uint8_t wing, int8_t slope, uint8_t tow)
{
    rig_even_road(0, slope);
    outing.gearing = MAX_GEARING;
    start(ALL_AIDS, wing, wing);
    outing.gearing = MAX_GEARING / 2;
    player_tow = tow;
    hold(INPUT_THROTTLE, 80);
    return speed / MPH;
}

static double stopping_metres(uint8_t wing)
{
    start_on_skid_pad(ALL_AIDS, wing, wing);
    reach(105);
    while (speed > 100 * MPH)
        tick(0);
    long distance = rig_distance;
    hold(INPUT_BRAKE, 5);
    return (double)(rig_distance - distance) * PROGRESS_METRES;
}

static void test_straight_line(uint8_t wing)
{
    char name[80];

    start_on_skid_pad(ALL_AIDS, wing, wing);
    reach(60);
    snprintf(name, sizeof name, "0-60 mph in seconds, wings %d", wing);
    figure(name, (ticks - SPAN / 2) * TICK_SECONDS, 3.5, 4.5);
    snprintf(name, sizeof name, "100-0 mph in metres, wings %d", wing);
    figure(name, stopping_metres(wing), 40, 65);
}

static void test_top_speeds(void)
{
    double level = top_mph(DEFAULT_WING, 0, 0);

    figure("top mph with no wing", top_mph(0, 0, 0), 158, 167);
    figure("top mph with wings 20", level, 128, 142);
    figure("top mph with full wing", top_mph(MAX_WING, 0, 0), 108, 120);
    figure("mph lost up a 5% hill", level - top_mph(DEFAULT_WING, 51, 0), 5, 20);
    figure("mph gained down a 5% hill", top_mph(DEFAULT_WING, -51, 0) - level, 5, 20);
    figure("mph gained in a full tow", top_mph(DEFAULT_WING, 0, 80) - level, 8, 25);
    check_between("a steep descent in a tow stays within range", top_mph(0, -127, 80), 155, 167);
}

struct cornering {
    double most_g;
    double most_slide; /* degrees */
};

/* Holds a speed with the stick while winding on lock over 14 seconds. */
static struct cornering corner(uint8_t aids, uint8_t front_wing, uint8_t rear_wing, double mph)
{
    struct cornering result = {0, 0};

    start_on_skid_pad(aids, front_wing, rear_wing);
    reach(mph);
    for (int lock = 10; lock <= 127 && result.most_slide < 45; lock += 9) {
        double before = course;
        input_stick_x = (int8_t)lock;
        for (int i = 0; i < 25; i++) {
            input_stick_y = (int8_t)fmax(0, fmin(127, 60 + 40 * (mph * MPH - speed)));
            tick(0);
        }
        double turn = remainder(course - before, 2 * M_PI) / (25 * TICK_SECONDS);
        result.most_g = fmax(result.most_g, turn * speed / GRAVITY);
        result.most_slide = fmax(result.most_slide, slide_degrees());
    }
    return result;
}

static void test_cornering(void)
{
    figure("g at 50 mph with no wing", corner(NO_STEERING_AID, 0, 0, 50).most_g, 1.8, 2.2);
    figure("g at 100 mph with no wing", corner(NO_STEERING_AID, 0, 0, 100).most_g, 1.8, 2.2);
    struct cornering level = corner(NO_STEERING_AID, DEFAULT_WING, DEFAULT_WING, 100);
    figure("g at 100 mph with wings 20", level.most_g, 2.1, 2.45);
    figure("g at 100 mph with full wing", corner(NO_STEERING_AID, 40, 40, 100).most_g, 2.4, 2.9);
    check_between("equal wings hold full lock without a slide", level.most_slide, 0, 8);

    check_between("more front wing oversteers at speed",
                  corner(NO_STEERING_AID, 30, 10, 100).most_slide, 15, 180);
    check_between("but not in slow corners", corner(NO_STEERING_AID, 30, 10, 40).most_slide, 0, 12);
    struct cornering rear = corner(NO_STEERING_AID, 10, 30, 100);
    check("more rear wing understeers",
          rear.most_slide < level.most_slide && rear.most_g < level.most_g - 0.05,
          "%.2f g with a slide of %.1f degrees", rear.most_g, rear.most_slide);
    check_between("the steering aid keeps even the loosest wings from a spin",
                  corner(ALL_AIDS, MAX_WING, 0, 100).most_slide, 0, 20);
}

/* Full throttle and full lock in first gear, until the tail is out by 20 degrees. */
static void provoke_slide(uint8_t aids)
{
    start_on_skid_pad(aids & ~AID_GEARS, DEFAULT_WING, DEFAULT_WING);
    reach(35);
    for (int i = 0; i < 75 && slide_degrees() < 20; i++)
        tick(INPUT_THROTTLE | INPUT_RIGHT);
}

static double worst_slide(uint8_t keys, double seconds)
{
    double worst = 0;
    for (long i = lround(seconds / TICK_SECONDS); i > 0; i--) {
        tick(keys);
        if (speed > 3)
            worst = fmax(worst, fabs(slide_degrees()));
    }
    return worst;
}

static void test_slides(void)
{
    provoke_slide(NO_STEERING_AID);
    check("power brings the tail out", slide_degrees() >= 20 && seen & PLAYER_SKIDDING,
          "%.1f degrees", slide_degrees());
    check_between("keeping on spins the car", worst_slide(INPUT_THROTTLE | INPUT_RIGHT, 3), 80,
                  180);

    provoke_slide(NO_STEERING_AID);
    hold(INPUT_THROTTLE | INPUT_RIGHT, 0.2);
    double worst = fmax(worst_slide(INPUT_LEFT, 0.5), worst_slide(0, 1));
    check("opposite lock 200 ms late catches the slide",
          worst < 50 && fabs(slide_degrees()) < 3 && speed > 15 * MPH,
          "%.0f degrees at worst, %.0f at the end, at %.0f mph", worst, slide_degrees(),
          speed / MPH);

    provoke_slide(ALL_AIDS);
    check_between("the steering aid allows no power spin",
                  worst_slide(INPUT_THROTTLE | INPUT_RIGHT, 3), 0, 25);

    start_on_skid_pad(NO_STEERING_AID, DEFAULT_WING, DEFAULT_WING);
    reach(100);
    hold(INPUT_RIGHT, 1);
    hold(INPUT_BRAKE | INPUT_RIGHT, 0.6);
    check("braking dips the nose", player_pitch <= -6, "pitch %d", player_pitch);
    check_between("braking in a bend does not spin the car",
                  worst_slide(INPUT_BRAKE | INPUT_RIGHT, 1.2), 0, 30);
}

static void test_steering(void)
{
    start_on_skid_pad(NO_STEERING_AID, DEFAULT_WING, DEFAULT_WING);
    tick(INPUT_LEFT);
    int first = player_steering;
    hold(INPUT_LEFT, 0.2);
    int later = player_steering;
    hold(INPUT_LEFT, 0.3);
    check("a key winds the lock on",
          first < 0 && first > -32 && later < first && later > -100 && player_steering == -127,
          "%d, %d, %d", first, later, player_steering);
    hold(0, 0.4);
    check_equal("the wheel centres itself", player_steering, 0);

    double turned[3];
    for (int i = 0; i < 3; i++) {
        start_on_skid_pad(NO_STEERING_AID, DEFAULT_WING, DEFAULT_WING);
        reach(60);
        input_stick_x = (int8_t)(STICK_DEAD_ZONE + 25 * i);
        hold(0, 1.5);
        turned[i] = degrees(heading());
    }
    check("a stick at rest goes straight", turned[0] == 0, "%.2f degrees", turned[0]);
    check_between("twice the stick turns twice as much", turned[2] / turned[1], 1.85, 2.15);

    start_on_road(ALL_AIDS);
    input_stick_y = 68;
    hold(0, 2);
    double half = speed;
    start_on_road(ALL_AIDS);
    hold(INPUT_THROTTLE, 2);
    check_between("half the stick gives about half the drive", half / speed, 0.35, 0.6);

    for (int side = 0; side < 2; side++) {
        start_on_road(ALL_AIDS);
        reach(80);
        hold(INPUT_THROTTLE | (side ? INPUT_RIGHT : INPUT_LEFT), 6);
        check(side ? "the aid leads a held right key to the edge, not the grass"
                   : "the aid leads a held left key to the edge, not the grass",
              !(seen & PLAYER_ON_GRASS) && (side ? player_line < 60 : player_line > 195), "line %d",
              player_line);
    }
    rig_even_road(3, 0);
    start(ALL_AIDS, DEFAULT_WING, DEFAULT_WING);
    hold(INPUT_THROTTLE, 10);
    check("the aid does not take a bend by itself", seen & PLAYER_OFF_ROAD, "line %d", player_line);
}

static void test_engine(void)
{
    start_on_road(0);
    hold(INPUT_THROTTLE, 1);
    check("with no aids the car starts dead, in neutral",
          !player_revs && player_gear == GEAR_NEUTRAL, "revs %d, gear %d", player_revs,
          player_gear);
    hold(INPUT_STARTER, 1);
    check("the starter cranks, and the engine idles",
          seen & PLAYER_CRANKING && abs(player_revs - IDLE_REVS) < 8, "revs %d", player_revs);
    hold(INPUT_THROTTLE, 2);
    check("in neutral it revs and stays put",
          player_revs > 200 && player_revs <= MAX_REVS && !rig_distance, "revs %d", player_revs);
    hold(0, 2);
    press(INPUT_GEAR_UP);
    hold(0, 0.5);
    check_equal("a gear with no clutch or throttle stalls it", player_revs, 0);
    hold(INPUT_STARTER, 1);
    check_equal("it will not start in gear", player_revs, 0);
    hold(INPUT_STARTER | INPUT_CLUTCH, 1);
    hold(INPUT_THROTTLE | INPUT_CLUTCH, 1);
    check("the clutch frees it", player_revs > 200 && !rig_distance, "revs %d", player_revs);
    hold(INPUT_THROTTLE, 8);
    check_between("first gear runs to the limiter, in mph", speed / MPH, 54, 60);

    int revs = player_revs;
    hold(INPUT_THROTTLE | INPUT_GEAR_UP, 0.4);
    check("a held key changes one gear, and the revs drop",
          player_gear == GEAR_FIRST + 1 && player_revs < revs - 30, "gear %d, revs %d", player_gear,
          player_revs);
    for (int i = 0; i < 6; i++)
        press(INPUT_GEAR_UP);
    check_equal("there are five gears", player_gear, GEAR_FIRST + 4);
    for (int i = 0; i < 8; i++)
        press(INPUT_GEAR_DOWN);
    check_equal("reverse is refused at speed", player_gear, GEAR_NEUTRAL);
    press(INPUT_GEAR_UP);
    hold(INPUT_BRAKE, 3);
    check("stopping in gear stalls it", !player_revs && speed == 0, "revs %d", player_revs);

    rig_even_road(0, -100);
    start(0, DEFAULT_WING, DEFAULT_WING);
    hold(0, 10);
    press(INPUT_GEAR_UP);
    check("rolling downhill bump-starts it", player_revs > 0, "%.1f mph", speed / MPH);

    start_on_road(AID_GEARS);
    hold(INPUT_STARTER, 1);
    hold(INPUT_THROTTLE, 30);
    check_equal("automatic gears go up by themselves", player_gear, GEAR_TOP);
    hold(INPUT_BRAKE, 6);
    check("and down, to neutral after a stall", !player_revs && player_gear == GEAR_NEUTRAL,
          "revs %d, gear %d", player_revs, player_gear);

    start_on_road(ALL_AIDS);
    hold(INPUT_THROTTLE, 3);
    hold(INPUT_BRAKE, 3);
    check("the aided engine never stalls", player_revs >= IDLE_REVS, "revs %d", player_revs);
    press(INPUT_GEAR_DOWN);
    press(INPUT_GEAR_DOWN);
    hold(INPUT_THROTTLE, 6);
    check("reverse backs over the line",
          rig_distance < -1000 && player_segment > 200 && !car_speed[player] &&
              !(seen & PLAYER_WRONG_WAY),
          "%ld steps", rig_distance);

    hold(INPUT_THROTTLE | INPUT_LEFT, 0.6);
    check_equal("the steering aid leaves reversing alone", player_steering, -127);

    start_on_road(ALL_AIDS);
    player_held = 1;
    hold(INPUT_THROTTLE, 2);
    check("a held car revs and stays put",
          player_revs > 200 && !rig_distance && player_gear == GEAR_FIRST, "revs %d", player_revs);

    rig_even_road(0, 100);
    start(ALL_AIDS, DEFAULT_WING, DEFAULT_WING);
    hold(0, 5);
    check_equal("automatic gears hold the car on a hill", rig_distance, 0);
}

static bool launch_skids(uint8_t aids, double seconds_of_revs)
{
    start_on_road(aids);
    hold(INPUT_THROTTLE | INPUT_CLUTCH, seconds_of_revs);
    hold(INPUT_THROTTLE, 2);
    return seen & PLAYER_SKIDDING;
}

static void test_wheelspin(void)
{
    check("dropping the clutch at high revs spins the wheels", launch_skids(NO_STEERING_AID, 1),
          "no skid");
    check("they grip again once under way", !(player_state & PLAYER_SKIDDING), "still skidding");
    check("pulling away from idle does not", !launch_skids(NO_STEERING_AID, 0), "a skid");
    check("nor does any start with the steering aid", !launch_skids(ALL_AIDS, 1), "a skid");
}

static double mph_after_coasting(uint8_t keys)
{
    start_on_road(AID_ENGINE);
    reach(50);
    hold(keys, 3);
    return speed / MPH;
}

static void test_engine_braking(void)
{
    check_between("the engine brakes the car, in mph over 3 s",
                  mph_after_coasting(INPUT_CLUTCH) - mph_after_coasting(0), 3, 10);
}

static void test_grass_and_barrier(void)
{
    start_on_road(NO_STEERING_AID);
    player_line = -100;
    hold(INPUT_THROTTLE, 1);
    check("full throttle spins the wheels on grass", seen & PLAYER_SKIDDING, "no skid");
    start_on_road(ALL_AIDS);
    for (int i = 0; i < PATIENCE; i++) {
        player_line = -100;
        player_heading = 0;
        tick(INPUT_THROTTLE);
    }
    figure("top mph on grass", speed / MPH, 30, 60);

    start_on_road(NO_STEERING_AID);
    reach(80);
    hold(INPUT_THROTTLE | INPUT_LEFT, 0.4);
    for (int i = 0; i < PATIENCE && !(seen & PLAYER_ON_GRASS); i++)
        tick(INPUT_THROTTLE);
    check("the verge jolts the car", player_state & PLAYER_THUMP && player_pitch >= 6,
          "state %02X, pitch %d", player_state, player_pitch);
    for (int i = 0; i < PATIENCE && !(seen & PLAYER_CRASHED); i++)
        tick(INPUT_THROTTLE);
    check_between("the barrier stops it", player_line - 128, BARRIER_OFFSET - 30, BARRIER_OFFSET);
    long distance = rig_distance;
    unsigned crashed_at = ticks;
    for (int i = 0; i < PATIENCE && player_state & PLAYER_CRASHED; i++)
        tick(0);
    check_between("that costs seconds", (ticks - crashed_at) * TICK_SECONDS, 2, 4);
    check("it is put back beside the road, no further on",
          rig_distance == distance && player_line >= 295 && player_line < 320 && !player_heading,
          "line %d, heading %u", player_line, player_heading);

    start_on_road(ALL_AIDS);
    player_line = 300;
    hold(INPUT_THROTTLE | INPUT_RIGHT, 3);
    check("and drives back on", !(player_state & PLAYER_ON_GRASS), "line %d", player_line);

    start_on_road(ALL_AIDS);
    player_heading = 0x8000;
    hold(INPUT_THROTTLE, 3);
    check("the wrong way is flagged", player_state & PLAYER_WRONG_WAY && rig_distance < 0,
          "%ld steps", rig_distance);
}

/* Driving straight on from a bend must leave it along the tangent. */
static void test_bend_geometry(int8_t bend, int line)
{
    char name[80];
    double radius = SEGMENT_METRES / (bend * 2 * M_PI / 256);
    double from_centre = radius + (line - 128) * LINE_METRES;

    start_on_road(NO_STEERING_AID);
    player_line = (int16_t)line;
    hold(INPUT_THROTTLE, 2);
    double straight = (double)rig_distance * PROGRESS_METRES;

    rig_even_road(bend, 0);
    start(NO_STEERING_AID, DEFAULT_WING, DEFAULT_WING);
    player_line = (int16_t)line;
    hold(INPUT_THROTTLE, 2);
    double angle = (double)rig_distance * PROGRESS_METRES / radius;
    double out = radius + (player_line - 128) * LINE_METRES;
    snprintf(name, sizeof name, "straight on from line %d of a %.0f m bend is straight", line,
             fabs(radius));
    check_between(name, hypot(out * sin(angle) - straight, out * cos(angle) - from_centre), 0, 0.8);
}

static void test_contact(void)
{
    start_on_road(ALL_AIDS);
    reach(100);
    player_bump(40);
    tick(0);
    check("a bump sets the speed, with a thump",
          abs(car_speed[player] - 40) <= 1 && player_state & PLAYER_THUMP, "%d", car_speed[player]);
    player_shove(4);
    hold(0, 0.2);
    check_between("a shove moves the car across", player_line, 132, 150);
}

static void test_autopilot(void)
{
    start_on_road(0);
    autopilot_on = 1;
    car_ahead[player] = car_behind[player] = 1;
    car_ahead[1] = car_behind[1] = player;
    car_segment_low[1] = 100;
    car_line[1] = 128;
    car_gap[1] = 255;
    int nearest = 255;
    for (int i = 0; i < PATIENCE && player_segment < 110; i++) {
        tick(0);
        if (player_segment == 99 || player_segment == 100)
            nearest = (int)fmin(nearest, abs(player_line - 128));
    }
    check_between("the autopilot goes round a stopped car", nearest, CAR_WIDTH, 100);

    start_on_road(0);
    player_heading = 0x7000;
    player_gear = GEAR_REVERSE;
    autopilot_on = 1;
    hold(0, 20);
    check("the autopilot recovers from a spin",
          rig_distance > 10000 && !(player_state & PLAYER_ON_GRASS), "%ld steps, line %d",
          rig_distance, player_line);
    autopilot_on = 0;
    double before = speed;
    hold(0, 1);
    check("the autopilot lets go of the controls", speed < before, "%.1f m/s", speed);
}

/* The page's figures against the car's, for every gearing and a spread of wings. */
static void test_setup_page(void)
{
    double worst_mph = 0, worst_g = 0;
    for (outing.gearing = 0; outing.gearing <= MAX_GEARING; outing.gearing++) {
        for (int wings = 0; wings < 9; wings++) {
            rig_even_road(0, 0);
            start(ALL_AIDS, wings / 3 * DEFAULT_WING, wings % 3 * DEFAULT_WING);
            hold(INPUT_THROTTLE, 80);
            worst_mph = fmax(worst_mph, fabs(speed / MPH - setup_top_speed()));
        }
    }
    outing.gearing = MAX_GEARING / 2;
    for (outing.weather = 0; outing.weather < WEATHERS; outing.weather++) {
        for (uint8_t wing = 0; wing <= MAX_WING; wing += DEFAULT_WING) {
            double g = corner(NO_STEERING_AID, wing, wing, 100).most_g;
            worst_g = fmax(worst_g, fabs(g - setup_grip() / 10.0));
        }
    }
    outing.weather = WEATHER_DRY;
    figure("most error of the set-up page's top speed, in mph", worst_mph, 0, 4);
    figure("most error of the set-up page's grip, in g", worst_g, 0, 0.15);
}

static void test_gearing(void)
{
    static const char *const names[] = {"0-60 mph with the shortest gearing",
                                        "0-60 mph with the longest gearing"};
    for (int longest = 0; longest < 2; longest++) {
        outing.gearing = longest ? MAX_GEARING : 0;
        start_on_skid_pad(ALL_AIDS, DEFAULT_WING, DEFAULT_WING);
        reach(60);
        figure(names[longest], (ticks - SPAN / 2) * TICK_SECONDS, longest ? 4.3 : 3.3,
               longest ? 5.5 : 3.9);
    }
    outing.gearing = MAX_GEARING / 2;
}

static void test_rain(void)
{
    outing.weather = WEATHER_WET;
    figure("g at 50 mph in the wet", corner(NO_STEERING_AID, DEFAULT_WING, DEFAULT_WING, 50).most_g,
           1.4, 1.7);
    figure("100-0 mph in metres in the wet", stopping_metres(DEFAULT_WING), 60, 72);
    outing.gearing = 0;
    start_on_skid_pad(NO_STEERING_AID, 0, 0);
    reach(55);
    check("a short first gear spins the wheels in the wet", seen & PLAYER_SKIDDING, "no skid");
    start_on_skid_pad(ALL_AIDS, 0, 0);
    reach(55);
    check("but not with the steering aid", !(seen & PLAYER_SKIDDING), "a skid");
    outing.gearing = MAX_GEARING / 2;
    outing.weather = WEATHER_DRY;
}

/* The damage from meeting the barrier at this speed. */
static int crash_at(double mph, enum rival_class rival_class)
{
    outing.rival_class = rival_class;
    outing.gearing = MAX_GEARING;
    start_on_skid_pad(ALL_AIDS, 0, 0);
    reach(mph);
    endless_tarmac = false;
    player_line = 128 + BARRIER_OFFSET;
    tick(0);
    outing.rival_class = CLASS_NOVICE;
    outing.gearing = MAX_GEARING / 2;
    return player_damage;
}

static void test_damage(void)
{
    check_equal("a light touch of the barrier is free, even for an Ace", crash_at(15, CLASS_ACE),
                0);
    bool graded = crash_at(50, CLASS_NOVICE) > 0;
    for (int rung = CLASS_AMATEUR; rung < CLASSES; rung++)
        graded &= crash_at(50, rung) > crash_at(50, rung - 1);
    check("a harder one does more damage in each class than in the last", graded, "it does not");
    check_between("a Novice survives the barrier at 100 mph", crash_at(100, CLASS_NOVICE),
                  WRECKED / 3, 2 * WRECKED / 3);
    check_equal("an Ace does not", crash_at(100, CLASS_ACE), WRECKED);
    check_equal("nor does a Novice at 155 mph", crash_at(155, CLASS_NOVICE), WRECKED);
    long distance = rig_distance;
    hold(INPUT_THROTTLE, 10);
    check("a wreck stays at the barrier", rig_distance == distance && player_state & PLAYER_CRASHED,
          "it moved %ld steps", rig_distance - distance);

    start_on_road(ALL_AIDS);
    reach(100);
    player_damage = WRECKED;
    hold(INPUT_THROTTLE, 1);
    double sliding = speed / MPH;
    hold(INPUT_THROTTLE, 4);
    check("a wreck on the road slides to a stop", sliding > 40 && speed == 0 && !player_revs,
          "%.0f mph, then %.0f", sliding, speed / MPH);

    double sound_mph = top_mph(DEFAULT_WING, 0, 0),
           sound_g = corner(NO_STEERING_AID, DEFAULT_WING, DEFAULT_WING, 50).most_g;
    damage_at_start = WRECKED / 2;
    figure("mph lost to half damage", sound_mph - top_mph(DEFAULT_WING, 0, 0), 8, 20);
    figure("g lost to half damage",
           sound_g - corner(NO_STEERING_AID, DEFAULT_WING, DEFAULT_WING, 50).most_g, 0.1, 0.25);
    damage_at_start = 0;
}

int main(void)
{
    outing.gearing = MAX_GEARING / 2;
    for (uint8_t wing = 0; wing <= MAX_WING; wing += DEFAULT_WING)
        test_straight_line(wing);
    test_top_speeds();
    test_cornering();
    test_slides();
    test_steering();
    test_engine();
    test_wheelspin();
    test_engine_braking();
    test_grass_and_barrier();
    test_bend_geometry(16, 10);
    test_bend_geometry(-16, 245);
    test_bend_geometry(2, 128);
    test_contact();
    test_autopilot();
    test_setup_page();
    test_gearing();
    test_rain();
    test_damage();
    return check_status();
}
