#!/bin/sh
# The import command as people run it: on the samples, through make, and on real files.
. tests/check.sh

samples=tests/circuits/samples

# figure NAME FILE: what `check` says of a map.
figure() {
    build/circuit check "$2" 2>/dev/null | sed -n "s/^$1 //p"
}

# within LEAST MOST VALUE
within() {
    echo "got $3"
    awk "BEGIN { exit !($3 + 0 >= $1 && $3 + 0 <= $2) }"
}

road_of() {
    build/circuit import "$@" 2>/dev/null | grep -v '^#'
}

road=$(road_of $samples/fenny-ring.geojson)
check "the sample has its name" test "$(figure name $samples/fenny-ring.geojson)" = "Fenny Ring"
check "it has its length" within 1205 1235 "$(figure length_m $samples/fenny-ring.geojson)"
for format in gpx kml; do
    check "it is the same circuit in $format" test "$(road_of $samples/fenny-ring.$format)" = "$road"
done
cp $samples/fenny-ring.csv "$scratch/Fenny Ring.CSV"
check "it is the same circuit in csv" test "$(road_of "$scratch/Fenny Ring.CSV")" = "$road"
sed 's/UTF-8/UTF-16/; s/$/\r/' $samples/fenny-ring.gpx | iconv -t UTF-16 >"$scratch/wide.gpx"
check "it is the same in UTF-16" test "$(road_of "$scratch/wide.gpx")" = "$road"
check "it is the same from a pipe" test "$(road_of /dev/stdin <$samples/fenny-ring.kml)" = "$road"

build/circuit import --reverse $samples/fenny-ring.kml --scale=2 --start 50m --line fenny \
    >"$scratch/turned.circuit" 2>/dev/null
check "options go before or after the file" \
    test "$(figure direction "$scratch/turned.circuit")" = anticlockwise
check "--scale changes the length" within 2410 2470 "$(figure length_m "$scratch/turned.circuit")"
check_refusal "a scale must be a number" 'not "big"' build/circuit import --scale big lap.csv
check_refusal "a scale must be above 0" "the limits are" build/circuit import --scale 0 lap.csv
check_refusal "an unknown option is refused" "the options are" build/circuit import --fast lap.csv
check_refusal "a refusal lists the lines" '2  "Pit lane"' \
    build/circuit import --line 3 $samples/fenny-ring.kml

truncate -s 513M "$scratch/huge.gpx"
{ echo x,y && yes 1,1 | head -n 2500001; } >"$scratch/long.csv"
check_refusal "a huge file is refused" "limit of 512 MB" build/circuit import "$scratch/huge.gpx"
check_refusal "too many points are refused" "long.csv:2500002: over the limit of 2500000 points" \
    build/circuit import "$scratch/long.csv"

# real_map FILE LENGTH LEAST_HILLS MOST_HILLS
real_map() {
    circuit=$scratch/$1.circuit
    build/circuit import "../shared/maps/$1" >"$circuit" 2>/dev/null
    check "$1 is $2 m long" within "0.97 * $2" "1.03 * $2" "$(figure length_m "$circuit")"
    check "$1 has $3 to $4 m of hills" within "$3" "$4" "$(figure height_range_m "$circuit")"
    check "$1 is clockwise" test "$(figure direction "$circuit")" = clockwise
}

if [ ! -d ../shared/maps ]; then
    skip "real maps import, and the autopilot laps them" "there is no ../shared/maps"
    exit
fi
real_map mc-1929.geojson 3324 0 0
real_map gb-1948.geojson 5877 0 0
real_map it-1922.geojson 5786 0 0
real_map anglesey-international-grand-prix-circuit.gpx 3217 10 17
real_map baltimore-grand-prix.gpx 3134 10 20
real_map castle-combe-circuit.kml 2952 8 15
real_map donington-park-circuit.gpx 3158 28 34
real_map buttonwillow-raceway-park.kml 3367 3 13
real_map kemoran-moottorirata.gpx 1558 0 0
real_map navak-centre.gpx 2771 0 3
real_map navak-centre.csv 2771 0 3
real_map columns-point-n-e-z.csv 3906 38 41
real_map columns-accel-z.csv 3906 22 25
for flat in standing-start columns-clean columns-e-n-speed columns-km-h columns-velocity-first; do
    real_map $flat.csv 3906 0 0
done
build/tests/circuit_driving_test "$scratch"/*.*.circuit | grep ': the autopilot keeps' >"$scratch/laps"
cat "$scratch/laps"
check "the autopilot laps all 18" test "$(grep -c '^ok' "$scratch/laps")" = 18
