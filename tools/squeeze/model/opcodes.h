/* The instructions that cc65 writes, and what each does to the registers and flags. */
#ifndef OPCODES_H
#define OPCODES_H

#include <stdbool.h>

/* A place holds a value: a register, a flag or, from FIRST_BYTE on, a byte of memory. */
enum {
    REG_A,
    REG_X,
    REG_Y,
    FLAG_C,
    FLAG_Z,
    FLAG_N,
    FLAG_V,
    FIRST_BYTE,
    NO_PLACE = -1
};

/* Masks of the first seven places. */
enum {
    A = 1 << REG_A,
    X = 1 << REG_X,
    Y = 1 << REG_Y,
    C = 1 << FLAG_C,
    Z = 1 << FLAG_Z,
    N = 1 << FLAG_N,
    V = 1 << FLAG_V,
    NZ = N | Z,
    FLAGS = NZ | C | V,
    REGISTERS = A | X | Y | FLAGS
};

enum mode {
    IMPLIED,   /* or the accumulator */
    IMMEDIATE, /* #5 */
    LOW_BYTE,  /* #<(name) */
    HIGH_BYTE, /* #>(name) */
    DIRECT,    /* name */
    X_INDEXED, /* name,x */
    Y_INDEXED, /* name,y */
    POINTER_Y, /* (name),y */
    POINTER_X, /* (name,x), which cc65 uses only when X is 0 */
    TARGET     /* of a branch, jump or call */
};

/* An instruction for X or Y comes one or two after its twin for A or memory. */
// clang-format off
enum op {
    ADC, AND, ASL, BIT, CLC, CMP, CPX, CPY, DEC, DEX, DEY, EOR, INC, INX, INY, LDA, LDX, LDY, LSR,
    ORA, PHA, PLA, ROL, ROR, SBC, SEC, STA, STX, STY, TAX, TAY, TXA, TYA, JMP, JSR, RTS,
    BCC, BCS, BNE, BEQ, BPL, BMI, BVC, BVS,
    SKIP_BYTE, SKIP_WORD, /* the opcodes of BIT, which only the last pass writes */
    LABEL,
    ENTRY, /* where an external function starts, even once inlined: a test may look in here */
    OPS
};
// clang-format on

enum access {
    READS = 1,
    WRITES = 2
};

struct opcode {
    const char *name;
    unsigned reads, writes; /* registers and flags, apart from the operand */
    unsigned access;        /* to the operand */
    unsigned modes;         /* a bit for each that it has */
};

extern const struct opcode opcodes[OPS];

/* Returns OPS for a name that is not listed. */
enum op op_called(const char *name);

static inline bool has_mode(enum op op, enum mode mode)
{
    return opcodes[op].modes >> mode & 1;
}

static inline bool is_branch(enum op op)
{
    return op >= BCC && op <= BVS;
}

static inline enum op opposite_branch(enum op op)
{
    return BCC + ((op - BCC) ^ 1);
}

/* Control never reaches the next instruction. */
static inline bool ends_flow(enum op op)
{
    return op == JMP || op == RTS;
}

static inline bool is_load(enum op op)
{
    return op >= LDA && op <= LDY;
}

static inline bool is_store(enum op op)
{
    return op >= STA && op <= STY;
}

#endif
