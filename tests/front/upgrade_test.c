/* Saves of version 1, made byte by byte from the offsets in docs/saves.md. */
#define _POSIX_C_SOURCE 2 /* for popen */

#include <stdio.h>
#include <string.h>

#include "check.h"
#include "front/save/shelf.h"
#include "front/season/round.h"
#include "front/storage/cards.h"
#include "front/storage/names.h"
#include "front/storage/set_up.h"
#include "front/storage/state.h"
#include "front/ui/matrix.h"
#include "rig.h"

#define OLD_RETIRED 255
#define BLACKMOOR   5

static const uint8_t old_keys[] = {0x61, 0x42, 0x46, 0x65, 0x51, 0x41, 0x62, 0x22, 0x37, 0x10};
static uint8_t *slot;

static void put_word(int offset, int word)
{
    slot[offset] = (uint8_t)word;
    slot[offset + 1] = (uint8_t)(word >> 8);
}

static void put_name(int offset, const char *text)
{
    name_pack((struct name *)(slot + offset), text);
}

static void seal(void)
{
    put_word(766, crc16(slot, 766));
}

/* Three players are in the race of a season's third round, which two have driven. Every logbook is
 * in use: our six circuits', and then layouts 1006 and up. */
static void make_slot(int number, int count, int volume)
{
    static const uint8_t settings[] = {0, 1, 0, 0, 1, 120, 140, 82, 127, 4, 2, 17, 9};
    static const uint8_t season[] = {STAGE_RACING, 2, 2, 3, 1, 20, 7};
    uint16_t layouts[OUR_CIRCUITS];

    slot = drive.save + number * 768;
    memcpy(slot, "CHIC\1\x35\x12", 7);
    put_word(7, count);
    memcpy(slot + 9, old_keys, sizeof old_keys);
    memcpy(slot + 19, settings, sizeof settings);
    slot[22] = (uint8_t)volume;
    put_name(32, "O'NEILL-2 J.");
    memcpy(slot + 40, season, sizeof season);
    slot[49] = 19;
    put_word(50, 3456);
    for (int i = 0; i < CARS; i++) {
        slot[52 + i] = (uint8_t)(CARS - 1 - i);
        slot[72 + i] = (uint8_t)(2 * i);
        slot[92 + i] = i % 3;
        put_word(132 + 2 * i, 3000 + i);
    }
    slot[112 + 19] = 4;
    put_word(132 + 2 * 19, 4 * 3500);
    slot[112 + 18] = OLD_RETIRED;
    put_name(172, "ANN");
    put_name(188, "CY");
    slot[332] = 30;
    for (int i = 0; i < 30; i++) {
        int book = 333 + 14 * i;
        if (i < OUR_CIRCUITS)
            layouts[i] = our_layouts[i].low;
        put_word(book, i < OUR_CIRCUITS ? layouts[i] : 1000 + i);
        put_word(book + 2, 2000 + i);
        put_name(book + 4, i & 1 ? "ODD" : "EVEN");
        slot[book + 12] = (uint8_t)i;
        slot[book + 13] = (uint8_t)(MAX_WING - i);
    }
    put_word(47, crc16(layouts, sizeof layouts));
    seal();
}

/* `length` is as `build/disc replace` leaves the file, or as a copy on the BBC does. */
static void insert_old_save(uint16_t length)
{
    insert_blank_disc();
    drive.save_length = length;
    if (length == V1_LENGTH)
        memset(drive.save + length, 0x55, sizeof drive.save - length);
    make_slot(0, 9, 4);
    make_slot(1, 10, 5);
}

static uint8_t boot(void)
{
    switch_on(OUR_CIRCUITS, 0, 0);
    for (int i = 0; i < OUR_CIRCUITS; i++)
        set_layout(i, our_layouts[i]);
    return switch_on_again();
}

static bool is_named(const struct name *name, const char *text)
{
    return !strcmp(name_text(name), text);
}

static bool has_logbook(uint8_t circuit, int number)
{
    cards_choose(circuit);
    set_up_unpack(logbook->set_ups[WEATHER_DRY]);
    return logbook->record == 2000 + number &&
           is_named(&logbook->holder, number & 1 ? "ODD" : "EVEN") && outing.front_wing == number &&
           outing.rear_wing == MAX_WING - number;
}

static bool is_whole(void)
{
    bool whole = SETTINGS.aids == AID_GEARS && SETTINGS.volume == 5 && SETTINGS.use_joystick &&
                 SETTINGS.stick_centre[1] == 140 && SETTINGS.stick_gain[0] == 82 &&
                 SETTINGS.circuit == 4 && SETTINGS.rival_class == 2 && SETTINGS.laps == 17 &&
                 SETTINGS.minutes == 9 && SETTINGS.weather == WEATHER_DRY &&
                 is_named(&SETTINGS.driver, "O'NEILL-2 J.");

    whole &= SEASON.stage == STAGE_RACING && SEASON.round == 2 && SEASON.turn == 2 &&
             SEASON.players == 3 && SEASON.rival_class == 1 && SEASON.laps == 20 &&
             SEASON.minutes == 7 && !SEASON.wet_rounds &&
             layout_matches(&SEASON.calendar, cards_calendar()) && SEASON.fastest_driver == 19 &&
             SEASON.fastest_lap == 3456 && PLACE_OF(SEASON.finish[19]) == 4 &&
             season_race_time(19) == 70000 && SEASON.finish[18] == FINISH_RETIRED &&
             SEASON.time[17] == 3017 && is_named(&SEASON.names[2], "CY") &&
             SEASON.aids[2] == AID_GEARS;
    for (int i = 0; i < CARS; i++)
        whole &=
            SEASON.order[i] == CARS - 1 - i && SEASON.points[i] == 2 * i && SEASON.wins[i] == i % 3;
    for (uint8_t i = 0; i < OUR_CIRCUITS; i++)
        whole &= has_logbook(i, i);
    return whole;
}

