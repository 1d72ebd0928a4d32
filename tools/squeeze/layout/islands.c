/* An island is code that is entered and left only by JMP, JSR and RTS, so that it can lie anywhere.
 */
#include "addresses.h"
#include "layout.h"

static bool is_crossed_before(const struct function *section, int cut)
{
    for (int index = 0; index < section->code.count; ++index)
        if (is_branch(op_at(section, index)) && (index < cut) != (label_of(section, index) < cut))
            return true;
    return false;
}

void find_islands(struct function *section)
{
    measure(section);
    for (int index = 0, first = 0; index < section->code.count; ++index) {
        at(section, first)->island_bytes += bytes_of(at(section, index));
        if (ends_flow(op_at(section, index)) && !is_crossed_before(section, index + 1))
            first = index + 1;
    }
}
