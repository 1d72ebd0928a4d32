#!/bin/sh
# The circuit tool as people run it, `make CIRCUITS=...`, and the examples and maps in the docs.
. tests/check.sh

# The manual's example of that number.
example() {
    awk -v wanted="$1" '/^```/ { inside = $0 == "```circuit" && ++count == wanted; next } inside' \
        docs/circuits.md
}

# prints LINE COMMAND...
prints() {
    line=$1
    shift
    "$@" | grep -x -- "$line"
}

fails_with_no_output() {
    ! "$@" >"$scratch/output" && ! test -s "$scratch/output"
}

example 1 >"$scratch/oval.circuit"
example 2 >"$scratch/o'hare.circuit"
check "the manual's first circuit has its length" prints "length_m 1176" build/circuit check "$scratch/oval.circuit"
build/circuit check "$scratch/o'hare.circuit" >"$scratch/figures"
check "check prints what the manual says" test -z "$(grep -vxFf docs/circuits.md "$scratch/figures")"
example 3 >"$scratch/harbour.circuit"
check "the manual's circuit with scenery compiles" prints "name My Harbour" build/circuit check "$scratch/harbour.circuit"

sed 's/straight 200/straight 250/' "$scratch/oval.circuit" >"$scratch/open.circuit"
printf 'x,y\n1,nan\n' >"$scratch/nan.csv"
iconv -f UTF-8 -t UTF-16 "$scratch/oval.circuit" >"$scratch/wide.circuit"
head -c 17000000 /dev/zero | tr '\0' '\n' >"$scratch/huge.circuit"
check_refusal "an error names the file, the line and the cause" \
    "open.circuit:8: the lap does not close: it ends 100.0 m" build/circuit check "$scratch/open.circuit"
check_refusal "a missing file is refused" "absent: No such file" build/circuit map "$scratch/absent"
check_refusal "a folder is refused" "Is a directory" build/circuit import "$scratch"
check_refusal "UTF-16 is refused" "save it as UTF-8" build/circuit check "$scratch/wide.circuit"
check_refusal "a huge file is refused" "limit of 16 MB" build/circuit check "$scratch/huge.circuit"
check_refusal "an unknown command gets the usage" "usage:" build/circuit draw "$scratch/oval.circuit"
set -- assets/circuits/*.circuit
check_refusal "nine circuits are refused" "at most 8" build/circuit cards "$@" "$1" "$1" "$1"
check "a failed map writes nothing" fails_with_no_output build/circuit map "$scratch/open.circuit"
check "a failed import writes nothing" fails_with_no_output build/circuit import "$scratch/nan.csv"
check "failed cards write nothing" fails_with_no_output build/circuit cards "$1" "$scratch/open.circuit"

# The text of a map, one item a line.
map_text() {
    sed -n 's/^<text[^>]*>\(.*\)<\/text>$/\1/p' "$@"
}

sed 's/^name .*/name "<script>\&amp;"/; s/radius 60$/& "<\/text> ]]> %s"/' "$scratch/oval.circuit" >"$scratch/odd.circuit"
build/circuit map "$scratch/odd.circuit" >"$scratch/odd.svg"
check "a circuit's name stays text in the map" prints '&lt;script&gt;&amp;amp;' map_text "$scratch/odd.svg"
check "so does a corner's" prints '&lt;/text&gt; ]]&gt; %s' map_text "$scratch/odd.svg"
sed "s/^name .*/name $(printf '%0120d' 0)/" "$scratch/oval.circuit" >"$scratch/long.circuit"
build/circuit map "$scratch/long.circuit" >"$scratch/long.svg"
check "a long name shrinks to fit the map" grep -q 'font-size="9" font-weight' "$scratch/long.svg"
sed 's/^name .*/name 鈴鹿/' "$scratch/oval.circuit" >"$scratch/kanji.circuit"
sed 's/^name .*/name Spa [GP] ~{1}/' "$scratch/oval.circuit" >"$scratch/brackets.circuit"
build/circuit cards "$scratch/brackets.circuit" "$scratch/kanji.circuit" >"$scratch/cards"
check "a name that teletext cannot show gives way to a number" grep -q "Circuit 2" "$scratch/cards"
check "brackets do not become teletext's arrows" grep -qF "Spa (GP) -(1)" "$scratch/cards"
for part in road racing-line start-line height-profile; do
    check "the map has its $part" grep -q "id=\"$part\"" "$scratch/odd.svg"
