#!/bin/sh
# Whatever is packed, the real unpacker gives it back, in cc65's simulator.
. tests/check.sh
export LC_ALL=C

# noise COUNT SEED
noise() {
    awk -v count="$1" -v x="$2" 'BEGIN {
        while (count--) { x = x * 16807 % 2147483647; printf "%c", int(x / 256) % 256 }
    }'
}

zeros() {
    head -c "$1" /dev/zero
}

# Standard input, after a jump to the check, is packed as the build does it.
round_trip() {
    { printf '\114\000\002' && cat; } >"$scratch/program"
    length=$(($(wc -c <"$scratch/program")))
    build/tests/pack <"$scratch/program" >"$scratch/packed" &&
        test "$(wc -c <"$scratch/packed")" -le $((length + 8)) &&
        ca65 -t none -I asm -I build -D PROGRAM_LENGTH=$length --bin-include-dir "$scratch" \
            -o "$scratch/unpack.o" asm/front/unpack.s &&
        ld65 -C "$scratch/flat.cfg" -S 0x8000 -o "$scratch/program.packed" "$scratch/unpack.o" &&
        ca65 --bin-include-dir "$scratch" -o "$scratch/check.o" tests/front/unpack_check.s &&
        ld65 -C "$scratch/flat.cfg" -S 0 -o "$scratch/check" "$scratch/check.o" &&
        sim65 -x 20000000 "$scratch/check"
}

echo 'MEMORY { M: start = %S, size = 65536; } SEGMENTS { CODE: load = M; }' >"$scratch/flat.cfg"

# survives NAME COMMANDS
survives() {
    eval "$2" >"$scratch/data"
    check "$1 unpacks whole" round_trip <"$scratch/data"
}

survives "next to nothing" :
survives "a run of one byte" 'zeros 3000'
survives "real code" 'head -c 6000 build/FRONT'
for count in 252 253 254 300 381 509; do
    survives "$count random bytes" "noise $count $count"
done
survives "a table in which no byte repeats" \
    "awk 'BEGIN { for (i = 0; i < 256; i++) printf \"%c\", i }'"
survives "noise before data that compresses" 'noise 5000 1; zeros 2000'
survives "noise after it" 'zeros 2000; noise 5000 2'
survives "noise and its copy, by turns" 'noise 700 3; zeros 40; noise 900 4; noise 700 3; noise 300 5'
survives "20K of noise" 'noise 20480 6'

zeros 32769 >"$scratch/data"
check_refusal "a program too long for the machine is refused" "longer than 32K" build/tests/pack <"$scratch/data"
