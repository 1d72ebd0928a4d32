#include "drivers.h"

#include <string.h>

#include "front/storage/names.h"

/* From the quickest. Players take the slowest cars. */
static const char *const rivals[CARS - 1] = {
    "Ines Valcourt",  "Rory Thackwood", "Kenji Oshiba",  "Dario Fenucci", "Greta Lindmark",
    "Otis Marlbury",  "Paulo Teixado",  "Hattie Crowle", "Lutz Eberhain", "Nia Okonwe",
    "Col Brannagh",   "Mika Rautela",   "Suki Pendle",   "Emile Durocq",  "Anil Varadi",
    "Bram Oosterlee", "Flora Quillan",  "Ned Tolliver",  "Monty Dabbs"};

void order_by_number(uint8_t *order)
{
    uint8_t driver;

    for (driver = 0; driver < CARS; ++driver)
        order[driver] = driver;
}

static uint8_t in_season(void)
{
    return kept.errand == ERRAND_SEASON;
}

uint8_t driver_is_player(uint8_t driver)
{
    return PLAYER_CAR(driver) < (in_season() ? SEASON.players : 1);
}

const char *driver_name(uint8_t driver)
{
    const char *name;

    if (!driver_is_player(driver))
        return rivals[driver];
    name = name_text(in_season() ? &SEASON.names[PLAYER_CAR(driver)] : &SETTINGS.driver);
    return *name ? name : (const char *)"PLAYER";
}

/* The start of the name, but ending in any later digit or initial: PLAYER 2 is PL2, and ANN BELL is
 * ANB. */
const char *name_tag(const char *name)
{
    static char tag[TAG_LETTERS + 1];
    uint8_t length = 0, starts_word = 0;
    char letter;

    memset(tag, ' ', TAG_LETTERS);
    while ((letter = *name++) != '\0') {
        if (letter >= 'a')
            letter -= 'a' - 'A';
        if (letter >= '0') {
            if (length < TAG_LETTERS)
                tag[length++] = letter;
            else if (starts_word || letter <= '9')
                tag[TAG_LETTERS - 1] = letter;
        }
        starts_word = letter == ' ';
    }
    return tag;
}

/* A rival's comes from their surname. */
const char *driver_tag(uint8_t driver)
{
    const char *name = driver_name(driver);

    if (!driver_is_player(driver))
        name = strchr(name, ' ') + 1;
    return name_tag(name);
}
