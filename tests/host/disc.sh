#!/bin/sh
# The disc tool: the bytes it writes, its editing, and its refusals.
. tests/check.sh
disc=build/tests/disc
image=$scratch/a.ssd

bytes_at() {
    od -An -v -tx1 -j "$1" -N "$2" "$image" | tr -d ' \n'
}

holds() {
    $disc read "$image" "$1" | cmp - "$2"
}

seq 30000 | head -c 70000 >"$scratch/big"
printf abc >"$scratch/sm:all"
big=$scratch/big:1900:8023
small=$scratch/sm:all:0:0

$disc create "$image" TWELVELETTER 80 "BIG:$big" "D.SMALL:$small"
check "an 80-track image is 200K" test "$(wc -c <"$image")" = 204800
check "the catalogue lists names from the inside out" \
    test "$(head -c 24 "$image")" = 'TWELVELESMALL  DBIG    $'
check "the catalogue has boot option 2, 800 sectors and 18-bit host addresses" \
    test "$(bytes_at 256 24)" = 5454455200102320000000000300cd14001923807011dc02
check "a file reads back, by a name in any case" holds '$.big' "$scratch/big"
$disc create "$scratch/b.ssd" TWELVELETTER 80 "BIG:$big" "D.SMALL:$small"
check "the same files give the same bytes" cmp "$image" "$scratch/b.ssd"

$disc replace "$image" BIG "$scratch/sm:all"
check "a replaced file has its new bytes" holds BIG "$scratch/sm:all"
check "replacing a file keeps the others" holds D.SMALL "$scratch/sm:all"
$disc replace "$image" BIG "$scratch/big"
check "replacing it again restores the image" cmp "$image" "$scratch/b.ssd"
$disc remove "$image" BIG
check "a removed file leaves the catalogue" test "$($disc list "$image")" = 'D.SMALL   30000 30000 3'

head -c $((398 * 256)) /dev/zero >"$scratch/fill"
$disc create "$image" T 40 "FILL:$scratch/fill:0:0"
check "a 40-track image is 100K, and can be filled" test "$(wc -c <"$image")" = 102400

refuses() {
    name=$1
    message=$2
    shift 2
    check_refusal "it refuses $name" "$message" $disc create "$scratch/no.ssd" T 40 "$@"
}

refuses "one sector too many" "need 401 sectors and it has 400" "FILL:$scratch/fill:0:0" "A:$small"
refuses "a long name" 'bad name "EIGHTLET"' "EIGHTLET:$small"
refuses "an empty name" 'bad name ""' ":$small"
refuses "a space in a name" 'bad name "A B"' "A B:$small"
refuses "a wildcard in a name" 'bad name "A*"' "A*:$small"
refuses "a name used twice" "two files are named" "A:$small" "\$.a:$small"
refuses "a missing file" "No such file" "A:$scratch/none:0:0"
refuses "a bad address" '"10000" is not an address' "A:$scratch/big:10000:0"
refuses "a missing address" "is not an address" "A:$scratch/big:0"
set --
for n in $(seq 32); do set -- "$@" "F$n:$small"; done
refuses "a 32nd file" "holds 31 files" "$@"
check "a refusal leaves no image" test ! -e "$scratch/no.ssd"
check_refusal "it refuses to read a missing file" "no file named NONE" $disc read "$image" NONE
check_refusal "it refuses what is not an image" "not a DFS image" $disc list "$scratch/sm:all"
head -c 1024 "$image" >"$scratch/cut.ssd"
check_refusal "it refuses an image cut short" "past the end" $disc list "$scratch/cut.ssd"

# Nine sectors from sector 2 would cross a track's end for nothing.
head -c $((9 * 256)) "$scratch/big" >"$scratch/nine"
$disc create "$image" T 40 "NINE:$scratch/nine:0:0"
check "a file starts on the next track if that saves a step" test "$(bytes_at 271 1)" = 0a
head -c $((389 * 256)) /dev/zero >"$scratch/fill"
$disc create "$image" T 40 "NINE:$scratch/nine:0:0" "FILL:$scratch/fill:0:0"
check "but not if the disc would then be too small" test "$(bytes_at 279 1)" = 02

$disc create "$image" T 80 "SAVE:$scratch/nine:0:0"
$disc replace "$image" SAVE "$scratch/sm:all"
{ printf abc && head -c $((9 * 256 - 3)) /dev/zero; } >"$scratch/padded"
check "a shorter save is filled out with zeros" holds SAVE "$scratch/padded"

# tests/scenarios/machines.lua has ADFS itself read such an image.
image=$scratch/a.adl
seq 90000 | head -c 400000 >"$scratch/both-sides"
$disc create "$image" TITLE adfs "ZED:$big" "BOTHSIDES:$scratch/both-sides:0:0" "A:$small"
cp "$image" "$scratch/b.adl"
check "an ADFS image is 640K" test "$(wc -c <"$image")" = 655360
check "its directory is in order of name" test "$(bytes_at 517 3)$(bytes_at 543 3)" = c18d0dc2cf54
check "its second track follows the other side's first" \
    cmp -n 4096 -i 8192:$((9 * 256)) "$image" "$scratch/big"
check "a file that runs on to the second side reads back" holds bothsides "$scratch/both-sides"
$disc replace "$image" ZED "$scratch/nine"
check "other contents give the disc another number" test "$(bytes_at 507 2)" != "$(image=$scratch/b.adl bytes_at 507 2)"
$disc replace "$image" ZED "$scratch/big"
check "replacing a file and putting it back restores the image" cmp "$image" "$scratch/b.adl"
head -c 9000 "$image" >"$scratch/cut.adl"
check_refusal "it refuses an ADFS image cut short" "not a whole 640K" $disc list "$scratch/cut.adl"
