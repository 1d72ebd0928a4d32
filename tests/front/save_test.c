/* The save file's rules, against a drive that fails in every way we know of. */
#include <stddef.h>
#include <string.h>

#include "check.h"
#include "front/save/save.h"
#include "front/save/shelf.h"
#include "front/season/laps.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/storage/set_up.h"
#include "front/storage/state.h"
#include "rig.h"

#define VERSION_OFFSET 4

static uint8_t reboot(void)
{
    return switch_on(6, 100, 1);
}

static void start_afresh(void)
{
    insert_blank_disc();
    reboot();
}

/* Changes bytes in every sector that a save usually writes. */
static void play(uint8_t mark)
{
    SETTINGS.laps = mark;
    memset(SEASON.points, mark, CARS);
    memset(SEASON.names, mark, sizeof SEASON.names);
    for (int i = 0; i < cards.count; i++)
        LOGBOOKS[i].record = 1000 - mark;
}

static void save_times(int times)
{
    for (int i = 1; i <= times; i++) {
        play((uint8_t)i);
        store();
    }
}

static bool state_is(const struct state *expected)
{
    return !memcmp(&kept.state, expected, sizeof *expected);
}

static void test_round_trip(void)
{
    insert_blank_disc();
    check("a blank save gives the defaults",
          reboot() == DISC_OK && !memcmp(&SETTINGS, &default_settings, sizeof SETTINGS) &&
              LOGBOOKS[5].record == NO_LAP_TIME && LOGBOOKS[5].set_ups[0] == USUAL_SET_UP &&
              !save_is_due(),
          "it does not");
    play(7);
    struct state played = kept.state;
    check("a change makes a save due", save_is_due(), "it does not");
    check("what is saved comes back",
          store() == DISC_OK && !save_is_due() && reboot() == DISC_OK && state_is(&played),
          "it differs");

    struct drive before = drive;
    save_times(1);
    check("the next save leaves the first slot alone", !memcmp(before.save, drive.save, SLOT_SIZE),
          "it changed");

    SETTINGS.volume = 1;
    store();
    SETTINGS.volume = 2;
    drive.bytes_written = 0;
    store();
    check_equal("a change of settings writes one sector", drive.bytes_written, SECTOR_SIZE);

    start_afresh();
    store();
    newest->header.count = 65500;
    slot_seal(newest);
    memcpy(drive.save, newest, SLOT_SIZE);
    int failures = reboot() != DISC_OK;
    for (int i = 0; i < 100; i++) {
        SEASON.fastest_lap = (uint16_t)i;
        failures += store() != DISC_OK || reboot() != DISC_OK || SEASON.fastest_lap != i;
    }
    check_equal("the newest slot is found as the count wraps", failures, 0);
}

/* The offsets that docs/saves.md gives, so that a change of layout cannot pass unseen. */
static void test_format(void)
{
#define AT(member) offsetof(struct slot, member)
    static const size_t offsets[][2] = {{AT(crc), 9},
                                        {AT(settings), 13},
                                        {AT(settings.circuit), 20},
                                        {AT(settings.driver), 25},
                                        {AT(settings.keys), 33},
                                        {AT(settings.only_32k), 44},
                                        {AT(spare_settings), 45},
                                        {AT(season), 64},
                                        {AT(season.calendar), 72},
                                        {AT(season.order), 79},
                                        {AT(season.time), 159},
                                        {AT(season.set_ups), 359},
                                        {AT(spare_season), 419},
                                        {AT(shelf), 448},
                                        {AT(shelf[0].logbook.holder), 458},
                                        {AT(shelf[0].logbook.ghost), 470},
                                        {AT(champion), 1322},
                                        {AT(spare), 1502},
                                        {sizeof(struct slot), 1536},
                                        {offsetof(struct ghost_place, layout), 500},
                                        {offsetof(struct ghost_place, crc), 510}};
    int wrong = 0;

    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++)
        wrong += offsets[i][0] != offsets[i][1];
    check_equal("the format is the documented one", wrong, 0);

    start_afresh();
    store();
    newest->spare_settings[0] = 7;
    slot_seal(newest);
    memcpy(drive.save, newest, SLOT_SIZE);
    save_times(2);
    check_equal("what a later game puts in the spare bytes is kept", newest->spare_settings[0], 7);
}

static void test_power_cuts(bool tears)
{
    int wrong = 0, unmended = 0;

    for (int earlier_saves = 0; earlier_saves < 3; earlier_saves++) {
        for (int cut = 0; cut <= SLOT_SIZE; cut += cut < 3 * SECTOR_SIZE ? 1 : 16) {
            start_afresh();
            save_times(earlier_saves);
            struct state old = kept.state;
            play(99);
            struct state new = kept.state;
            drive.tears = tears;
            drive.bytes_until_cut = cut;
            store();
            reboot();
            wrong += !(state_is(&new) || (cut < SLOT_SIZE && state_is(&old)));
            play(99);
            unmended += store() != DISC_OK || reboot() != DISC_OK || !state_is(&new);
        }
    }
    check(tears ? "a cut that ruins a sector leaves the old state or the new"
                : "a cut at any byte leaves the old state or the new",
          !wrong && !unmended, "%d wrong, %d not mended by the next save", wrong, unmended);
}

