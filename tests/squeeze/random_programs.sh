#!/bin/sh
# Random C programs do the same in cc65's simulator with the optimiser as without it.
# SEEDS="first last" chooses them.
. tests/check.sh

# run NAME: links and runs $scratch/NAME.s, leaving what it wrote in NAME.out.
run() {
    ca65 -o "$scratch/$1.o" "$scratch/$1.s" &&
        ld65 -t sim6502 -o "$scratch/$1" "$scratch/$1.o" "$scratch/outside.o" sim6502.lib &&
        sim65 -x 200000000 "$scratch/$1" >"$scratch/$1.out"
}

# Seeds take turns at the engines' and the front end's settings, and at more and less zero page.
agrees() {
    flags=$([ $(($1 % 2)) = 0 ] && echo "-Oirs" || echo "-Os --disable-opt OptStackOps")
    build/tests/random_c "$1" >"$scratch/random.c"
    # shellcheck disable=SC2086 # several flags
    cc65 -t none $flags -Cl --disable-opt OptPrecalc -T -Itests/squeeze -o "$scratch/plain.s" \
        "$scratch/random.c" 2>/dev/null || return 2
    run plain 2>/dev/null || return 2
    build/squeeze --objects "$scratch/objects" --sources tests/squeeze/outside.h --scratch scratch --in-y operand \
        --zero-page $((44 + $1 % 3 * 40)) --part "$scratch/squeezed.s" "$scratch/plain.s" &&
        run squeezed || return 1
    cmp -s "$scratch/plain.out" "$scratch/squeezed.out" && return 0

    # Now and then cc65 takes half of an address for a value, and then the plain program's results
    # change when it moves.
    printf '.code\n.res 30000\n' | cat - "$scratch/plain.s" >"$scratch/moved.s"
    run moved && cmp -s "$scratch/plain.out" "$scratch/moved.out" && return 1
    return 2
}

ca65 -o "$scratch/outside.o" tests/squeeze/outside.s
od65 --dump-imports --dump-exports --dump-segsize "$scratch/outside.o" >"$scratch/objects"

# cc65 itself fails on a few programs, and those prove nothing.
differing='' compared=0 tried=0
# shellcheck disable=SC2086 # two numbers
for seed in $(seq ${SEEDS:-1 30}); do
    agrees "$seed"
    case $? in
    0) compared=$((compared + 1)) ;;
    1) differing="$differing $seed" ;;
    esac
    tried=$((tried + 1))
done

check "no random program is changed by the optimiser${differing:+ (seeds$differing)}" test -z "$differing"
check "most of them could be compared ($compared of $tried)" test $((compared * 4)) -ge $((tried * 3))
