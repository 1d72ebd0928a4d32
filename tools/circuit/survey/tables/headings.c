#include "headings.h"

#include "read/plan.h"
#include "survey/words.h"

#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* Where two columns have one role, the name that is earlier here wins. */
static const struct name {
    const char *word;
    enum role role;
} names[] = {
    {"latitude", LATITUDE},
    {"lat", LATITUDE},
    {"longitude", LONGITUDE},
    {"lon", LONGITUDE},
    {"lng", LONGITUDE},
    {"long", LONGITUDE},
    {"easting", X},
    {"eastings", X},
    {"east", X},
    {"northing", Y},
    {"northings", Y},
    {"north", Y},
    {"x", X},
    {"xpos", X},
    {"posx", X},
    {"xcoord", X},
    {"y", Y},
    {"ypos", Y},
    {"posy", Y},
    {"ycoord", Y},
    {"e", X},
    {"n", Y},
    {"elevation", HEIGHT},
    {"altitude", HEIGHT},
    {"ele", HEIGHT},
    {"elev", HEIGHT},
    {"alt", HEIGHT},
    {"z", HEIGHT},
    {"zpos", HEIGHT},
    {"posz", HEIGHT},
    {"zcoord", HEIGHT},
    {"height", HEIGHT},
    {"h", HEIGHT},
    {"up", HEIGHT},
    {"u", HEIGHT},
};

/* Words that leave a name's meaning alone, as in "GPS Altitude". Any other word changes it, as in
 * "accel_z" or "RideHeight". */
static const char qualifiers[] =
    " pos position location loc coord coords coordinate coordinates point axis value gps gnss wgs "
    "utm osgb enu grid map world global local track road centre center centreline centerline line "
    "ref decimal dd in above sea level msl amsl asl ellipsoid ellipsoidal orthometric baro "
    "barometric enhanced ground terrain ";

static const struct unit {
    const char *words;
    bool is_angle;
    double size;
} units[] = {
    {" m metre metres meter meters ", false, 1},
    {" km kilometres kilometers ", false, 1000},
    {" cm ", false, 0.01},
    {" mm ", false, 0.001},
    {" ft feet foot ", false, 0.3048},
    {" yd yards ", false, 0.9144},
    {" mi miles ", false, 1609.344},
    {" deg degree degrees ", true, 1},
    {" rad radians ", true, DEGREES},
    {" semicircles ", true, 180 / 0x1p31},
};

static const struct name *find_name(const char *word)
{
    for (int i = 0; i < COUNT(names); i++)
        if (strcmp(word, names[i].word) == 0)
            return &names[i];
    return NULL;
}

static const struct unit *find_unit(const char *word)
{
    for (int i = 0; i < COUNT(units); i++)
        if (is_listed(word, units[i].words))
            return &units[i];
    return NULL;
}

static bool is_angle(enum role role)
{
    return role == LONGITUDE || role == LATITUDE;
}

/* Two names in one heading may gloss each other, as in "Latitude (N)" or "X (northing)". */
static bool agree(const struct name *a, const struct name *b)
{
    return (a->role == HEIGHT) == (b->role == HEIGHT);
}

/* NULL unless every word of the heading is a name, its unit or a qualifier. */
static const struct name *read_heading(const char *heading, double *size)
{
    const struct name *name = NULL;
    const struct unit *unit = NULL;
    for (char word[WORD_BYTES]; next_word(&heading, word);) {
        const struct name *named = find_name(word);
        if (named && (!name || agree(name, named)))
            name = name && name < named ? name : named;
        else if (!unit && find_unit(word))
            unit = find_unit(word);
        else if (!is_listed(word, qualifiers))
            return NULL;
    }
    *size = unit ? unit->size : 1;
    return name && (!unit || unit->is_angle == is_angle(name->role)) ? name : NULL;
}

/* Returns the name that it goes by. */
static const char *find_column(const struct row *header, enum role role, const char *unless,
                               struct column *column)
{
    const struct name *best = NULL;
    *column = (struct column){-1, 1};
    for (int i = 0; i < header->count; i++) {
        double size;
        const struct name *name = read_heading(header->field[i], &size);
        if (name && name->role == role && !is_listed(name->word, unless) &&
            (!best || name < best)) {
            best = name;
            *column = (struct column){i, size};
        }
    }
    return best ? best->word : "";
}

int read_headings(const struct row *header, struct column *columns)
{
    const char *word[ROLES];
    int found = 0;
    for (int role = 0; role < ROLES; role++) {
        word[role] = find_column(header, role, "", &columns[role]);
        found += columns[role].index >= 0;
    }
    /* Without an E, an N is more likely to number the rows. */
    if ((strcmp(word[X], "e") == 0) != (strcmp(word[Y], "n") == 0))
        columns[X].index = columns[Y].index = -1;
    return found;
}

struct column height_besides_z(const struct row *header)
{
    struct column column;
    find_column(header, HEIGHT, " z ", &column);
    return column;
}

void read_units(const struct row *row, struct column *columns)
{
    for (int role = 0; role < ROLES; role++) {
        const char *field = row_field(row, columns[role].index);
        char word[WORD_BYTES];
        const struct unit *unit = next_word(&field, word) ? find_unit(word) : NULL;
        if (unit && unit->is_angle == is_angle(role) && !next_word(&field, word))
            columns[role].unit = unit->size;
    }
}