done
for circuit; do
    name=$(basename "$circuit" .circuit)
    check "the docs' map of $name is up to date (make maps)" \
        test "$(build/circuit map "$circuit" | map_text)" = "$(map_text "docs/maps/$name.svg")"
done

# A copy of the project, so that the disc under test is left alone.
project="$scratch/my project"
mkdir "$project"
cp -R Makefile mk asm assets cfg src tools "$project"

build_with() {
    MAKEFLAGS='' make -s -C "$project" CIRCUITS="$1" >/dev/null
}

# disc_has NAME COMMAND...: that file of the disc is what the circuit tool writes, packed, and a seal.
disc_has() {
    build/disc read "$project/build/chicane.ssd" "$1" >"$scratch/on-disc" || return
    shift
    build/circuit "$@" >"$scratch/written" || return
    build/pack file "$scratch/written" >"$scratch/packed" || return
    head -c -2 "$scratch/on-disc" | cmp - "$scratch/packed"
}

set -- "$scratch/oval.circuit" "$scratch/o'hare.circuit"
check "make builds a disc with a user's circuits" build_with "$1 $2"
check "it holds their cards" disc_has CARDS cards "$1" "$2"
check "it holds the second circuit" disc_has C2 compile "$2"
build_with "$2"
check "a new list of old files rebuilds the disc" disc_has C1 compile "$2"
check "a circuit that has left the list leaves the disc" fails_with_no_output disc_has C2 compile "$2"
cp "$1" "$2"
build_with "$2"
check "an edited circuit rebuilds the disc" disc_has C1 compile "$1"

mkdir "$scratch/my circuits"
first="$scratch/my circuits/a: 50% #1.circuit" second="$scratch/my circuits/b c.txt"
cp assets/circuits/crag-tor.circuit "$first"
cp "$1" "$second"
build_with "$first $second $first"
check "paths may hold spaces" disc_has CARDS cards "$first" "$second" "$first"
check "each is one circuit" disc_has C2 compile "$second"
check "a path may be quoted" prints "$first" tools/circuit/paths.sh "$1 '$first'"
check "a space may be escaped" prints "my lap.circuit" tools/circuit/paths.sh 'my\ lap.circuit'
check "wildcards are expanded" prints "$second" tools/circuit/paths.sh "$scratch/my circuits/*"
for format in geojson gpx kml csv; do
    cp tests/circuits/samples/fenny-ring.$format "$scratch/my circuits/the ring.$format"
done
check "make imports maps of every format" build_with "$scratch/my circuits/*.gpx $scratch/my circuits/the ring.kml $scratch/my circuits/*.csv $scratch/my circuits/the ring.geojson"
build/circuit import "$scratch/my circuits/the ring.geojson" >"$scratch/ring.circuit" 2>/dev/null
for number in 1 2 3 4; do
    check "the disc has map $number as it imports" disc_has C$number compile "$scratch/ring.circuit"
done
check_refusal "make stops at a bad map" "nan.csv:2:" build_with "$scratch/nan.csv"
check_refusal "make stops at nine circuits" "at most 8" build_with "assets/circuits/*.circuit $1 $1 $1"
check_refusal "make stops at a bad circuit" "open.circuit:8:" build_with "$scratch/open.circuit"
check_refusal "make stops at a missing circuit" "absent" build_with "$scratch/absent"

# A compiler that cannot find the libraries' headers.
mkdir "$scratch/include"
echo '#error "not installed"' >"$scratch/include/jansson.h"
export CPATH="$scratch/include"
check "without the libraries, make still takes circuits and tables" \
    build_with "$1 $scratch/my circuits/the ring.csv"
check_refusal "for a map it says what to install" "libjansson-dev" \
    build_with "$scratch/my circuits/the ring.gpx"
