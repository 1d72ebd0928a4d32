/* Prints a random C program for a seed. It always ends, keeps within its arrays, and reports a hash
 * of its variables as it goes. What it computes is of no interest, so long as the optimiser keeps
 * it. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define FUNCTIONS    14
#define COUNT(array) (int)(sizeof(array) / sizeof *(array))
#define ONE_OF(...)  one_of((const char *[]){__VA_ARGS__}, COUNT(((const char *[]){__VA_ARGS__})))

static const char prelude[] =
    "#include <stdint.h>\n#include <stdlib.h>\n#include <string.h>\n#include \"outside.h\"\n"
    "#pragma bss-name(push, \"ZEROPAGE\")\n"
    "uint8_t car, scratch; static uint8_t other, z; static int16_t step;\n"
    "#pragma bss-name(pop)\n"
    "uint8_t a, b; int8_t s; uint16_t w; static uint8_t c, d; static int8_t t; static int16_t v;\n"
    "static uint32_t big; static uint8_t taken, low[8], high[8]; static uint16_t words[8];\n"
    "static struct pair { uint8_t one; uint16_t two; uint8_t row[8]; } pairs[2], *pair;\n"
    "static uint8_t *bytes; static uint16_t hash; static void (*hook)(void);\n"
    "static int8_t deltas[8]; static const uint16_t table[] = {3, 900, 65535, 256, 0, 77, 1, 9};\n"
    "static uint8_t pick(uint8_t n, uint16_t m) { return n + (m >> 3); }\n"
    "static uint8_t (*picker)(uint8_t, uint16_t) = pick;\n"
    "static uint16_t fold(uint32_t n, const uint8_t *row) { n += *row++; return (n >> 9) + *row; "
    "}\n"
    "static uint8_t depth(uint8_t n, uint8_t m) { return n ? depth(n - 1, m + n) + n : m; }\n"
    "static void mix(uint16_t more) { hash = (hash << 1) + (hash >> 15) + more; }\n"
    "static void nudge(void) { ++c; ++taken; }\n"
    "void called_back(void) { d += car; ++shared; }\n";

static struct {
    const char *result;
    int parameters;
} functions[FUNCTIONS];

static uint32_t state;
static int current, loops, calls_left;

static int below(int limit)
{
    state = state * 1664525 + 1013904223;
    return (int)((state >> 16) % (uint32_t)limit);
}

static const char *one_of(const char **choices, int count)
{
    return choices[below(count)];
}

static void print(const char *text)
{
    fputs(text, stdout);
}

static void expression(int depth);

static void number(void)
{
    if (below(3))
        print(ONE_OF("0", "1", "1", "2", "4", "7", "64", "127", "128", "255"));
    else
        printf("%d", below(below(4) ? 256 : 3000));
}

static void variable(void)
{
    int kind = below(20);
    if (kind < 3 && functions[current].parameters)
        printf("p%d", below(functions[current].parameters));
    else if (kind < 7)
        print(ONE_OF("byte", "byte", "word", "kept"));
    else if (kind < 13)
        print(ONE_OF("a", "b", "c", "d", "z", "scratch", "scratch", "s", "t", "taken", "shared"));
    else if (kind < 15)
        print(ONE_OF("w", "v", "step"));
    else if (kind < 18)
        printf("%s[%s]", ONE_OF("low", "high"),
               ONE_OF("car", "car", "other", "other", "3", "a & 7"));
    else
        print(ONE_OF("*bytes", "words[car]", "pair->one", "pair->two", "pair->row[other]",
                     "deltas[other]", "words[a & 7]", "bytes[0]", "pairs[b & 1].one",
                     "pairs[0].row[car]"));
}

static void call(int callee, int depth)
{
    --calls_left;
    printf("f%d(", callee);
    for (int index = 0; index < functions[callee].parameters; ++index) {
        print(index ? ", " : "");
        expression(depth);
    }
    print(")");
}

/* Prints a form, with an expression for each E, a variable for each V and a number for each K. */
static void form(const char *text, int depth)
{
    for (; *text; ++text)
        if (*text == 'E')
            expression(depth);
        else if (*text == 'V')
            variable();
        else if (*text == 'K')
            number();
        else
            putchar(*text);
}

static void condition(int depth)
{
    form(ONE_OF("V", "!V", "V < V", "V >= V", "V == V", "V != K", "V < K", "V > K", "V & 128",
                "V & 64", "V & 1", "(int8_t)V < 0", "E < E", "E == E", "E <= E", "V && E",
                "V < K || V > V", "(uint8_t)(V + K) >= K"),
         depth);
}

