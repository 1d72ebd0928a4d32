/* The save file's rules, against a drive that fails in every way we know of. */
#include <string.h>

#include "check.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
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

/* Changes bytes in all three sectors of a slot. */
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
        save_store();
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
              LOGBOOKS[5].record == NO_LAP_TIME && LOGBOOKS[5].rear_wing == DEFAULT_WING &&
              !save_is_due(),
          "it does not");
    play(7);
    struct state played = kept.state;
    check("a change makes a save due", save_is_due(), "it does not");
    check("what is saved comes back",
          save_store() == DISC_OK && !save_is_due() && reboot() == DISC_OK && state_is(&played),
          "it differs");

    struct drive before = drive;
    save_times(1);
    check("the next save leaves the first slot alone", !memcmp(before.save, drive.save, SLOT_SIZE),
          "it changed");

    int failures = 0;
    for (long i = 0; i < 66000; i++) {
        SEASON.fastest_lap = (uint16_t)i;
        failures += save_store() != DISC_OK;
        if (i > 65500)
            failures += reboot() != DISC_OK || SEASON.fastest_lap != (uint16_t)i;
    }
    check_equal("the newest slot is found as the count wraps", failures, 0);
}

/* Bytes at the offsets that docs/saves.md gives, so that a change of layout cannot pass unseen. */
static void test_version_1(void)
{
    static const uint8_t header[] = {'C', 'H', 'I', 'C', 1, 0x35, 0x12, 9, 0};
    static const uint8_t book[] = {1, 101, 0, 0x34, 0x12, 0x93, 0x06, 0, 0, 0, 0, 0, 0, 3, 40};
    uint8_t *slot = drive.save + SLOT_SIZE;

    insert_blank_disc();
    memcpy(slot, header, sizeof header);
    slot[22] = 5;
    slot[30] = 17;
    slot[41] = 4;
    slot[72 + 19] = 33;
    memcpy(slot + 172, book + 5, 2);
    memcpy(slot + 332, book, sizeof book);
    uint16_t crc = crc16(slot, 766);
    slot[766] = crc & 0xFF;
    slot[767] = crc >> 8;
    check("a version 1 save opens",
          reboot() == DISC_OK && SETTINGS.volume == 5 && SETTINGS.laps == 17 && SEASON.round == 4 &&
              SEASON.points[19] == 33 && !strcmp(name_text(&SEASON.names[0]), "ABC") &&
              LOGBOOKS[1].record == 0x1234 && !strcmp(name_text(&LOGBOOKS[1].holder), "ABC") &&
              LOGBOOKS[1].front_wing == 3 && LOGBOOKS[1].rear_wing == 40,
          "it was misread");
}

static void test_power_cuts(bool tears)
{
    int wrong = 0, unmended = 0;

    for (int earlier_saves = 0; earlier_saves < 4; earlier_saves++) {
        for (int cut = 0; cut <= SLOT_SIZE; cut++) {
            start_afresh();
            save_times(earlier_saves);
            struct state old = kept.state;
            play(99);
            struct state new = kept.state;
            drive.tears = tears;
            drive.bytes_until_cut = cut;
            save_store();
            reboot();
            wrong += !(state_is(&new) || (cut < SLOT_SIZE && state_is(&old)));
            play(99);
            unmended += save_store() != DISC_OK || reboot() != DISC_OK || !state_is(&new);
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
        drive.save[SLOT_SIZE + byte] ^= 1;
        wrong += reboot() != DISC_DAMAGED || SETTINGS.laps != 1;
    }
    check_equal("damage to any byte of a slot falls back to the other", wrong, 0);

    drive.save[100] ^= 1;
    check("with both slots damaged the game starts anew, and saves",
          reboot() == DISC_DAMAGED && SETTINGS.laps == default_settings.laps &&
              save_store() == DISC_OK,
          "it does not");
}

static void check_refused(const char *name, uint8_t expected)
{
    struct drive before = drive;

    play(50);
    struct state played = kept.state;
    uint8_t error = save_store();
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
    check("the retry saves", save_store() == DISC_OK && reboot() == DISC_OK && SETTINGS.laps == 50,
          "it does not");

    start_afresh();
    drive = theirs;
    check_refused("a game begun on a fresh disc overwrites no save", DISC_SWAPPED);
}

static void test_logbooks(void)
{
    start_afresh();
    LOGBOOKS[1].record = 2345;
    LOGBOOKS[1].front_wing = 7;
    SETTINGS.circuit = 5;
    save_store();
    uint16_t calendar = cards_calendar();

    switch_on(6, 105, -1);
    check("a record follows its layout to another place",
          LOGBOOKS[4].record == 2345 && LOGBOOKS[4].front_wing == 7 &&
              LOGBOOKS[1].record == NO_LAP_TIME,
          "it does not");
    check("a new order is a new calendar", cards_calendar() != calendar, "it is the same");

    for (int build = 0; build < 40; build++) {
        switch_on(2, 1000 + 2 * build, 1);
        if (build % 2)
            LOGBOOKS[0].record = 500;
        save_store();
    }
    check_equal("the chosen circuit is one that is on the disc", SETTINGS.circuit, 0);
    reboot();
    check_equal("a record outlasts forty discs without its circuit", LOGBOOKS[1].record, 2345);

    for (int build = 0; build < 5; build++) {
        switch_on(MAX_CIRCUITS, 2000 + MAX_CIRCUITS * build, 1);
        save_times(1);
    }
    switch_on(MAX_CIRCUITS, 2000 + MAX_CIRCUITS * 2, 1);
    check_equal("a full slot keeps the latest circuits", LOGBOOKS[7].record, 999);
}

int main(void)
{
    test_round_trip();
    test_version_1();
    test_power_cuts(false);
    test_power_cuts(true);
    test_damage();
    test_refusals();
    test_logbooks();
    return check_status();
}
