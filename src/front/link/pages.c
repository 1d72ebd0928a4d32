#include "pages.h"

#include <string.h>

#include "front/outing/circuit_page.h"
#include "front/outing/drive.h"
#include "front/screens/notices.h"
#include "front/season/drivers.h"
#include "front/season/laps.h"
#include "front/storage/cards.h"
#include "front/storage/disc.h"
#include "front/storage/names.h"
#include "front/storage/set_up.h"
#include "front/ui/keyboard.h"
#include "front/ui/tunes.h"
#include "lobby.h"
#include "parcel.h"
#include "port.h"

#define PLAYERS_ROW 14
#define TEXT_ROW    6
#define VERDICT_ROW 4
#define TIMES_ROW   8
#define SCORE_ROW   14
#define NEWS_ROW    19

/* A page for each lobby_state up to LOBBY_CHOOSING, and then these. */
#define PAGE_RESULT (LOBBY_GO + 1)
#define NO_PAGE     (LOBBY_GO + 2)

enum {
    RACE,
    CIRCUIT,
    WEATHER,
    LAPS
};

static uint8_t page_shown;
static uint8_t detail_shown; /* the page is drawn afresh when this changes */
static uint8_t is_leaving;
static uint8_t result_is_unread;

/* A circuit from the other disc has no place in the save. */
static struct logbook visitors_logbook;
static uint16_t visitors_checksum;

static void show_circuit_name(uint8_t number)
{
    (void)number;
    print(card->name);
}

static struct item items[] = {ACTION("Ready to race"),
                              {"Circuit", &SETTINGS.circuit, 0, 0, show_circuit_name},
                              {"Weather", NULL, 0, 0, show_weather},
                              {"Laps", NULL, 1, 0, NULL},
                              SET_UP_ITEMS};
static struct menu menu = SET_UP_MENU(items);

uint8_t lobby_load_circuit(uint8_t number)
{
    static char name[] = "C1\r";
    uint8_t error;

    lobby_port_close();
    name[1] = '1' + number;
    do {
        disc_file.name = name;
        disc_file.address = &parcel_circuit;
        disc_file.length = sizeof parcel_circuit;
        error = load_circuit_file(card_number(cards.card[number].checksum));
        if (error)
            page_shown = NO_PAGE;
    } while (error && cannot_load(name, error));
    lobby_port_open();
    is_leaving = error;
    return !error;
}

static void print_driver(const struct hello *hello)
{
    print(name_text(&hello->name));
}

/* An arrow marks this machine's player, since both may have the same name. */
static void begin_row(const struct hello *hello, uint8_t row)
{
    print_line(row, BLUE BACKGROUND);
    print(hello == &own_hello ? YELLOW RIGHT_ARROW : WHITE " ");
    print_driver(hello);
    at(16, row);
}

static void draw_player(const struct hello *hello, uint8_t row)
{
    begin_row(hello, row);
    print(CYAN "Won");
    print_padded(hello->wins, 3);
    if (hello->wanted_block != NO_BLOCK)
        print(WHITE "  Loading");
    else if (hello->is_ready)
        print(GREEN "  Ready");
    else if (row == PLAYERS_ROW)
        print(WHITE "  Choosing");
}

static void draw_players(void)
{
    draw_player(&own_hello, PLAYERS_ROW + !is_chooser);
    draw_player(&their_hello, PLAYERS_ROW + is_chooser);
}

static void take_circuit(void)
{
    outing.weather = own_hello.terms.weather;
    if (lobby_circuit == IN_PARCEL) {
        card = &parcel_card;
        logbook = &visitors_logbook;
        if (visitors_checksum && visitors_checksum != own_hello.terms.checksum)
            memset(visitors_logbook.set_ups, USUAL_SET_UP, sizeof visitors_logbook.set_ups);
        visitors_checksum = own_hello.terms.checksum;
    } else {
        cards_choose(lobby_circuit);
    }
    set_up_unpack(logbook->set_ups[outing.weather]);
}