static void test_damage(void)
{
    int wrong = 0;

    for (int byte = 0; byte < SLOT_SIZE; byte++) {
        start_afresh();
        save_times(2);
        drive.save[SLOT_SIZE + byte] ^= 2; /* a higher version would be a newer game's */
        wrong += reboot() != DISC_DAMAGED || SETTINGS.laps != 1;
    }
    check_equal("damage to any byte of a slot falls back to the other", wrong, 0);

    drive.save[100] ^= 1;
    check("with both slots damaged the game starts anew, and saves",
          reboot() == DISC_DAMAGED && SETTINGS.laps == default_settings.laps && store() == DISC_OK,
          "it does not");
}

static void check_refused(const char *name, uint8_t expected)
{
    struct drive before = drive;

    play(50);
    struct state played = kept.state;
    uint8_t error = store();
    check(name,
          error == expected && !memcmp(before.save, drive.save, SAVE_LENGTH) && state_is(&played),
          "error %d, or something changed", error);
}

static void test_refusals(void)
{
    start_afresh();
    save_times(3);
    struct drive mine = drive;

    drive.save[VERSION_OFFSET] = SAVE_VERSION + 1;
    check_equal("a newer version's slot is noticed", reboot(), DISC_NEWER);
    check_refused("a newer version's save is not overwritten", DISC_NEWER);

    drive = mine;
    drive.save_length++;
    reboot();
    check_refused("nor is a longer file", DISC_NEWER);
    drive.save_length = SLOT_SIZE;
    check_refused("a short file is not extended", DISC_NOT_FOUND);

    start_afresh();
    save_times(3);
    struct drive theirs = drive;
    drive = mine;
    reboot();
    drive = theirs;
    check_refused("another player's disc is not overwritten", DISC_SWAPPED);
    insert_blank_disc();
    check_refused("a fresh disc is not taken for ours", DISC_SWAPPED);
    drive = mine;
    drive.ignores_writes = true;
    check_refused("a write that silently does nothing is noticed", DISC_NOT_WRITTEN);
    drive = mine;
    check("the retry saves", store() == DISC_OK && reboot() == DISC_OK && SETTINGS.laps == 50,
          "it does not");

    start_afresh();
    drive = theirs;
    check_refused("a game begun on a fresh disc overwrites no save", DISC_SWAPPED);
}

static void test_logbooks(void)
{
    start_afresh();
    LOGBOOKS[1].record = 2345;
    LOGBOOKS[1].set_ups[WEATHER_WET] = 7;
    SETTINGS.circuit = 5;
    store();
    struct layout calendar = *cards_calendar();

    switch_on(6, 105, -1);
    check("a record follows its layout to another place",
          LOGBOOKS[4].record == 2345 && LOGBOOKS[4].set_ups[WEATHER_WET] == 7 &&
              LOGBOOKS[1].record == NO_LAP_TIME,
          "it does not");
    check("a new order is a new calendar", !layout_matches(&calendar, cards_calendar()),
          "it is the same");

    reboot();
    set_layout(1, (struct layout){101, 2});
    switch_on_again();
    check("a layout that agrees in only 16 bits has its own record and calendar",
          LOGBOOKS[1].record == NO_LAP_TIME && !layout_matches(&calendar, cards_calendar()),
          "it is taken for the other");
    LOGBOOKS[1].record = 1000;
    store();
    reboot();
    check_equal("and sets no record for the other", LOGBOOKS[1].record, 2345);

    switch_on(2, 101, 0);
    check_equal("the chosen circuit is one that is on the disc", SETTINGS.circuit, 0);
    LOGBOOKS[1].record = 2000;
    store();
    reboot();
    check_equal("a layout that is on the disc twice keeps the better record", LOGBOOKS[1].record,
                2000);
}

static void switch_on_with_our_circuits(void)
{
    switch_on(OUR_CIRCUITS, 0, 0);
    for (int i = 0; i < OUR_CIRCUITS; i++)
        set_layout(i, our_layouts[i]);
    switch_on_again();
}

/* As the practice engine leaves a record lap. */
static void practise(uint8_t circuit, uint16_t lap)
{
    cards_choose(circuit);
    outing =
        (struct outing){.mode = MODE_PRACTICE, .best_low = {lap & 0xFF}, .best_high = {lap >> 8}};
    memset(&ghost_place, lap, sizeof ghost_place);
    ghost_place.ghost.lap_time[0] = outing.best_low[0];
    ghost_place.ghost.lap_time[1] = outing.best_high[0];
    take_best_lap(&SETTINGS.driver);
}

