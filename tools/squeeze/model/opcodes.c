#include "opcodes.h"

#include <string.h>

enum {
    NONE = 1 << IMPLIED,
    CONSTANT = 1 << IMMEDIATE | 1 << LOW_BYTE | 1 << HIGH_BYTE,
    PLAIN = 1 << DIRECT,
    BY_X = 1 << X_INDEXED,
    BY_Y = 1 << Y_INDEXED,
    MEMORY = PLAIN | BY_X | BY_Y | 1 << POINTER_Y | 1 << POINTER_X,
    CODE = 1 << TARGET
};

const struct opcode opcodes[OPS] = {
    [ADC] = {"adc", A | C, A | FLAGS, READS, CONSTANT | MEMORY},
    [AND] = {"and", A, A | NZ, READS, CONSTANT | MEMORY},
    [ASL] = {"asl", 0, NZ | C, READS | WRITES, NONE | PLAIN | BY_X},
    [BIT] = {"bit", A, NZ | V, READS, PLAIN},
    [CLC] = {"clc", 0, C, 0, NONE},
    [CMP] = {"cmp", A, NZ | C, READS, CONSTANT | MEMORY},
    [CPX] = {"cpx", X, NZ | C, READS, CONSTANT | PLAIN},
    [CPY] = {"cpy", Y, NZ | C, READS, CONSTANT | PLAIN},
    [DEC] = {"dec", 0, NZ, READS | WRITES, PLAIN | BY_X},
    [DEX] = {"dex", X, X | NZ, 0, NONE},
    [DEY] = {"dey", Y, Y | NZ, 0, NONE},
    [EOR] = {"eor", A, A | NZ, READS, CONSTANT | MEMORY},
    [INC] = {"inc", 0, NZ, READS | WRITES, PLAIN | BY_X},
    [INX] = {"inx", X, X | NZ, 0, NONE},
    [INY] = {"iny", Y, Y | NZ, 0, NONE},
    [LDA] = {"lda", 0, A | NZ, READS, CONSTANT | MEMORY},
    [LDX] = {"ldx", 0, X | NZ, READS, CONSTANT | PLAIN | BY_Y},
    [LDY] = {"ldy", 0, Y | NZ, READS, CONSTANT | PLAIN | BY_X},
    [LSR] = {"lsr", 0, NZ | C, READS | WRITES, NONE | PLAIN | BY_X},
    [ORA] = {"ora", A, A | NZ, READS, CONSTANT | MEMORY},
    [PHA] = {"pha", A, 0, 0, NONE},
    [PLA] = {"pla", 0, A | NZ, 0, NONE},
    [ROL] = {"rol", C, NZ | C, READS | WRITES, NONE | PLAIN},
    [ROR] = {"ror", C, NZ | C, READS | WRITES, NONE | PLAIN | BY_X},
    [SBC] = {"sbc", A | C, A | FLAGS, READS, CONSTANT | MEMORY},
    [SEC] = {"sec", 0, C, 0, NONE},
    [STA] = {"sta", A, 0, WRITES, MEMORY},
    [STX] = {"stx", X, 0, WRITES, PLAIN},
    [STY] = {"sty", Y, 0, WRITES, PLAIN},
    [TAX] = {"tax", A, X | NZ, 0, NONE},
    [TAY] = {"tay", A, Y | NZ, 0, NONE},
    [TXA] = {"txa", X, A | NZ, 0, NONE},
    [TYA] = {"tya", Y, A | NZ, 0, NONE},
    [JMP] = {"jmp", 0, 0, 0, CODE},
    [JSR] = {"jsr", 0, 0, 0, CODE},
    [RTS] = {"rts", 0, 0, 0, NONE},
    [BCC] = {"bcc", C, 0, 0, CODE},
    [BCS] = {"bcs", C, 0, 0, CODE},
    [BNE] = {"bne", Z, 0, 0, CODE},
    [BEQ] = {"beq", Z, 0, 0, CODE},
    [BPL] = {"bpl", N, 0, 0, CODE},
    [BMI] = {"bmi", N, 0, 0, CODE},
    [BVC] = {"bvc", V, 0, 0, CODE},
    [BVS] = {"bvs", V, 0, 0, CODE},
    [SKIP_BYTE] = {".byte $24 ; skips the next instruction", 0, NZ | V, 0, NONE},
    [SKIP_WORD] = {".byte $2C ; skips the next instruction", 0, NZ | V, 0, NONE},
    [LABEL] = {"", 0, 0, 0, CODE},
    [ENTRY] = {"", 0, 0, 0, CODE},
};

enum op op_called(const char *name)
{
    for (enum op op = 0; op < LABEL; ++op)
        if (!strcmp(name, opcodes[op].name))
            return op;
    return OPS;
}
