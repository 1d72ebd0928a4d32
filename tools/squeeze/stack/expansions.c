#include <string.h>

#include "rewrite/template.h"
#include "stack.h"
#include "text/text.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

// clang-format off
/* Helpers that reach into the stack, as plain instructions. */
static const struct expansion in_frame[] = {
    {"pushw0sp", "jsr ldax0sp; jsr pushax", 0},
    {"pushwysp", "dey; dey; jsr ldaxysp; jsr pushax", 0},
    {"ldax0sp",  "ldy #1; jsr ldaxysp", 0},
    {"ldeax0sp", "ldy #3; jsr ldeaxysp", 0},
    {"stax0sp",  "ldy #0; jsr staxysp", 0},
    {"steax0sp", "ldy #0; jsr steaxysp", 0},
    {"addeq0sp", "ldy #0; jsr addeqysp", 0},
    {"subeq0sp", "ldy #0; jsr subeqysp", 0},
    {"ldaxysp",  "lda (sp),y; tax; dey; lda (sp),y", 0},
    {"ldeaxysp", "lda (sp),y; sta sreg+1; dey; lda (sp),y; sta sreg; dey; jsr ldaxysp", 0},
    {"staxysp",  "sta (sp),y; iny; pha; txa; sta (sp),y; pla", 0},
    {"steaxysp", "jsr staxysp; pha; iny; lda sreg; sta (sp),y; iny; lda sreg+1; sta (sp),y; pla", 0},
    {"addeqysp", "clc; adc (sp),y; sta (sp),y; pha; iny; txa; adc (sp),y; sta (sp),y; tax; pla", 0},
    {"subeqysp", "sec; eor #255; adc (sp),y; sta (sp),y; pha; iny; txa; eor #255; adc (sp),y;"
                 "sta (sp),y; tax; pla", 0},
};

/* m, n, u and v are the bytes pushed or popped, lowest first, and p and q are spare. Any other helper
 * needs the stack. */
static const struct expansion off_stack[] = {
    {"pusha",    "sta m", 0},
    {"pusha0",   "ldx #0; sta m; stx n", 0},
    {"pushaFF",  "ldx #255; sta m; stx n", 0},
    {"pushax",   "sta m; stx n", 0},
    {"pushw",    "jsr ldaxi; sta m; stx n", 0},
    {"pushwidx", "jsr ldaxidx; sta m; stx n", 0},
    {"pusheax",  "sta m; stx n; ldy sreg; sty u; ldy sreg+1; sty v", 0},
    {"tosicmp0", "sta p; lda n; cmp #0; bne J; lda m; cmp p; J:", A | X | N | V},
    {"tosicmp",  "sta p; stx q; lda n; cmp q; bne J; lda m; cmp p; J:", A | X | N | V},
    {"tosadda0", "clc; adc m; ldx n; bcc J; inx; J:", FLAGS},
    {"tossuba0", "eor #255; sec; adc m; ldx n; bcs J; dex; J:", FLAGS},
    {"tosanda0", "and m; ldx #0", FLAGS},
    {"tosora0",  "ora m; ldx n", FLAGS},
    {"toseqa0",  "ldx n; bne J; cmp m; J: jsr booleq", 0},
    {"tosnea0",  "ldx n; bne J; cmp m; J: jsr boolne", 0},
    {"tosaddax", "clc; adc m; pha; txa; adc n; tax; pla", FLAGS},
    {"tossubax", "eor #255; sec; adc m; pha; txa; eor #255; adc n; tax; pla", FLAGS},
    {"tosorax",  "ora m; pha; txa; ora n; tax; pla", FLAGS},
    {"tosandax", "and m; pha; txa; and n; tax; pla", FLAGS},
    {"staspidx", "ldx m; stx ptr1; ldx n; stx ptr1+1; sta (ptr1),y", X | Y | FLAGS},
    {"staxspidx", "pha; lda m; sta ptr1; lda n; sta ptr1+1; pla; sta (ptr1),y; iny; txa; sta (ptr1),y",
     A | Y | FLAGS},
};
// clang-format on

static const struct expansion *find(const struct expansion *table, size_t count,
                                    const struct instruction *call)
{
    for (size_t index = 0; call->op == JSR && call->operand.symbol->helper && index < count;
         ++index)
        if (!strcmp(table[index].helper, call->operand.symbol->name))
            return &table[index];
    return NULL;
}

const struct expansion *expansion_of(const struct instruction *instruction)
{
    return find(off_stack, COUNT(off_stack), instruction);
}

/* More than eight bytes are popped by `ldy #bytes; jsr addysp`, which becomes two small pops. */
static void split_long_pops(struct function *function)
{
    for (int index = 1; index < function->code.count; ++index) {
        struct operand bytes = at(function, index - 1)->operand;
        if (op_at(function, index) == JSR && op_at(function, index - 1) == LDY &&
            !strcmp(at(function, index)->operand.symbol->name, "addysp") &&
            bytes.mode == IMMEDIATE && bytes.offset > 8 && bytes.offset <= 16) {
            replace(function, index - 1, JSR, adjustment("incsp", 8));
            replace(function, index, JSR, adjustment("incsp", bytes.offset - 8));
        }
    }
}

void spell_out_frame_helpers(struct function *function)
{
    split_long_pops(function);
    for (int index = 0; index < function->code.count; ++index)
        for (const struct expansion *found;
             (found = find(in_frame, COUNT(in_frame), at(function, index)));) {
            struct template code = parse_template(found->code);
            substitute(function, index, 1, &code);
        }
}

bool is_adjustment(const struct instruction *instruction)
{
    return instruction->op == JSR && (starts_with(instruction->operand.symbol->name, "incsp") ||
                                      starts_with(instruction->operand.symbol->name, "decsp"));
}

struct operand adjustment(const char *name, int bytes)
{
    return target(global_symbol(formatted("%s%d", name, bytes)));
}