static void expression(int depth)
{
    int callee = below(FUNCTIONS), kind = below(12);
    if (depth <= 0 || kind < 2) {
        form(ONE_OF("V", "V", "V", "K"), 0);
    } else if (kind < 5 && callee < current && *functions[callee].result != 'v' && calls_left > 0) {
        call(callee, depth - 1);
    } else if (kind == 5) {
        print("((");
        condition(depth - 1);
        form(ONE_OF(") ? K : K)", ") ? E : E)", ") != 0)"), depth - 1);
    } else if (kind == 6) {
        form(ONE_OF("table[V & 7]", "picker(E, E)", "fold(big + V, high + 2)", "abs(E)", "(E * E)",
                    "(E / (V | 1))", "(E % (V | 1))", "twice(E)", "sum(E, E)", "depth(V & 3, E)",
                    "(E * 3)", "blend(V + K, (uint8_t)(V - V))", "blend(V, V)", "(E * 10)",
                    "(uint16_t)(big >> 4)"),
             depth - 1);
    } else {
        form(ONE_OF("(E + E)", "(E + E)", "(E - E)", "(E - E)", "(E & E)", "(E | E)", "(E ^ E)",
                    "(E >> 1)", "(E >> 4)", "(E << 1)", "(E << 3)", "(V >> 8)", "(V | V << 8)",
                    "(-E)", "(~E)", "(uint8_t)E", "(int8_t)E"),
             depth - 1);
    }
}

static void block(int statements, int depth);

static void simple_statement(void)
{
    int callee = below(FUNCTIONS);
    if (!below(4) && callee < current && calls_left > 0)
        call(callee, 1);
    else if (below(5))
        form(ONE_OF("V = E", "V = E", "V = V", "V = V", "V = K", "V += E", "V -= E", "V -= V",
                    "V += K", "V -= K", "V |= K", "V &= V", "++V", "--V", "V <<= 1", "V >>= 1",
                    "car = V & 7", "other = V & 7", "mix(V)"),
             below(3));
    else
        form(ONE_OF("bytes = &taken", "bytes = low + other", "pair = &pairs[V & 1]", "hook()",
                    "big += E", "memcpy(low, high, V & 7)", "memset(high, E, 3)", "call_back()",
                    "big <<= 1", "mix(low[other]++)", "*bytes ^= E", "mix(byte++)", "mix(--word)",
                    "pair->row[car]++", "call(nudge)"),
             1);
    print(";\n");
}

static void statement(int depth)
{
    int kind = depth > 0 ? below(14) : 13;
    if (kind < 4) {
        print("if (");
        condition(1);
        print(") ");
        block(1 + below(2), depth - 1);
        if (kind < 2) {
            print("else ");
            block(1 + below(2), depth - 1);
        }
    } else if (kind == 4) {
        printf(below(2) ? "for (i%d = 0; i%d < 3; ++i%d) " : "for (i%d = 2; i%d; --i%d) ", depth,
               depth, depth);
        ++loops;
        block(1 + below(3), depth - 1);
        --loops;
    } else if (kind == 5) {
        print("if (");
        condition(0);
        if (loops && below(2))
            print(ONE_OF(") break;\n", ") continue;\n"));
        else
            form(*functions[current].result == 'v' ? ") return;\n" : ") return E;\n", below(2));
    } else if (kind == 6 && !below(3)) {
        form("switch (V & 3) {\ncase 0: V = E;\ncase 2: V = K; break;\ndefault: ++V;\n}\n", 1);
    } else {
        simple_statement();
    }
}

static void block(int statements, int depth)
{
    print("{\n");
    while (statements--)
        statement(depth);
    print("}\n");
}

static void function(void)
{
    functions[current].result = ONE_OF("void", "void", "uint8_t", "uint8_t", "int16_t");
    functions[current].parameters = below(2) * below(4);
    calls_left = 2;
    printf("%s%s f%d(", ONE_OF("", "static ", "static "), functions[current].result, current);
    for (int index = 0; index < functions[current].parameters; ++index)
        printf("%s%s p%d", index ? ", " : "",
               ONE_OF("uint8_t", "uint8_t", "uint8_t", "int8_t", "int16_t", "uint16_t"), index);
    print(functions[current].parameters ? ")\n{\n" : "void)\n{\n");
    print("static uint8_t kept; uint8_t byte, i1, i2; int16_t word;\nbyte = car; word = w;\n");
    block(2 + below(7), 2);
    form(*functions[current].result == 'v' ? "}\n" : "return E;\n}\n", below(2));
}

int main(int count, char **arguments)
{
    state = count > 1 ? (uint32_t)atoi(arguments[1]) * 2654435761u : 0;
    print(prelude);
    for (current = 0; current < FUNCTIONS; ++current)
        function();

    current = 0;
    print("int main(void)\n{\nstatic uint8_t round, kept, byte, p0, p1, p2; static int16_t word;\n"
          "bytes = high; pair = pairs; hook = nudge;\nfor (round = 0; round < 30; ++round) {\n"
          "a += round * 37; w += hash; t ^= hash >> 8; z += hash; low[round & 7] += hash;\n");
    for (int callee = 0; callee < FUNCTIONS; ++callee)
        if (callee >= FUNCTIONS / 2 || !below(3)) {
            bool has_result = *functions[callee].result != 'v' && below(2);
            print(has_result ? "mix(" : "(");
            call(callee, 0);
            print(");\n");
        }
    print("mix(a); mix(b); mix(s); mix(w); mix(v); mix(c); mix(taken); mix(shared); mix(big);\n"
          "for (byte = 0; byte < 8; ++byte) mix(low[byte] ^ high[byte] ^ words[byte] ^ "
          "deltas[byte]);\n"
          "mix(pair->one + pair->two + pair->row[car]); report(hash);\n}\nreturn 0;\n}\n");
    return 0;
}
