#include "calls.h"

#include <string.h>

#include "helpers.h"
#include "liveness.h"
#include "values.h"

struct places pointed_at, observed;

static struct places everything;
static struct places open_to_all; /* bytes that assembly can reach without importing them */

/* Stands for a call through a pointer, or to a routine that we know nothing about. */
static struct object anything;
static struct symbol any_function = {.object = &anything};

static struct places beyond_registers(struct places set)
{
    set.words[0] &= ~(uint64_t)REGISTERS;
    return set;
}

static struct summary *helper_summary(const struct helper *helper)
{
    static struct summary summary;
    bool stores = helper->memory == STORES || helper->memory == THROUGH_PTR1;
    summary.reads = stores || helper->memory == LOADS ? pointed_at : (struct places){0};
    if (helper->memory == THROUGH_PTR1)
        add_places(&summary.reads, global_symbol("ptr1")->places);
    summary.reads.words[0] |= helper->reads;
    summary.spares = everything;
    summary.spares.words[0] &= ~(uint64_t)(helper->results | FLAGS);
    summary.changes = library_temporaries;
    summary.changes.words[0] |= REGISTERS & ~helper->keeps;
    if (stores)
        add_places(&summary.changes, &pointed_at);
    return &summary;
}

struct summary *summary_of(const struct symbol *callee)
{
    if (callee->function)
        return &callee->function->summary;
    if (callee->helper)
        return helper_summary(callee->helper);
    return callee->object ? &callee->object->summary : &anything.summary;
}

unsigned argument_registers(const struct symbol *callee)
{
    if (callee->function || callee->helper)
        return 0;
    return callee->object ? callee->signature.argument_registers : REGISTERS;
}

static bool is_code(const struct symbol *symbol)
{
    return symbol->function || symbol->object;
}

static symbol_list callees_of(const struct symbol *caller)
{
    symbol_list callees = {0};
    if (!caller->function) {
        if (!caller->helper)
            callees = (caller->object ? caller->object : &anything)->mentions;
        return callees;
    }
    for (int index = 0; index < caller->function->code.count; ++index)
        if (op_at(caller->function, index) == JSR &&
            !at(caller->function, index)->operand.symbol->helper)
            APPEND(callees, at(caller->function, index)->operand.symbol);
    return callees;
}

/* Lists every function that a call can lead to, callees first, and marks them as visited. */
static void visit(const struct symbol *symbol, function_list *order)
{
    struct summary *summary = summary_of(symbol);
    if (symbol->helper || summary->visited)
        return;
    summary->visited = true;
    symbol_list callees = callees_of(symbol);
    EACH (struct symbol, callee, callees)
        if (symbol->function || is_code(callee))
            visit(callee, order);
    if (symbol->function && order)
        APPEND(*order, symbol->function);
}

static void forget_visits(void)
{
    EACH (struct function, function, program.functions)
        function->summary.visited = false;
    EACH (struct object, object, program.objects)
        object->summary.visited = false;
}

bool can_reach(const struct symbol *callee, const struct function *function)
{
    forget_visits();
    visit(callee, NULL);
    return function->summary.visited;
}

bool can_reach_anything(const struct symbol *callee)
{
    forget_visits();
    visit(callee, NULL);
    return anything.summary.visited;
}

static void order_functions(void)
{
    function_list order = {0};
    forget_visits();
    EACH (struct function, function, program.functions)
        visit(function->symbol, &order);
    program.functions = order;

    EACH (struct function, function, program.functions) {
        symbol_list callees = callees_of(function->symbol);
        forget_visits();
        EACH (struct symbol, callee, callees)
            visit(callee, NULL);
        function->summary.is_recursive = function->summary.visited;
    }
}

/* Assembly calls the C that it imports. It calls through a pointer only if it is handed one. */
static void link_objects(void)
{
    APPEND(program.objects, &anything);
    any_function.places = zeroed(sizeof(struct places));
    EACH (struct function, function, program.functions)
        for (int index = 0; index < function->code.count; ++index) {
            struct symbol *callee = at(function, index)->operand.symbol;
            if (op_at(function, index) == JSR && callee->object &&
                (callee->datum || callee->signature.takes_function ||
                 callee->signature.stacked_bytes == UNKNOWN))
                APPEND(callee->object->mentions, &any_function);
        }
    EACH (struct object, object, program.objects)
        EACH (struct symbol, symbol, object->mentions)
            if (symbol->datum && symbol->datum->mentions.count)
                APPEND(object->mentions, &any_function);
}

