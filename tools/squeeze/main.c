/* squeeze: makes a whole program's cc65 listings smaller and quicker. docs/optimiser.md explains.
 */
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/helpers.h"
#include "layout/layout.h"
#include "rewrite/rewrite.h"
#include "text/text.h"

#define LESSER_CHOICE 0.1f /* what a byte is worth in any choice but the first */

static const char usage[] =
    "usage: squeeze [SETTING ...] --part OUT.s LISTING.s ...\n"
    "  --part OUT.s ...     listings to join as one; the first part is always loaded\n"
    "  --choice OUT.s ...   a part that is never loaded with another choice; the first matters "
    "most\n"
    "  --leave FILE ...     C files to copy as they are, by bare name; or `all`\n"
    "  --objects FILE       od65's imports, exports and sizes of all else that is linked\n"
    "  --sources FILE ...   the C, for `volatile` and for the prototypes of assembly routines\n"
    "  --entry NAME         where the C starts, if not at main\n"
    "  --zero-page BYTES    how much there is in all\n"
    "  --scratch NAME ...   external variables that no test looks at\n"
    "  --in-y NAME          a byte that only passes an argument, to routines with a twin *_y\n"
    "  --hot NAME ...       external functions that run all the time\n"
    "  --byte-worth CYCLES  what they may lose, in one call of each, to save a byte";

static int argument_count;
static char **arguments;

/* The words that follow each use of an option. */
static line_list values_of(const char *option)
{
    line_list values = {0};
    const char *current = "";
    for (int index = 1; index < argument_count; ++index)
        if (starts_with(arguments[index], "--"))
            current = arguments[index];
        else if (!strcmp(current, option))
            APPEND(values, arguments[index]);
    return values;
}

static float number_of(const char *option, float usual)
{
    line_list values = values_of(option);
    char *end = "";
    float number = values.count ? strtof(values.items[0], &end) : usual;
    if (*end || number <= 0 || values.count > 1)
        errx(2, "%s takes one number, above 0", option);
    return number;
}

static void declare_parts(void)
{
    const char *option = "";
    struct part *part = NULL;
    int choices = 0;
    for (int index = 1; index < argument_count; ++index) {
        const char *argument = arguments[index];
        if (starts_with(argument, "--")) {
            option = argument;
            if (!strstr(usage, formatted("%s ", option)))
                errx(2, "there is no %s\n%s", option, usage);
            part = NULL;
        } else if (part) {
            declare_listing(argument, part);
        } else if (!strcmp(option, "--part") || !strcmp(option, "--choice")) {
            part = zeroed(sizeof *part);
            *part = (struct part){.path = argument, .is_choice = !strcmp(option, "--choice")};
            part->weight = part->is_choice && choices++ ? LESSER_CHOICE : 1;
            APPEND(program.parts, part);
        }
    }
    if (!program.modules.count || !values_of("--objects").count)
        errx(2, "%s", usage);
}

static bool is_listed(const struct symbol *symbol, const line_list *names)
{
    EACH (char, name, *names)
        if (symbol->is_external && !strcmp(symbol->written + 1, name))
            return true;
    return false;
}

static void read_program(void)
{
    line_list objects = values_of("--objects"), sources = values_of("--sources");
    line_list scratch = values_of("--scratch"), hot = values_of("--hot");
    line_list left = values_of("--leave"), entry = values_of("--entry");
    declare_parts();
    EACH (char, name, left)
        EACH (struct module, module, program.modules)
            module->is_left_alone |= !strcmp(name, module->name) || !strcmp(name, "all");
    declare_imports();
    EACH (char, path, objects)
        read_objects(path, formatted("_%s", entry.count ? entry.items[0] : "main"));
    EACH (char, path, sources)
        read_declarations(path);
    declare_library_variables();
    read_listings();
    EACH (struct symbol, symbol, program.symbols) {
        symbol->is_scratch |= is_listed(symbol, &scratch);
        symbol->is_hot = is_listed(symbol, &hot);
    }
}

int main(int count, char **words)
{
    argument_count = count;
    arguments = words;
    program.zero_page = (int)number_of("--zero-page", 256);
    read_program();
    line_list in_y = values_of("--in-y");
    if (in_y.count)
        pass_in_y(global_symbol(formatted("_%s", in_y.items[0])));
    improve_program();

    estimate_heat();
    place_variables();
    EACH (struct function, function, program.functions)
        prepare_exits(function);
    share_repeats(number_of("--byte-worth", 1));
    join_sections();
    EACH (struct function, section, program.functions) {
        fit_branches(section);
        trim(section);
        find_islands(section);
    }
    write_parts();
    return 0;
}
