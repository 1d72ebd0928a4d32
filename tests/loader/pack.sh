#!/bin/sh
# Whatever is packed, the BBC's own unpacker gives it back, in cc65's simulator.
. tests/check.sh
export LC_ALL=C
pack=build/tests/pack
stamp=4660

address() {
    echo $((0x$(sed -n "s/^$1 = \\$//p" build/layout.inc)))
}

engine_start=$(address ENGINE_START)
circuit_start=$(address CIRCUIT_START)
circuit_end=$(address VIEW_B_START)

size() {
    echo $(($(wc -c <"$1")))
}

# noise COUNT SEED
noise() {
    awk -v count="$1" -v x="$2" 'BEGIN {
        while (count--) { x = x * 16807 % 2147483647; printf "%c", int(x / 256) % 256 }
    }'
}

zeros() {
    head -c "$1" /dev/zero
}

# part FILE OFFSET COUNT
part() {
    tail -c +$(($2 + 1)) "$1" | head -c "$3"
}

# loading PACKED ADDRESS [STAMP]: seals a file, and prints it as tests/loader/load.s wants it.
loading() {
    $pack seal $stamp "$1" >"$scratch/sealed"
    for word in "$2" "$(size "$scratch/sealed")" "${3:-$stamp}"; do
        awk -v word="$word" 'BEGIN { printf "%c%c", word % 256, int(word / 256) }'
    done
    cat "$scratch/sealed"
}

load() {
    sim65 -x 20000000 build/tests/load <"$scratch/files" >"$scratch/memory"
}

# Also checks that the page below is left alone.
round_trip() {
    length=$(size "$scratch/data")
    $pack file "$scratch/data" >"$scratch/packed" &&
        test "$(size "$scratch/packed")" -le $((length + 2)) &&
        loading "$scratch/packed" "$1" >"$scratch/files" &&
        load &&
        part "$scratch/memory" "$1" "$length" | cmp - "$scratch/data" &&
        test "$(part "$scratch/memory" $(($1 - 256)) 256 | od -An -v -tx1 | sort -u | wc -l)" = 1
}

# survives NAME COMMANDS [ADDRESS]
survives() {
    eval "$2" >"$scratch/data"
    check "$1 unpacks whole" round_trip "${3:-4608}"
}

survives "nothing" :
survives "a run of one byte" 'zeros 3000'
survives "real code" 'head -c 6000 build/FRONT'
survives "real code, loaded part of the way through a page" 'head -c 6000 build/FRONT' 20001
for count in 1 254 255 256 300 511; do
    survives "$count random bytes" "noise $count $count"
    survives "$count random bytes between runs" "zeros 900; noise $count $count; zeros 900"
done
survives "a table in which no byte repeats" \
    "awk 'BEGIN { for (i = 0; i < 256; i++) printf \"%c\", i }'"
survives "noise before data that compresses" 'noise 5000 1; zeros 2000'
survives "noise after it" 'zeros 2000; noise 5000 2'
survives "noise and its copy, by turns" 'noise 700 3; zeros 40; noise 900 4; noise 700 3; noise 300 5'
survives "20K of noise" 'noise 20480 6'

loading "$scratch/packed" 4608 $((stamp + 256)) >"$scratch/files"
check "a file with another stamp counts as damaged" test "$(load; echo $?)" = 2

zeros 32769 >"$scratch/data"
check_refusal "a file too long for the machine is refused" "too long" $pack file "$scratch/data"

# engine_loads NAME IMAGE: after the core and its own file, memory holds the image and the circuit.
engine_loads() {
    zeros $((circuit_end - circuit_start)) | tr '\0' C >"$scratch/circuit"
    $pack file "$scratch/circuit" >"$scratch/packed"
    loading "$scratch/packed" "$circuit_start" >"$scratch/files"
    for name in CORE "$1"; do
        loading "$scratch/$name" $((0x$(sed -n "s/.*\"$name\", \\$\\(....\\).*/\\1/p" "$scratch/table")))
    done >>"$scratch/files"
    cp "$2" "$scratch/expected"
    dd if="$scratch/circuit" of="$scratch/expected" bs=1 seek=$((circuit_start - engine_start)) conv=notrunc status=none
    load || return
    below=$(size "$2")
    [ "$below" -le $((circuit_start - engine_start)) ] || below=$(size "$scratch/expected")
    part "$scratch/memory" "$engine_start" "$below" | cmp -n "$below" - "$scratch/expected" &&
        part "$scratch/memory" "$circuit_start" "$(size "$scratch/circuit")" | cmp - "$scratch/circuit"
}

# made_up_engine SEED OWN_BYTES: shared code, its own, shared tables, and some more above the circuit.
made_up_engine() {
    noise 3 "$1"
    part build/FRONT 0 9000
    part build/FRONT $((9000 + $1 * 100)) "$2"
    zeros $((circuit_start - engine_start - 9003 - $2 - 1500))
    noise 1400 7
    noise 100 "$1"
    zeros $((circuit_end - circuit_start))
    noise 100 "$1"
}

made_up_engine 1 5000 >"$scratch/a"
made_up_engine 2 10 >"$scratch/b"
made_up_engine 3 3000 >"$scratch/c"
made_up_engine 3 3000 | head -c $((circuit_start - engine_start - 100)) >"$scratch/d"
$pack engines "$scratch" a.own "$scratch/a" b.own "$scratch/b" c.own "$scratch/c" d.own "$scratch/d" >"$scratch/table"
for engine in a b c d; do
    check "engine $engine of four that differ is rebuilt exactly" engine_loads $engine.own "$scratch/$engine"
done
check "what they share is stored once" test "$(size "$scratch/b.own")" -lt 400

$pack engines "$scratch" a.own "$scratch/a" b.own "$scratch/a" >"$scratch/table"
check "an engine that is all core is rebuilt exactly" engine_loads b.own "$scratch/a"