static void test_opening(const char *name, uint16_t length)
{
    insert_old_save(length);
    bool whole = boot() == DISC_OK && is_whole() && !drive.bytes_written;
    whole &=
        store() == DISC_OK && drive.save_length == SAVE_LENGTH && drive.save[4] == SAVE_VERSION;
    whole &= boot() == DISC_OK && is_whole();
    for (int first = OUR_CIRCUITS; first < 30; first += MAX_CIRCUITS) {
        switch_on(MAX_CIRCUITS, 1000 + first, 1);
        for (uint8_t i = 0; i < MAX_CIRCUITS; i++)
            whole &= has_logbook(i, first + i);
        whole &= store() == DISC_OK;
    }
    check(name, whole, "something is lost");
}

static void test_power_cuts(void)
{
    int wrong = 0;

    for (int cut = 0; cut <= 2 * SLOT_SIZE; cut += 5) {
        insert_old_save(cut & 2 ? V1_LENGTH : SAVE_LENGTH);
        boot();
        drive.tears = cut & 1;
        drive.bytes_until_cut = cut;
        store();
        boot();
        wrong += !is_whole() || store() != DISC_OK || boot() != DISC_OK || !is_whole();
    }
    check_equal("a cut while a save is upgraded loses nothing", wrong, 0);
}

static void test_faults(void)
{
    insert_old_save(SAVE_LENGTH);
    slot[300] ^= 1;
    check("a damaged slot falls back to the other", boot() == DISC_DAMAGED && SETTINGS.volume == 4,
          "it does not");

    insert_old_save(V1_LENGTH);
    drive.save_room = SAVE_SECTORS - 1;
    check("a file that cannot grow opens, and nothing is written",
          boot() == DISC_OK && is_whole() && store() == DISC_NO_ROOM && !drive.bytes_written,
          "it does not");

    insert_blank_disc();
    boot();
    insert_old_save(SAVE_LENGTH);
    check("another disc's old save is left alone", store() == DISC_SWAPPED && !drive.bytes_written,
          "it is not");

    insert_blank_disc();
    drive.save_length = V1_LENGTH;
    check("an old save that was never used becomes a new one",
          boot() == DISC_OK && store() == DISC_OK && drive.save_length == SAVE_LENGTH,
          "it does not");

    insert_old_save(SAVE_LENGTH);
    boot();
    set_layout(BLACKMOOR, (struct layout){our_layouts[BLACKMOOR].low, 1});
    switch_on_again();
    check_equal("a circuit with one of ours' old number does not take its record",
                LOGBOOKS[BLACKMOOR].record, NO_LAP_TIME);
}

static void test_keys(void)
{
    uint8_t corners[4], keys[DRIVING_KEYS + 1] = {[DRIVING_KEYS] = 0x70};

    check("the old keys ghost",
          find_rectangle(old_keys, sizeof old_keys, corners) && memchr(corners, 0x62, 4),
          "they do not");
    memcpy(keys, default_settings.keys, DRIVING_KEYS);
    check("today's do not, even with ESCAPE", !find_rectangle(keys, sizeof keys, corners),
          "they do");
    check("SHIFT and CTRL have diodes",
          !find_rectangle((const uint8_t[]){0x00, 0x01, 0x60, 0x61}, 4, corners), "they ghost");

    insert_old_save(SAVE_LENGTH);
    boot();
    check("the old default keys become today's", !memcmp(SETTINGS.keys, keys, DRIVING_KEYS),
          "they do not");
    slot[9] = keys[KEY_RESTART];
    seal();
    boot();
    check("a player's own keys stay, and restart gets a free one",
          !memcmp(SETTINGS.keys, slot + 9, sizeof old_keys) &&
              !memchr(slot + 9, SETTINGS.keys[KEY_RESTART], sizeof old_keys),
          "they do not");
}

/* The numbers that saves know our circuits by. */
static void test_our_layouts(void)
{
    FILE *file = popen("build/circuit cards assets/circuits/*.circuit", "r");
    int found = 0;

    if (file && fread(&cards, 1, sizeof cards, file))
        for (int i = 0; i < cards.count; i++)
            for (int ours = 0; ours < OUR_CIRCUITS; ours++)
                found += !memcmp(cards.card[i].layout, &our_layouts[ours], sizeof *our_layouts);
    check("our circuits' layouts have not changed",
          file && !pclose(file) && found == OUR_CIRCUITS && cards.count == found,
          "%d are as they were", found);
}

int main(void)
{
    test_opening("a version 1 save opens whole, and is upgraded in place", SAVE_LENGTH);
    test_opening("so does one that is copied across at its own length", V1_LENGTH);
    test_power_cuts();
    test_faults();
    test_keys();
    test_our_layouts();
    return check_status();
}
