#!/bin/sh
# What docs/optimiser.md promises to keep, to leave alone and to improve.
. tests/check.sh

printf '.forceimport _main\n' >"$scratch/start.s"
ca65 -o "$scratch/start.o" "$scratch/start.s"
od65 --dump-imports --dump-exports --dump-segsize "$scratch/start.o" >"$scratch/objects"

# compile NAME: the C on standard input becomes NAME.s.
compile() {
    cat >"$scratch/$1.c"
    cc65 -t none -Oirs -Cl -T -o "$scratch/$1.s" "$scratch/$1.c"
}

squeeze() {
    build/squeeze --objects "$scratch/objects" --sources "$scratch"/*.c "$@"
}

# The C on standard input becomes out.s.
optimise() {
    compile sample
    squeeze --hot main --part "$scratch/out.s" "$scratch/sample.s"
}

# has COUNT PATTERN [FILE]: so many lines match, comments apart.
has() {
    test "$(grep -v '^;' "$scratch/${3:-out}.s" | grep -cE -- "$2")" = "$1"
}

optimise <<'END'
extern volatile unsigned char ticks, port;
unsigned char plain;
void main(void) { port = 1; plain = 1; while (ticks != 3) {} plain = 2; port = 2; port = 1; }
END
check "every store to a volatile byte is made" has 3 'st[axy] _port'
check "a store that is overwritten unread is not" has 1 'st[axy] _plain'
check "a volatile byte is read each time round a loop" \
    sh -c "grep -v '^;\|^from' '$scratch/out.s' | grep -A1 '^L' | grep -q _ticks"

optimise <<'END'
unsigned char seen;
void hooked(void) { seen = 2; }
void unused(void) { seen = 3; }
void main(void) { seen = 1; hooked(); }
END
check "a function with one caller is inlined" has 0 'j.. _hooked'
check "and keeps its label" has 1 '^_hooked:'
check "where an external variable is up to date" has 2 'st[axy] _seen'
check "a function that nothing calls goes" has 0 _unused
check "the C stays as comments" grep -q '^;.*seen = 1' "$scratch/out.s"

optimise <<'END'
extern unsigned char results[9];
int main(void) { results[3] = 1; return 0; }
END
check "what main leaves behind is stored" has 1 'st[axy] _results'

optimise <<'END'
unsigned char seen;
void main(void) { seen = 1; __asm__("sei"); __asm__("lda #1"); __asm__("lda #1"); seen = 2; }
END
check "a function with inline assembly is copied" has 2 'sta +_seen'
check "and still assembles" ca65 -o "$scratch/out.o" "$scratch/out.s"

compile sample <<'END'
unsigned char left[9], right[9], index;
static unsigned char add(unsigned char one, unsigned char other) { return one + other; }
void main(void) { left[index] += right[index]; index = add(index, 1) + add(left[0], 2); }
END
squeeze --part "$scratch/out.s" "$scratch/sample.s"
check "arguments and arrays need no stack and no pointer" has 0 'jsr push|\(sp|\(ptr'
squeeze --leave sample --part "$scratch/out.s" "$scratch/sample.s"
check "but do in a file that is left alone" grep -q 'jsr  *pusha' "$scratch/out.s"

echo 'unsigned char count; void common(void) { ++count; }' | compile core
echo 'void common(void); void main(void) { common(); }' | compile first
echo 'extern unsigned char count; void main(void) { count = 7; }' | compile second
squeeze --part "$scratch/core_out.s" "$scratch/core.s" --choice "$scratch/first_out.s" "$scratch/first.s" \
    --choice "$scratch/second_out.s" "$scratch/second.s"
check "nothing is inlined from one part into another" has 1 'jmp _common' first_out
check "each choice has its own main" has 1 '^_main:' second_out

optimise <<'END'
unsigned char row[9], total;
void main(void) { unsigned char sum = row[0] + total; row[1] = row[2] - sum; row[3] = row[4] - sum; row[5] -= sum; }
END
check "a short-lived variable takes no memory of its own" has 1 ':= (regsave|ptr|tmp)'

optimise <<'END'
extern volatile unsigned char port;
void main(void) { port = port & 2 ? 7 : 9; }
END
check "a jump over one load becomes the opcode of a BIT" has 1 'byte .2C'
optimise <<'END'
extern volatile unsigned char port;
void main(void) { port = port & 2 ? 0xFE : 0xFD; }
END
check "but not one that would read a device" has 0 'byte .2C'

optimise <<'END'
unsigned char byte, high_bits;
void main(void) { high_bits = (byte >> 4 & 15) >> 2; byte = byte >> 6; }
END
check "a byte is shifted without the library" has 0 jsr

printf '.export _scale, _scale_y\n.exportzp _factor\n.zeropage\n_factor: .res 1\n.code\n_scale: ldy _factor\n_scale_y: rts\n' \
    >"$scratch/scale.s"
ca65 -o "$scratch/scale.o" "$scratch/scale.s"
od65 --dump-imports --dump-exports --dump-segsize "$scratch/scale.o" >"$scratch/more_objects"
compile sample <<'END'
extern unsigned char factor;
int scale(int value);
int main(void) { factor = 7; return scale(300); }
END
squeeze --objects "$scratch/more_objects" --in-y factor --part "$scratch/out.s" "$scratch/sample.s"
check "an argument goes in Y to a routine's twin" has 2 'ldy #.07|jmp _scale_y'
check "and is not stored" has 0 'st[axy] '

# Islands of 3, 5 and 4 bytes, and variables of 6 and 2.
printf '.segment "CODE" ; island of %d\n' 3 5 4 >"$scratch/islands.s"
printf '.segment "BSS" ; island of %d\n' 6 2 >>"$scratch/islands.s"
# spilt HIGH WORK PAGE_D: the islands' segments, given those areas' free bytes.
spilt() {
    printf 'al %06X .__%s_SIZE__\n' "$1" HIGH "$2" WORK "$3" PAGE_D 100 VIEW_A >"$scratch/trial.lbl"
    awk -f tools/labels.awk -f tools/spill.awk "$scratch/trial.lbl" "$scratch/islands.s" "$scratch/islands.s" | cut -d'"' -f2 | xargs
}
check "with no gaps, nothing spills" test "$(spilt 0 0 0)" = "CODE CODE CODE BSS BSS"
check "a gap gets the islands that fill it best" test "$(spilt 7 0 0)" = "HIGH_CODE CODE HIGH_CODE BSS BSS"
check "a variable that spills makes room for code" \
    test "$(spilt 0 3 2)" = "CODE WORK_CODE CODE BSS SPARE_BSS"

check_refusal "a name defined twice in one choice is refused" "_main is defined twice" \
    squeeze --part "$scratch/out.s" "$scratch/core.s" --choice "$scratch/first_out.s" "$scratch/first.s" \
    "$scratch/second.s"
check_refusal "a name defined twice is refused" "_main is defined twice" \
    squeeze --part "$scratch/out.s" "$scratch/first.s" "$scratch/second.s"
check_refusal "an unknown setting is refused" "there is no --fast" squeeze --fast
check_refusal "a missing listing is named" "absent.s" squeeze --part "$scratch/out.s" "$scratch/absent.s"
