/* Writes one listing for each part. */
#include <err.h>
#include <string.h>

#include "model/code.h"
#include "text.h"

static FILE *file;
static const struct part *part;

static void write_operand(struct operand operand)
{
    static const char *const marks[][2] = {
        [LOW_BYTE] = {"#<(", ")"},  [HIGH_BYTE] = {"#>(", ")"}, [DIRECT] = {"", ""},
        [X_INDEXED] = {"", ",x"},   [Y_INDEXED] = {"", ",y"},   [POINTER_Y] = {"(", "),y"},
        [POINTER_X] = {"(", ",x)"}, [TARGET] = {"", ""},        [IMMEDIATE] = {"#", ""}};
    if (operand.mode == IMPLIED)
        return;
    fprintf(file, " %s", marks[operand.mode][0]);
    if (!operand.symbol)
        fprintf(file, "$%02X", operand.offset);
    else
        fprintf(file, operand.offset ? "%s%+d" : "%s", operand.symbol->name, operand.offset);
    fputs(marks[operand.mode][1], file);
}

/* tools/spill.awk may give it another segment. */
static void mark_island(const char *segment, int bytes)
{
    fprintf(file, "\n.segment \"%s\" ; island of %d\n", segment, bytes);
}

/* For the profiler, a label marks each stretch of code with the file and function it came from. */
static void write_section(const struct function *section)
{
    static int stretches;
    const char *comment = NULL;
    const struct symbol *origin = NULL;
    for (int index = 0; index < section->code.count; ++index) {
        const struct instruction *instruction = at(section, index);
        if (instruction->island_bytes) {
            mark_island(section->segment, instruction->island_bytes);
            origin = NULL;
        }
        if (instruction->op >= LABEL) {
            fprintf(file, "%s%s:\n", instruction->op == ENTRY ? "\n" : "",
                    instruction->operand.symbol->name);
            continue;
        }
        if (instruction->origin != origin) {
            origin = instruction->origin;
            const char *name = origin->written + (*origin->written == '_');
            fprintf(file, "from__%s__%s__%d:\n", origin->module->name, name, ++stretches);
        }
        if (instruction->comment && instruction->comment != comment)
            fprintf(file, "%s\n", comment = instruction->comment);
        fprintf(file, "\t%s", opcodes[instruction->op].name);
        write_operand(instruction->operand);
        fputc('\n', file);
    }
}

static void write_renamed(const char *line, const struct module *module)
{
    char name[NAME_ROOM];
    const char *rest = line;
    for (const char *start; *line != ';' && (start = next_name(&rest, name)); line = rest) {
        const struct symbol *symbol = find_symbol(&module->symbols, name);
        fprintf(file, "%.*s%s", (int)(start - line), line, symbol ? symbol->name : name);
    }
    fprintf(file, "%s\n", line);
}

static void write_data(bool of_zero_page)
{
    const char *segment = "";
    EACH (struct datum, datum, program.data) {
        const struct symbol *symbol = datum->symbol;
        if (!symbol->is_used || part_of(symbol) != part || symbol->in_zero_page != of_zero_page)
            continue;
        if (symbol->pool) {
            fprintf(file, "%s := %s + %d\n", symbol->name, symbol->pool, symbol->home);
            continue;
        }
        if (datum->reserved)
            mark_island(datum->segment, datum->reserved);
        else if (strcmp(segment, datum->segment))
            fprintf(file, "\n.segment \"%s\"\n", datum->segment);
        segment = datum->reserved ? "" : datum->segment;
        bool is_alias = datum->lines.count && strstr(datum->lines.items[0], ":=");
        fprintf(file, is_alias ? "%s" : "%s:\n", symbol->name);
        EACH (char, line, datum->lines)
            write_renamed(line, datum->module);
        if (!datum->lines.count && datum->reserved)
            fprintf(file, "\t.res %d\n", datum->reserved);
    }
}

static void write_variables(bool of_zero_page)
{
    const char *pool = pool_names[of_zero_page];
    if (part == program.parts.items[0])
        fprintf(file, "\n.segment \"%s\"\n%s:\n\t.res %d\n%s_end:\n.export %s_end\n",
                of_zero_page ? "ZEROPAGE" : "BSS", pool, program.pool_bytes[of_zero_page], pool,
                pool);
    write_data(of_zero_page);
}

/* Anything else that the listing uses is imported without being declared. */
static void write_globals(void)
{
    fprintf(file, ".globalzp %s\n.global %s\n", pool_names[true], pool_names[false]);
    EACH (struct symbol, symbol, program.symbols) {
        if (symbol->is_chosen ||
            (symbol->module && part_of(symbol)->is_choice && part_of(symbol) != part))
            continue;
        bool is_seen_outside = symbol->is_external || symbol->is_shared || !symbol->module;
        if (symbol->in_zero_page && is_seen_outside && (symbol->is_used || !symbol->module))
            fprintf(file, ".globalzp %s\n", symbol->name);
        else if (symbol->is_used && is_seen_outside && part_of(symbol) == part)
            fprintf(file, ".export %s\n", symbol->name);
    }
}

void write_parts(void)
{
    name_symbols();
    EACH (struct part, next, program.parts) {
        part = next;
        if (!(file = fopen(part->path, "w")))
            err(1, "%s", part->path);
        fputs("; Written by tools/squeeze from cc65's listings.\n\n"
              ".autoimport on\n.macpack longbranch\n",
              file);
        write_globals();
        write_variables(true);
        write_variables(false);
        EACH (struct function, section, program.functions)
            if (section->symbol->module->part == part)
                write_section(section);
        if (fclose(file))
            err(1, "%s", part->path);
    }
}
