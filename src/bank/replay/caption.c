#include "caption.h"

#include "race/car/field.h"
#include "race/car/player.h"
#include "race/cockpit/cockpit.h"
#include "race/rules/board.h"
#include "remote.h"
#include "replay.h"

#define COCKPIT_PICTURES 50 /* for which it stays there after a change */
#define SETTLING_TURNS   16 /* enough for the dashboard to draw all that has changed */

#define TEMPO_CELL 1
#define TAG_CELL   18
#define VIEW_CELL  29
#define KEYS_CELL  (VIEW_COLUMNS + 1)

static uint8_t is_up;
static uint8_t is_current;
static uint8_t pictures_left;

void caption_refresh(void)
{
    is_current = 0;
}

/* With these three held still, and only even turns, the dashboard leaves the cowl alone. */
static void update_dials_only(void)
{
    prompt = BANNER_PAUSED;
    player_steering = yellow_flag = 0;
    dashboard_turns = 1;
    dashboard_update();
}

static void put_up(void)
{
    /* The font has a slash and a colon where ASCII has "<" and "=". */
    static const char keys[] = "SPACE=VIEW UP<DOWN=CAR F=FAST P=PAUSE";
    uint8_t turns;

    for (turns = SETTLING_TURNS; turns; --turns)
        update_dials_only();
    cover_cowl();
    caption_cell = KEYS_CELL;
    caption_print(keys);
    is_up = 1;
}

static void write_choices(void)
{
    static const char *const tempos[] = {"REPLAY      ", "FAST FORWARD", "PAUSED      ",
                                         "THE END     ", "OUT OF TAPE "};
    static const char *const views[VIEWS] = {"    CHASE", "TRACKSIDE", "  COCKPIT"};
    uint8_t words = tempo;

    if (tempo == TEMPO_ENDED && replay.is_cut_short)
        ++words;
    caption_cell = TEMPO_CELL;
    caption_print(tempos[words]);
    caption_cell = TAG_CELL;
    caption_put(outing.tags[0][followed]);
    caption_put(outing.tags[1][followed]);
    caption_put(outing.tags[2][followed]);
    caption_cell = VIEW_CELL;
    caption_print(views[view]);
}

void caption_and_dashboard_update(void)
{
    if (!is_current) {
        if (!is_up)
            put_up();
        write_choices();
        is_current = 1;
        pictures_left = COCKPIT_PICTURES;
    }
    if (is_up && view == VIEW_COCKPIT && tempo == TEMPO_NORMAL && !--pictures_left) {
        uncover_cowl();
        is_up = prompt = 0;
    }
    if (is_up) {
        update_dials_only();
        update_readout(); /* which would otherwise get few turns */
    } else {
        dashboard_update();
    }
}
