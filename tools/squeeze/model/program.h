/* A whole program: its symbols, its C functions and data, and the assembly that it is linked with.
 */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "list.h"
#include "places.h"

#define UNKNOWN (-1)

typedef LIST(struct symbol *) symbol_list;
typedef LIST(struct function *) function_list;

/* Listings that are always loaded together. The first part is loaded whenever any other is. */
struct part {
    const char *path; /* to write */
    bool is_choice;   /* only one such part is ever loaded */
    float weight;     /* of a byte saved in it */
    symbol_list exports;
};

/* One listing from cc65. */
struct module {
    const char *name;
    struct part *part;
    symbol_list symbols; /* that it defines */
    bool is_used, is_left_alone;
};

/* What a call does, as its caller sees it. */
struct summary {
    struct places reads;     /* before it writes them */
    struct places spares;    /* might leave as they were */
    struct places changes;   /* might write */
    struct places wanted;    /* that some caller goes on to read */
    struct facts *on_return; /* whatever the caller; or NULL */
    bool visited, is_recursive;
};

/* Code that is known only by the names that it mentions: hand-written assembly, mostly. */
struct object {
    symbol_list mentions;
    struct summary summary;
};

/* How a C prototype passes its values. */
struct signature {
    unsigned argument_registers; /* A and X */
    int stacked_bytes;           /* that the caller pushes, or UNKNOWN */
    bool takes_function, returns_nothing, returns_byte;
    uint8_t sizes[8]; /* of the first parameters, in bytes */
};

struct symbol {
    const char *written; /* as cc65 wrote it */
    const char *name;    /* unique in its part */
    struct module *module;
    bool is_external, is_label, is_volatile, is_scratch, is_hot;
    bool in_zero_page;
    bool is_pinned;  /* code that we cannot see knows it by name */
    bool is_escaped; /* its address is taken */
    bool is_pointer; /* is used as one, so must be in zero page */
    bool is_array;   /* is indexed */
    bool is_shared;  /* is named in another part than its own */
    bool is_chosen;  /* stands for the symbol of this name in whichever choice is loaded */
    bool is_used;
    struct function *function;   /* if it names one that we can read */
    struct object *object;       /* if it belongs to one */
    const struct helper *helper; /* if it is in cc65's library, and we know it */
    struct signature signature;
    struct datum *datum;
    struct places *places; /* those of its bytes that the code names */
    int position, uses;    /* of a label, in the code last indexed */
    const char *pool;      /* the name of the bytes that it shares with others, or NULL */
    int home;              /* its first byte there */
};

/* A variable, a table or a string, or a function that we cannot read. It is copied as text. */
struct datum {
    struct symbol *symbol;
    struct module *module;
    const char *segment;
    LIST(char *) lines;
    symbol_list mentions;
    int reserved; /* bytes, if it is only a .res */
    int size;     /* bytes, or UNKNOWN */
};

struct operand {
    enum mode mode;
    struct symbol *symbol; /* or NULL, for a number */
    int offset;
    int place; /* of a direct or indexed operand that is not volatile; otherwise NO_PLACE */
};

struct instruction {
    enum op op;
    struct operand operand;
    const char *comment;   /* the C that it came from */
    struct symbol *origin; /* the function that it came from */
    enum op sure_branch;   /* a branch that would be taken here, or 0 */
    bool may_test;         /* of a JMP: N, Z and V are dead where it lands */
    float heat;            /* how often it runs, at a guess */
    int island_bytes;      /* if code that could lie anywhere starts here */
};

typedef LIST(struct instruction) code_list;

struct function {
    struct symbol *symbol;
    const char *segment;
    code_list code;
    struct summary summary;
    struct frame *frame;
    float heat;
    struct function *next; /* that it runs on into, once laid out */
    bool is_run_into;
};

extern struct program {
    LIST(struct part *) parts;
    LIST(struct module *) modules;
    LIST(struct object *) objects;
    LIST(struct datum *) data;
    function_list functions;
    symbol_list symbols;
    symbol_list globals; /* what a name means to the linker */
    struct operand bytes[MAX_PLACES];
    int places;
    LIST(struct operand) elements;     /* such as name,y: the places from MAX_PLACES on */
    int zero_page, assembly_zero_page; /* bytes */
    int pool_bytes[2];                 /* for shared variables: in BSS, and in zero page */
} program;

extern const char *const pool_names[2];

struct symbol *new_symbol(const char *name, struct module *module);
struct symbol *find_symbol(const symbol_list *list, const char *name);
struct symbol *global_symbol(const char *name);
struct symbol *new_label(void);
struct symbol *new_variable(const char *name, struct module *module, int bytes);

/* A variable that only the C code can see, and only by name, so that it may live anywhere. */
bool is_movable(const struct symbol *symbol);

/* The bytes of zero page that the library, the assembly and the other variables leave for those. */
int spare_zero_page(void);

struct operand immediate(int value);
struct operand direct(struct symbol *symbol, int offset);
struct operand addressed(enum mode mode, struct symbol *symbol, int offset);
struct operand target(struct symbol *symbol);
extern const struct operand implied;

static inline struct operand operand_at(int place)
{
    return place < MAX_PLACES ? program.bytes[place] : program.elements.items[place - MAX_PLACES];
}

static inline bool same_operand(struct operand one, struct operand other)
{
    return one.mode == other.mode && one.symbol == other.symbol && one.offset == other.offset;
}

static inline bool in_memory(struct operand operand)
{
    return operand.mode >= DIRECT && operand.mode <= POINTER_X;
}

static inline bool is_indexed(struct operand operand)
{
    return operand.mode == X_INDEXED || operand.mode == Y_INDEXED;
}

static inline bool is_indirect(struct operand operand)
{
    return operand.mode == POINTER_X || operand.mode == POINTER_Y;
}

/* Every access must be made, in its order: hardware, and whatever an interrupt shares. */
static inline bool is_volatile(struct operand operand)
{
    return (operand.mode == DIRECT || is_indexed(operand)) && operand.place == NO_PLACE;
}

#endif