static void draw_terms(void)
{
    items[CIRCUIT].most = items[WEATHER].most = 0;
    items[LAPS].most = 1;
    items[WEATHER].value = &own_hello.terms.weather;
    items[LAPS].value = &own_hello.terms.laps;
    if (is_chooser) {
        items[CIRCUIT].most = cards.count - 1;
        items[WEATHER].most = WEATHER_WET;
        items[LAPS].most = MAX_LAPS;
        items[WEATHER].value = &SETTINGS.weather;
        items[LAPS].value = &SETTINGS.laps;
    }
    take_circuit();
    show_circuit(&menu);
}

static void draw_finish(const struct hello *hello, uint8_t row)
{
    uint32_t time = hello_time(hello);

    begin_row(hello, row);
    print(WHITE);
    if (!hello->heading.end) {
        if (lobby_state == LOBBY_STILL_RACING)
            print("  Racing");
        return;
    }
    if (time < TIME_WALKOVER)
        print_time(time, 8, 0);
    else if (time == TIME_WALKOVER)
        print("Walkover");
    else
        print(hello->heading.end == END_CRASHED ? " Crashed" : " Retired");
    at(30, row);
    print_lap(hello->best_lap);
}

static void draw_verdict(const struct hello *first, const struct hello *second)
{
    print_line(VERDICT_ROW, " " YELLOW TALL);
    if (verdict == VERDICT_AWAITED) {
        print("Waiting for ");
        print_driver(second);
    } else if (verdict == VERDICT_LEVEL) {
        print(hello_time(first) == TIME_NONE ? "Nobody finished" : "A dead heat");
    } else {
        if (verdict == VERDICT_WON) {
            print("You win");
        } else {
            print_driver(first);
            print(" wins");
        }
        if (hello_time(second) < TIME_WALKOVER) {
            print(" by");
            print_time(hello_time(second) - hello_time(first), 0, ' ');
        }
    }
    repeat_row(VERDICT_ROW);
}

static void draw_score(const struct hello *first, const struct hello *second)
{
    print_line(SCORE_ROW, RED BACKGROUND WHITE TALL);
    at(16 - strlen(name_text(&first->name)), SCORE_ROW);
    print_driver(first);
    print(YELLOW);
    print_padded(first->wins, 2);
    print(" - ");
    print_number(second->wins);
    print(" " WHITE);
    print_driver(second);
    repeat_row(SCORE_ROW);
}

/* The winner comes first, and otherwise the chooser. */
static void draw_result(void)
{
    const struct hello *first = &own_hello, *second = &their_hello;

    if (verdict == VERDICT_LOST || (verdict == VERDICT_LEVEL && !is_chooser)) {
        first = &their_hello;
        second = &own_hello;
    }
    draw_verdict(first, second);
    print_line(TIMES_ROW, "   " CYAN "Driver           Time    Best lap");
    draw_finish(first, TIMES_ROW + 1);
    draw_finish(second, TIMES_ROW + 2);

    print_line(NEWS_ROW, "  " GREEN);
    if (!is_in_touch) {
        print("Listening for the other machine");
    } else if (their_hello.is_ready) {
        print_driver(&their_hello);
        print(" wants to race again");
    }
    if (verdict == VERDICT_AWAITED) {
        hint("ESCAPE" WHITE "leave");
    } else {
        draw_score(first, second);
        hint("RETURN" WHITE "race again" CYAN "ESCAPE" WHITE "change race");
    }
}

static void draw_notice(void)
{
    static const char *const notices[] = {
        YELLOW "Looking for the other machine" FLASH "...\n\n" WHITE
               "Join the two RS423 sockets, and\n" WHITE "pick Link race on both.\n\n" WHITE
               "Whoever is here first chooses\n" WHITE "the circuit, laps and weather.",
        YELLOW "These two discs cannot race\n\n" WHITE "They are different versions of\n" WHITE
               "Chicane, whose racing differs.\n" WHITE "Use the same version on both.",
        "", YELLOW "Taking the circuit from the\n" YELLOW "other disc",
        YELLOW "That circuit cannot be driven\n\n" WHITE "What came from the other disc\n" WHITE
               "is not a sound circuit. Ask for\n" WHITE "another to be chosen."};

    at(2, TEXT_ROW);
    print(notices[page_shown]);
    hint("ESCAPE" WHITE "back");
}

static void draw_progress(void)
{
    at(3, TEXT_ROW + 3);
    print_padded(own_hello.wanted_block * 100 / PARCEL_BLOCKS, 2);
    put('%');
}

