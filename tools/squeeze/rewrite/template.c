#include "template.h"

#include <ctype.h>
#include <err.h>
#include <string.h>

#include "analysis/helpers.h"
#include "text/text.h"

static struct module letters;

static void declare_letters(void)
{
    for (const char *letter = "pqkuvsmnJL"; *letter; ++letter) {
        struct symbol *symbol = zeroed(sizeof *symbol);
        symbol->written = formatted("%c", *letter);
        symbol->module = &letters;
        symbol->is_volatile = true;
        APPEND(letters.symbols, symbol);
    }
}

static int letter_of(struct operand operand)
{
    return operand.symbol && operand.symbol->module == &letters ? *operand.symbol->written : 0;
}

struct template parse_template(const char *text)
{
    struct template template = {0};
    if (!letters.symbols.count)
        declare_letters();
    char *rest = formatted("%s", text);
    for (char *line; (line = strsep(&rest, ";"));) {
        line += strspn(line, " ");
        if (*line && line[1] == ':') {
            struct operand label = target(resolve(&letters, formatted("%c", *line)));
            template.code[template.count++] = (struct instruction){.op = LABEL, .operand = label};
            line += 2;
        }
        if (*line && (template.count + 1 >= LONGEST_TEMPLATE ||
                      !parse_instruction(line, &letters, &template.code[template.count++])))
            errx(1, "a faulty template: %s", text);
    }
    for (int step = 0; step < template.count; ++step)
        if (template.code[step].op == JSR)
            recognise_helper(template.code[step].operand.symbol);
    return template;
}

static bool suits(int letter, struct operand operand)
{
    bool is_constant = operand.mode >= IMMEDIATE && operand.mode <= HIGH_BYTE;
    if (letter == 'k')
        return is_constant;
    if (letter == 'm' || letter == 'n')
        return operand.mode == DIRECT;
    if (letter == 'u' || letter == 'v')
        return is_constant || operand.mode == DIRECT;
    return operand.mode != IMPLIED;
}

static bool match_operand(struct operand wanted, struct operand found, struct bindings *bindings)
{
    int letter = letter_of(wanted);
    if (!letter)
        return same_operand(wanted, found);
    if (is_volatile(found) || (wanted.mode != DIRECT && wanted.mode != found.mode))
        return false;
    if (wanted.mode != DIRECT && wanted.mode != TARGET) {
        if (!found.symbol || found.symbol->is_volatile)
            return false;
        found.mode = DIRECT;
        found.place = NO_PLACE;
    }
    found.offset -= wanted.offset;
    if (bindings->of[letter].mode != IMPLIED)
        return same_operand(bindings->of[letter], found);
    bindings->of[letter] = found;
    return suits(letter, found);
}

/* Only the template's own jumps may lead into the middle of it. */
static bool is_entered_only_at_top(const struct function *function, int first, int count)
{
    int outsiders = 0;
    for (int index = first; index < first + count - 1; ++index)
        if (op_at(function, index) == LABEL) {
            const struct symbol *label = at(function, index)->operand.symbol;
            index_labels(function);
            outsiders += label->uses;
            for (int user = first; user < first + count; ++user)
                outsiders -= user != index && at(function, user)->operand.symbol == label;
        }
    return !outsiders;
}

bool match(const struct template *template, const struct function *function, int index,
           struct bindings *bindings)
{
    for (int step = 0; step < template->count; ++step)
        if (op_at(function, index + step) != template->code[step].op)
            return false;
    *bindings = (struct bindings){0};
    for (int step = 0; step < template->count; ++step)
        if (!match_operand(template->code[step].operand, at(function, index + step)->operand,
                           bindings))
            return false;
    return is_entered_only_at_top(function, index, template->count);
}

bool fill_in(const struct template *template, struct bindings *bindings, struct template *result)
{
    *result = *template;
    for (int step = 0; step < result->count; ++step) {
        struct operand *operand = &result->code[step].operand;
        int letter = letter_of(*operand);
        if (!letter)
            continue;
        if (isupper(letter) && bindings->of[letter].mode == IMPLIED)
            bindings->of[letter] = target(new_label());
        struct operand bound = bindings->of[letter];
        *operand = addressed(operand->mode == DIRECT ? bound.mode : operand->mode, bound.symbol,
                             bound.offset + operand->offset);
        if (!has_mode(result->code[step].op, operand->mode))
            return false;
    }
    return true;
}

void substitute(struct function *function, int index, int count, struct template *code)
{
    for (int step = 0; step < code->count; ++step) {
        code->code[step].comment = at(function, index)->comment;
        code->code[step].origin = at(function, index)->origin;
    }
    splice(function, index, count, code->code, code->count);
}
