#!/bin/sh
# `make run` plays a copy of the disc, and a newer build never costs the player their saves.
. tests/check.sh
copy=$scratch/my\ disc.ssd

holds() {
    build/disc read "$copy" "$1" | cmp - "$2"
}

mame/update-copy.sh build/chicane.ssd "$copy"
check "the first copy is the built disc" cmp build/chicane.ssd "$copy"

build/disc read "$copy" SAVE | tr '\0' x >"$scratch/save"
build/disc replace "$copy" SAVE "$scratch/save"
build/disc replace "$copy" GHOSTS "$scratch/save"
cp build/chicane.ssd "$scratch/newer.ssd"
build/disc replace "$scratch/newer.ssd" RACE tests/check.sh
mame/update-copy.sh "$scratch/newer.ssd" "$copy"
check "a newer disc brings its files" holds RACE tests/check.sh
check "a newer disc keeps the save" holds SAVE "$scratch/save"
check "a newer disc keeps the ghosts" holds GHOSTS "$scratch/save"

head -c 1537 "$scratch/save" >"$scratch/old"
build/disc create "$copy" CHICANE 80 "SAVE:$scratch/old:0:0"
mame/update-copy.sh build/chicane.ssd "$copy"
head -c 1536 /dev/zero >>"$scratch/old"
check "the first release's save is carried over, with room to grow" holds SAVE "$scratch/old"

head -c 100 "$scratch/newer.ssd" | tee "$scratch/damaged" >"$copy"
check_refusal "an unreadable copy is reported" "cannot be read" mame/update-copy.sh build/chicane.ssd "$copy"
check "an unreadable copy is left alone" cmp "$scratch/damaged" "$copy"
