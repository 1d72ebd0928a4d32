#include "helpers.h"

#include <fnmatch.h>

enum {
    AX = A | X
};

struct places library_temporaries;

/* The first match counts. */
static const struct helper helpers[] = {
    {"pusha", A, 0, AX, 0, 1, PURE},
    {"pusha@(0|FF)", A, X, A, 0, 2, PURE},
    {"pushax", AX, 0, AX, 0, 2, PURE},
    {"push[0-7]", 0, AX, 0, 0, 2, PURE},
    {"pushc[0-2]", 0, A, 0, 0, 1, PURE},
    {"push@(eax|0ax)", AX, 0, 0, 0, 4, PURE},
    {"pushl0", 0, 0, 0, 0, 4, PURE},
    {"pushw", AX, 0, 0, 0, 2, LOADS},
    {"pushwidx", AX | Y, 0, 0, 0, 2, LOADS},
    {"incsp1", 0, 0, AX, 1, 0, PURE},
    {"incsp2", 0, 0, AX, 2, 0, PURE},
    {"incsp3", 0, 0, AX, 3, 0, PURE},
    {"incsp4", 0, 0, AX, 4, 0, PURE},
    {"incsp5", 0, 0, AX, 5, 0, PURE},
    {"incsp6", 0, 0, AX, 6, 0, PURE},
    {"incsp7", 0, 0, AX, 7, 0, PURE},
    {"incsp8", 0, 0, AX, 8, 0, PURE},
    {"decsp1", 0, 0, 0, 0, 1, PURE},
    {"decsp2", 0, 0, 0, 0, 2, PURE},
    {"decsp3", 0, 0, 0, 0, 3, PURE},
    {"decsp4", 0, 0, 0, 0, 4, PURE},
    {"decsp5", 0, 0, 0, 0, 5, PURE},
    {"decsp6", 0, 0, 0, 0, 6, PURE},
    {"decsp7", 0, 0, 0, 0, 7, PURE},
    {"decsp8", 0, 0, 0, 0, 8, PURE},

    {"pushw0sp", 0, 0, 0, 0, 2, PURE},
    {"pushwysp", Y, 0, 0, 0, 2, PURE},
    {"ld?(e)ax0sp", 0, AX, 0, 0, 0, PURE},
    {"ld?(e)axysp", Y, AX, 0, 0, 0, PURE},
    {"@(st?(e)ax|addeq|subeq)0sp", AX, 0, 0, 0, 0, PURE},
    {"@(st?(e)ax|addeq|subeq)ysp", AX | Y, 0, 0, 0, 0, PURE},

    {"ld?(e)axi", AX, AX, 0, 0, 0, LOADS},
    {"ld@(a|au|ax|eax)idx", AX | Y, AX, 0, 0, 0, LOADS},
    {"staspidx", A | Y, 0, A, 2, 0, STORES},
    {"st?(e)axspidx", AX | Y, 0, 0, 2, 0, STORES},

    {"@(inc|dec|asl|asr|shl|shr)?(e)ax[1-8]", AX, AX, 0, 0, 0, PURE},
    {"@(inc|dec)?(e)axy", AX | Y, AX, 0, 0, 0, PURE},
    {"@(mulax+([0-9])|@(neg|compl|bneg)?(e)ax|ax?(u)long|_abs)", AX, AX, 0, 0, 0, PURE},
    {"@(bnega|a?(u)long)", A, AX, 0, 0, 0, PURE},
    {"bool@(eq|ne)", Z, AX, 0, 0, 0, PURE},
    {"boolu@(lt|le|gt|ge)", Z | C, AX, 0, 0, 0, PURE},
    {"bool@(lt|le|gt|ge)", NZ, AX, 0, 0, 0, PURE},
    {"l@(add|sub)eq?([1a])", AX | Y, AX, 0, 0, 0, THROUGH_PTR1},

    {"tosicmp0", A, AX, 0, 2, 0, PURE},
    {"tosicmp", AX, AX, 0, 2, 0, PURE},
    {"tos@(add|?(r)sub|?(u)@(mul|div|mod|lt|le|gt|ge)|and|or|xor|as[lr]|sh[lr]|eq|ne)a0", A, AX, 0,
     2, 0, PURE},
    {"tos@(add|?(r)sub|?(u)@(mul|div|mod|lt|le|gt|ge)|and|or|xor|as[lr]|sh[lr]|eq|ne)ax", AX, AX, 0,
     2, 0, PURE},
    {"tos@(add|?(r)sub|?(u)@(mul|div|mod|lt|le|gt|ge)|and|or|xor|as[lr]|sh[lr]|eq|ne)[e0]ax", AX,
     AX, 0, 4, 0, PURE},

    {"_rand", 0, AX, 0, 0, 0, PURE},
    {"_srand", AX, 0, 0, 0, 0, PURE},
    {"_strlen", AX, AX, 0, 0, 0, LOADS},
    {"_@(strcmp|strchr|strspn|strcspn)", AX, AX, 0, 2, 0, LOADS},
    {"_@(memcmp|memchr|strncmp)", AX, AX, 0, 4, 0, LOADS},
    {"_@(strcpy|strcat|_bzero)", AX, 0, 0, 2, 0, STORES},
    {"_@(memcpy|memmove|memset|strncpy)", AX, 0, 0, 4, 0, STORES},
};

void recognise_helper(struct symbol *symbol)
{
    for (size_t index = 0; index < sizeof helpers / sizeof *helpers; ++index)
        if (!symbol->helper && !symbol->module && !symbol->object &&
            !fnmatch(helpers[index].names, symbol->name, FNM_EXTMATCH))
            symbol->helper = &helpers[index];
}

void declare_library_variables(void)
{
    static const char *const untracked[] = {"sp", "sreg", "regbank", "jmpvec"};
    static const struct {
        const char *name;
        int bytes;
    } temporaries[] = {{"tmp1", 1}, {"tmp2", 1}, {"tmp3", 1}, {"tmp4", 1},   {"ptr1", 2},
                       {"ptr2", 2}, {"ptr3", 2}, {"ptr4", 2}, {"regsave", 4}};

    for (size_t index = 0; index < sizeof untracked / sizeof *untracked; ++index)
        global_symbol(untracked[index])->is_volatile = true;
    for (size_t index = 0; index < sizeof temporaries / sizeof *temporaries; ++index) {
        struct symbol *symbol = global_symbol(temporaries[index].name);
        symbol->is_volatile = false;
        symbol->is_scratch = true;
        for (int offset = 0; offset < temporaries[index].bytes; ++offset)
            add_place(&library_temporaries, direct(symbol, offset).place);
    }
}
