#!/bin/sh
# Plays in two MAME windows that are joined by the lead, each on its own copy of the disc.
# Usage: mame/play-link.sh DISC FOLDER MACHINE
set -eu
. mame/machines.sh

mkdir -p "$2"
start_lead "$2"
mame/play.sh "$1" "$2/link-1" "$3" &
first=$!
mame/play.sh "$1" "$2/link-2" "$3" &
second=$!

# play.sh answers a signal by letting MAME write its disc back, which is worth waiting for.
trap 'kill -TERM $first $second 2>/dev/null || true' HUP INT QUIT TERM
status=0
wait $first || status=$?
wait $second || status=$?
kill "$lead" 2>/dev/null || true
wait
exit $status