static void classify_bytes(void)
{
    memset(&everything, 0xFF, sizeof everything);
    pointed_at = observed = open_to_all = (struct places){0};
    anything.mentions.count = 0;
    EACH (struct symbol, symbol, program.symbols) {
        bool is_from_linker = !symbol->module && !symbol->object && !symbol->is_scratch;
        if (symbol->is_escaped || is_from_linker)
            add_places(&open_to_all, symbol->places);
        if (symbol->is_pinned && !symbol->is_scratch)
            add_places(&pointed_at, symbol->places);
        if (symbol->is_external && !symbol->is_scratch)
            add_places(&observed, symbol->places);
        if (symbol->is_escaped && is_code(symbol))
            APPEND(anything.mentions, symbol);
    }
    add_places(&pointed_at, &open_to_all);
}

static void start_object(struct object *object)
{
    struct summary *summary = &object->summary;
    *summary = (struct summary){.reads = open_to_all, .spares = beyond_registers(everything)};
    EACH (struct symbol, symbol, object->mentions)
        if (symbol->module || !symbol->is_scratch)
            add_places(&summary->reads, symbol->places);
    if (object == &anything) {
        add_places(&summary->reads, &pointed_at);
        add_places(&summary->reads, &library_temporaries);
        summary->spares.words[0] |= A | X | Y;
    }
    summary->changes = summary->reads;
    summary->changes.words[0] |= REGISTERS;
    add_places(&summary->changes, &library_temporaries);
}

static bool grow_object(struct object *object)
{
    bool grew = false;
    EACH (struct symbol, symbol, object->mentions)
        if (is_code(symbol) && symbol->object != object) {
            struct places reads = beyond_registers(summary_of(symbol)->reads);
            grew |= add_places(&object->summary.reads, &reads);
            grew |= add_places(&object->summary.changes, &summary_of(symbol)->changes);
        }
    return grew;
}

static bool grow_function(struct function *function)
{
    struct summary *summary = &function->summary;
    struct places changes = {{summary->is_recursive ? REGISTERS : 0}};
    for (int index = 0; index < function->code.count; ++index)
        add_changes(at(function, index), &changes);
    struct places reads = live_on_entry(function, &(struct places){0});
    struct places spares = live_on_entry(function, &everything);
    bool grew = add_places(&summary->changes, &changes);
    grew |= add_places(&summary->reads, &reads);
    return add_places(&summary->spares, &spares) || grew;
}

void update_summary(struct function *function)
{
    struct summary *summary = &function->summary;
    if (!summary->is_recursive)
        summary->reads = summary->spares = summary->changes = (struct places){0};
    while (grow_function(function) && summary->is_recursive)
        continue;
    ++edits;
    if (!summary->is_recursive)
        summary->on_return = facts_on_return(function);
}

/* Tells the callees what is wanted after them. */
static bool pass_on_wants(const struct function *function)
{
    bool grew = false;
    ++edits;
    for (int index = 0; index < function->code.count; ++index) {
        const struct symbol *callee = at(function, index)->operand.symbol;
        if (op_at(function, index) == JSR && !callee->helper)
            grew |= add_places(&summary_of(callee)->wanted, live_after(function, index));
    }
    return grew;
}

static bool pass_on_object_wants(struct object *object)
{
    bool grew = false;
    add_places(&object->summary.wanted, &object->summary.reads);
    EACH (struct symbol, symbol, object->mentions)
        if (is_code(symbol)) {
            struct places wanted = beyond_registers(object->summary.wanted);
            wanted.words[0] |= symbol->signature.returns_nothing ? 0 : A | X;
            grew |= add_places(&summary_of(symbol)->wanted, &wanted);
        }
    return grew;
}

/* Whatever follows the end of the program may read anything that it can reach. */
static void return_to_assembly(struct function *function)
{
    add_places(&function->summary.wanted, &pointed_at);
    add_places(&function->summary.wanted, &observed);
    if (!function->symbol->signature.returns_nothing)
        function->summary.wanted.words[0] |= A | X;
}

void survey_program(void)
{
    static bool is_linked;
    EACH (struct symbol, symbol, program.globals)
        recognise_helper(symbol);
    drop_unused();
    if (!is_linked)
        link_objects();
    is_linked = true;
    classify_bytes();
    EACH (struct object, object, program.objects)
        start_object(object);
    EACH (struct function, function, program.functions)
        function->summary = (struct summary){0};
    order_functions();
    EACH (struct function, function, program.functions)
        if (function->symbol->is_pinned)
            return_to_assembly(function);

    for (bool grew = true; grew;) {
        grew = false;
        EACH (struct object, object, program.objects)
            grew |= grow_object(object);
        EACH (struct function, function, program.functions)
            grew |= grow_function(function);
    }
    for (bool grew = true; grew;) {
        grew = false;
        EACH (struct object, object, program.objects)
            grew |= pass_on_object_wants(object);
        for (int index = program.functions.count - 1; index >= 0; --index)
            grew |= pass_on_wants(program.functions.items[index]);
    }
    ++edits;
}