/* Whether the circuit's record is this lap, and loads its ghost. */
static bool has_ghost(uint8_t circuit, uint16_t lap)
{
    cards_choose(circuit);
    outing.weather = WEATHER_DRY;
    return ghost_load() == DISC_OK && logbook->record == lap &&
           card_number(ghost_place.ghost.lap_time) == lap &&
           ghost_place.ghost.line[GHOST_SAMPLES - 1] == (lap & 0xFF);
}

/* A disc of one finished circuit and one that is edited and driven again and again. */
static void test_drafts(void)
{
    int unasked = 0, wrong = 0, asked = 0;

    insert_blank_disc();
    switch_on_with_our_circuits();
    for (uint8_t i = 0; i < OUR_CIRCUITS; i++) {
        practise(i, 3000 + i);
        store();
    }
    switch_on(1, 999, 0);
    practise(0, 2500);
    store();
    for (int draft = 1; draft <= 100; draft++) {
        switch_on(2, 999, draft);
        practise(1, (uint16_t)(1000 + draft));
        struct drive before = drive;
        if (store() == DISC_CROWDED) {
            unasked += memcmp(before.save, drive.save, SAVE_LENGTH) != 0;
            wrong += loss.record != 1000 + ++asked || save_store(1) != DISC_OK;
        }
    }
    check("a full save names the oldest draft's record before it drops it",
          asked == 100 - (SHELF_SIZE - OUR_CIRCUITS - 1) && !unasked && !wrong,
          "asked %d times, %d wrongly", asked, wrong);
    switch_on(2, 999, 100);
    wrong = !has_ghost(0, 2500) + !has_ghost(1, 1100);
    switch_on_with_our_circuits();
    for (uint8_t i = 0; i < OUR_CIRCUITS; i++)
        wrong += !has_ghost(i, 3000 + i);
    check_equal("100 drafts cost no record or ghost of a circuit that ships or is on the disc",
                wrong, 0);
}

static void win_title(const char *name, int rival_class)
{
    name_pack(&kept.state.champion.name, name);
    kept.state.champion.classes = (uint8_t)(1 << rival_class);
}

static void test_titles(void)
{
    const struct champion *list;

    start_afresh();
    win_title("ANN", CLASS_NOVICE);
    store();
    win_title("BO", CLASS_NOVICE);
    store();
    reboot();
    win_title("ANN", CLASS_ACE);
    check("titles are kept by player and class, saved yet or not",
          save_champions(&list) == 2 && !strcmp(name_text(&list[0].name), "ANN") &&
              list[0].classes == 9 && list[1].classes == 1,
          "they are not");
    uint8_t error = store();
    for (char name[] = "A"; !error; name[0]++) {
        win_title(name, CLASS_AMATEUR);
        error = store();
    }
    check("a full list names the champion who would go",
          error == DISC_CROWDED && !loss.record && !strcmp(name_text(&loss.name), "BO"), "error %d",
          error);
}

static void test_ghosts(void)
{
    start_afresh();
    practise(2, 3000);
    drive.ignores_writes = true;
    store();
    drive.ignores_writes = false;
    store();
    reboot();
    check("a ghost that a protected disc refused is saved by the next try", has_ghost(2, 3000),
          "it is not");

    outing.weather = WEATHER_WET;
    ghost_load();
    check_equal("there is no ghost in the rain", card_number(ghost_place.ghost.lap_time),
                NO_LAP_TIME);

    reboot();
    cards_choose(2);
    outing.weather = WEATHER_DRY;
    drive.ghosts[100] ^= 1;
    check("a damaged ghost is reported, and not used",
          ghost_load() == DISC_DAMAGED && card_number(ghost_place.ghost.lap_time) == NO_LAP_TIME,
          "it is not");
    memset(drive.ghosts, 0, sizeof drive.ghosts);
    check("a save without its ghosts has none, and no fault",
          ghost_load() == DISC_OK && card_number(ghost_place.ghost.lap_time) == NO_LAP_TIME,
          "it has");
}

static void test_ghost_power_cuts(void)
{
    int wrong = 0;

    for (int cut = 0; cut <= GHOST_PLACE_SIZE + SLOT_SIZE; cut += 7) {
        start_afresh();
        practise(0, 3000);
        store();
        practise(0, 2900);
        drive.tears = cut & 1;
        drive.bytes_until_cut = cut;
        store();
        reboot();
        wrong += !has_ghost(0, 3000) && !has_ghost(0, 2900);
        practise(0, 2800);
        wrong += store() != DISC_OK || reboot() != DISC_OK || !has_ghost(0, 2800);
    }
    check_equal("a cut leaves a record with its own ghost, and the next is saved", wrong, 0);
}

int main(void)
{
    test_round_trip();
    test_format();
    test_power_cuts(false);
    test_power_cuts(true);
    test_damage();
    test_refusals();
    test_logbooks();
    test_drafts();
    test_titles();
    test_ghosts();
    test_ghost_power_cuts();
    return check_status();
}
