/* cc65 has no way to pass a byte in Y. So C stores it in a variable, and a routine in assembly that
 * takes it from there may have a second way in, NAME_y, which takes it in Y instead. */
#include "rewrite.h"
#include "text/text.h"

static struct symbol *twin_of(const struct symbol *callee)
{
    struct symbol *twin = find_symbol(&program.globals, formatted("%s_y", callee->written));
    return callee->object && twin && twin->object == callee->object ? twin : NULL;
}

/* The C gets a variable of its own, which no assembly can see, so that most stores to it can go. */
static void pass_from(struct function *function, const struct symbol *variable)
{
    struct operand own = implied;
    for (int index = 0; index < function->code.count; ++index) {
        const struct symbol *named = at(function, index)->operand.symbol;
        struct symbol *twin = op_at(function, index) == JSR ? twin_of(named) : NULL;
        if (!twin && named != variable)
            continue;
        if (!own.symbol)
            own = direct(new_variable("in_y", function->symbol->module, 1), 0);
        if (twin) {
            twin->signature = named->signature;
            twin->signature.argument_registers |= Y;
            replace(function, index, JSR, target(twin));
            insert(function, index++, LDY, own);
        } else {
            replace(function, index, op_at(function, index), own);
        }
    }
}

void pass_in_y(const struct symbol *variable)
{
    EACH (struct function, function, program.functions)
        pass_from(function, variable);
}
