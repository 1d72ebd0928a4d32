#include "rules.h"

#include "model/opcodes.h"

#define ALWAYS false
#define TRIAL  true

// clang-format off
const struct rule rules[] = {
    /* cc65 subtracts by adding a complement. */
    {"lda p; eor #255; sec; adc q", "lda q; sec; sbc p",  0, 0, ALWAYS},
    {"lda p; eor #255; adc q",      "lda q; sbc p",       0, 0, ALWAYS},
    {"lda p; eor #255; clc; adc #1", "lda #0; sec; sbc p", 0, 0, ALWAYS},

    /* Start from the operand that is already in A. */
    {"lda k; clc; adc m",   "lda m; clc; adc k",    0,         0,   ALWAYS},
    {"lda p; clc; adc q",   "clc; adc p",           0,         'q', ALWAYS},
    {"lda p; adc q",        "adc p",                0,         'q', ALWAYS},
    {"lda p; and q",        "and p",                0,         'q', ALWAYS},
    {"lda p; ora q",        "ora p",                0,         'q', ALWAYS},
    {"lda p; eor q",        "eor p",                0,         'q', ALWAYS},
    {"lda p; cmp q",        "cmp p",                A | C | N, 'q', ALWAYS},
    {"lda p; cmp q; bcc L", "clc; sbc p; bcs L",    A | FLAGS, 'q', ALWAYS},
    {"lda p; cmp q; bcs L", "clc; sbc p; bcc L",    A | FLAGS, 'q', ALWAYS},
    {"lda p; sec; sbc q",   "eor #255; sec; adc p", 0,         'q', TRIAL},
    {"clc; adc m",          "asl",                  V,         'm', ALWAYS},

    /* Tests of the top bits. `ora #0` goes, if N is already right. */
    {"and #128; beq L",       "ora #0; bpl L", A | Z,      0, ALWAYS},
    {"and #128; bne L",       "ora #0; bmi L", A | Z,      0, ALWAYS},
    {"cmp #128; bcc L",       "ora #0; bpl L", NZ | C,     0, ALWAYS},
    {"cmp #128; bcs L",       "ora #0; bmi L", NZ | C,     0, ALWAYS},
    {"cpx #128; bcc L",       "cpx #0; bpl L", NZ | C,     0, ALWAYS},
    {"cpx #128; bcs L",       "cpx #0; bmi L", NZ | C,     0, ALWAYS},
    {"asl; bcc L",            "ora #0; bpl L", A | NZ | C, 0, TRIAL},
    {"asl; bcs L",            "ora #0; bmi L", A | NZ | C, 0, TRIAL},
    {"lda m; and #64; beq L", "bit m; bvc L",  A | NZ | V, 0, TRIAL},
    {"lda m; and #64; bne L", "bit m; bvs L",  A | NZ | V, 0, TRIAL},
    {"and #1; beq L",         "lsr; bcc L",    A | NZ | C, 0, TRIAL},
    {"and #1; bne L",         "lsr; bcs L",    A | NZ | C, 0, TRIAL},

    /* Changing a byte where it lies. */
    {"clc; adc #1; sta p",   "inc p; lda p",        C | V,     'p', TRIAL},
    {"sec; sbc #1; sta p",   "dec p; lda p",        C | V,     'p', TRIAL},
    {"clc; adc #2; sta p",   "inc p; inc p; lda p", C | V,     'p', TRIAL},
    {"sec; sbc #2; sta p",   "dec p; dec p; lda p", C | V,     'p', TRIAL},
    {"asl; sta p",           "asl p; lda p",        0,         'p', TRIAL},
    {"lsr; sta p",           "lsr p; lda p",        0,         'p', TRIAL},
    {"lda #0; adc p; sta p", "bcc J; inc p; J:",    A | FLAGS, 0,   ALWAYS},
    {"lda p; adc #0; sta p", "bcc J; inc p; J:",    A | FLAGS, 0,   ALWAYS},
    {"lda p; sbc #0; sta p", "bcs J; dec p; J:",    A | FLAGS, 0,   ALWAYS},
    {"sec; sbc #1; sta m; bcs L; dec m+1; L:",
     "ora #0; bne J; dec m+1; J: dec m; L:", A | FLAGS, 'm', TRIAL},

    /* X and Y can be stored and compared as they are. */
    {"txa; sta m", "stx m", A | NZ, 0, ALWAYS},
    {"tya; sta m", "sty m", A | NZ, 0, ALWAYS},
    {"txa; cmp u", "cpx u", A,      0, ALWAYS},
    {"tya; cmp u", "cpy u", A,      0, ALWAYS},
    {"lda p; tay", "ldy p", A,      0, ALWAYS},
    {"lda p; tax", "ldx p", A,      0, ALWAYS},
    {"tya; sta m; cmp u", "sty m; cpy u", A, 0, ALWAYS},
    {"txa; sta m; cmp u", "stx m; cpx u", A, 0, ALWAYS},

    /* Small steps, in an index register or by the carry. */
    {"clc; adc #1; tay",          "tay; iny",        A | C | V,     0, ALWAYS},
    {"clc; adc #1; tax",          "tax; inx",        A | C | V,     0, ALWAYS},
    {"sec; sbc #1; tay",          "tay; dey",        A | C | V,     0, ALWAYS},
    {"sec; sbc #1; tax",          "tax; dex",        A | C | V,     0, ALWAYS},
    {"sec; sbc #2; tay",          "tay; dey; dey",   A | C | V,     0, ALWAYS},
    {"clc; adc #1; sta m",        "tax; inx; stx m", A | X | C | V, 0, TRIAL},
    {"clc; adc #1; sta m",        "tay; iny; sty m", A | Y | C | V, 0, TRIAL},
    {"sec; sbc #1; sta m",        "tax; dex; stx m", A | X | C | V, 0, TRIAL},
    {"sec; sbc #1; sta m",        "tay; dey; sty m", A | Y | C | V, 0, TRIAL},
    {"lda p; clc; adc #1; sta p", "inc p",           A | C | V,     0, ALWAYS},
    {"lda p; sec; sbc #1; sta p", "dec p",           A | C | V,     0, ALWAYS},
    {"sec; sbc #1; sec; sbc p",   "clc; sbc p",      C | V,         0, ALWAYS},
    {"sec; sbc p; sec; sbc #1",   "clc; sbc p",      C | V,         0, ALWAYS},
    {"clc; adc #1; clc; adc p",   "sec; adc p",      C | V,         0, ALWAYS},
    {"clc; adc p; clc; adc #1",   "sec; adc p",      C | V,         0, ALWAYS},

    /* Words. */
    {"bcc L; inx; L: txa",         "txa; adc #0",                  X | C | V,      0, TRIAL},
    {"bcs L; dex; L: txa",         "txa; sbc #0",                  X | C | V,      0, TRIAL},
    {"bcc L; inx; L: stx m",       "txa; adc #0; sta m",           A | X | FLAGS,  0, TRIAL},
    {"clc; adc #128",              "asl",                          A | NZ | V,     0, ALWAYS},
    {"stx m; asl; rol m; ldx m",   "asl; tay; txa; rol; tax; tya", Y | NZ,         0, TRIAL},

    /* Copies and tests that leave A alone. */
    {"lda p; sta m", "ldy p; sty m", A | Y,     ANY_LIVE_BYTE, TRIAL},
    {"lda p; sta m", "ldx p; stx m", A | X,     ANY_LIVE_BYTE, TRIAL},
    {"lda p; cmp u", "ldy p; cpy u", A | Y,     ANY_LIVE_BYTE, TRIAL},
    {"lda p; cmp u", "ldx p; cpx u", A | X,     ANY_LIVE_BYTE, TRIAL},
    {"lda p",        "ldy p",        A | Y,     ANY_LIVE_BYTE, TRIAL},
    {"lda p",        "ldx p",        A | X,     ANY_LIVE_BYTE, TRIAL},
    {"lda m",        "bit m",        A | Z | V, ANY_LIVE_BYTE, TRIAL},
    {"ldx m",        "bit m",        X | Z | V, 0,             TRIAL},

    /* Counting in a register that has the count already. */
    {"inc m; lda m", "ldy m; iny; tya; sta m", Y, 0, TRIAL},
    {"inc m; lda m", "ldx m; inx; txa; sta m", X, 0, TRIAL},

    /* One way or the other, the carry ends up the same. */
    {"bcc L; clc; L:", "clc; L:", 0, 0, ALWAYS},
    {"bcs L; sec; L:", "sec; L:", 0, 0, ALWAYS},

    /* One of two values. */
    {"bcc L; lda p; jmp J; L: lda q; J:", "lda q; bcc J; lda p; J:", 0, 0, ALWAYS},
    {"bcs L; lda p; jmp J; L: lda q; J:", "lda q; bcs J; lda p; J:", 0, 0, ALWAYS},

    /* Sixteen-bit sums of which only a byte is wanted. */
    {"jsr aslax1", "asl",                X | Y | FLAGS, 0, ALWAYS},
    {"jsr aslax2", "asl; asl",           X | Y | FLAGS, 0, ALWAYS},
    {"jsr aslax3", "asl; asl; asl",      X | Y | FLAGS, 0, ALWAYS},
    {"jsr aslax4", "asl; asl; asl; asl", X | Y | FLAGS, 0, ALWAYS},
    {"jsr shlax1", "asl",                X | Y | FLAGS, 0, ALWAYS},
    {"jsr shlax2", "asl; asl",           X | Y | FLAGS, 0, ALWAYS},
    {"jsr shlax3", "asl; asl; asl",      X | Y | FLAGS, 0, ALWAYS},
    {"jsr shlax4", "asl; asl; asl; asl", X | Y | FLAGS, 0, ALWAYS},
    {"jsr incax1", "clc; adc #1",        X | Y | FLAGS, 0, ALWAYS},
    {"jsr incax2", "clc; adc #2",        X | Y | FLAGS, 0, ALWAYS},
    {"jsr decax1", "sec; sbc #1",        X | Y | FLAGS, 0, ALWAYS},
    {"ldy u; jsr incaxy", "clc; adc u",  X | Y | FLAGS, 0, ALWAYS},
    {"ldy u; jsr decaxy", "sec; sbc u",  X | Y | FLAGS, 0, ALWAYS},

    /* An array reached through a pointer. */
    {"sta m; lda #0; clc; adc #>(s); sta m+1; ldy #<(s); lda (m),y", "tay; lda s,y", Y | C | V, 0, ALWAYS},
    {"sta m; lda #0; clc; adc #>(s); sta m+1; ldy #<(s); lda k; sta (m),y",
     "tay; lda k; sta s,y", Y | C | V, 0, ALWAYS},

    {0},
};
// clang-format on