/* A page is drawn whole when it or the terms change, and otherwise only for news of the players. */
static void update_page(void)
{
    static struct hello own_shown, their_shown;
    static uint8_t state_shown;
    uint8_t wanted = lobby_state, detail = own_hello.terms.race;

    if (result_is_unread && verdict != VERDICT_NO_RACE) {
        wanted = PAGE_RESULT;
        detail = verdict;
    } else if (wanted == LOBBY_STARTING) {
        wanted = LOBBY_CHOOSING;
    }
    if (wanted != page_shown) {
        page("Link race");
        menu.chosen = RACE;
    }
    if (wanted != page_shown || detail != detail_shown) {
        page_shown = wanted;
        detail_shown = detail;
        if (wanted == LOBBY_CHOOSING)
            draw_terms();
        else if (wanted != PAGE_RESULT)
            draw_notice();
        else if (verdict == VERDICT_WON)
            play_fanfare();
    } else if (wanted == LOBBY_FETCHING) {
        draw_progress();
        return;
    } else if (state_shown == lobby_state && !memcmp(&own_shown, &own_hello, sizeof own_hello) &&
               !memcmp(&their_shown, &their_hello, sizeof their_hello)) {
        return;
    }
    state_shown = lobby_state;
    own_shown = own_hello;
    their_shown = their_hello;
    if (wanted == PAGE_RESULT)
        draw_result();
    else if (wanted != LOBBY_ALONE && wanted != LOBBY_OTHER_VERSION)
        draw_players();
}

static void obey_menu(uint8_t press)
{
    uint8_t choice = menu_take(press);

    if (choice == RACE) {
        own_hello.is_ready = !own_hello.is_ready;
    } else if (choice <= LAPS) {
        if (is_chooser)
            lobby_offer();
    } else if (choice < menu.count) {
        logbook->set_ups[outing.weather] = set_up_pack();
        show_trade();
    }
}

static void obey(uint8_t press)
{
    if (page_shown == PAGE_RESULT && verdict != VERDICT_AWAITED) {
        own_hello.is_ready = press == PRESS_RETURN || press == ' ';
        result_is_unread = !own_hello.is_ready && press != PRESS_ESCAPE;
    } else if (press == PRESS_ESCAPE) {
        is_leaving = 1;
    } else if (page_shown == LOBBY_CHOOSING) {
        obey_menu(press);
    }
}

static void tag_car(uint8_t car, const struct hello *hello)
{
    const char *tag = name_tag(name_text(&hello->name));
    uint8_t i;

    for (i = 0; i < TAG_LETTERS; ++i)
        outing.tags[i][car] = tag[i];
}

static void start_race(void)
{
    take_circuit();
    outing.aids = SETTINGS.aids;
    prepare_outing(MODE_LINK);
    lobby_remember();
    tag_car(outing.player, &own_hello);
    tag_car(!outing.player, &their_hello);
    /* The two swap sides of the grid from one win to the next. */
    order_by_number(outing.grid);
    outing.grid[0] = (own_hello.wins + their_hello.wins) & 1;
    outing.grid[1] = !outing.grid[0];
    if (lobby_circuit == IN_PARCEL)
        relaunch();
    launch(card_number(card->checksum));
}

static void run(void)
{
    uint8_t press;

    page_shown = NO_PAGE;
    is_leaving = latest_lap = 0;
    visitors_logbook.record = NO_LAP_TIME;
    lobby_port_open();
    while (!is_leaving && lobby_state != LOBBY_GO) {
        update_page();
        press = poll_press();
        if (press && lobby_state != LOBBY_STARTING)
            obey(press);
        lobby_step();
    }
    lobby_port_close();
    if (!is_leaving)
        start_race();
}

static void forget_visitor(void)
{
    memset(&visitors_logbook, 0, sizeof visitors_logbook);
    visitors_checksum = 0;
}

void link_race(void)
{
    forget_visitor();
    result_is_unread = 0;
    lobby_open();
    run();
}

void link_race_resume(void)
{
    forget_visitor();
    visitors_logbook.set_ups[outing.weather] = set_up_pack();
    result_is_unread = 1;
    lobby_resume();
    run();
}
