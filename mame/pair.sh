#!/bin/sh
# For mame/scenario: runs a scenario in two MAMEs at once, joined by the lead and in step.
# Usage: MACHINE=... DISC=... OUTPUT=... mame/pair.sh FILE.lua PARTNER
set -eu
. mame/machines.sh

export LEAD_FOLDER="$OUTPUT"
mkdir -p "$OUTPUT"
for pipe in 1.says 1.hears 2.says 2.hears; do
    rm -f "$OUTPUT/$pipe"
    mkfifo "$OUTPUT/$pipe"
done
start_lead "$OUTPUT" "$OUTPUT"

# Each side's verdicts carry its number. One that stops takes the lead with it, and so the other.
run_side() {
    status=0
    SIDE=$1 MACHINE=$2 DISC=$3 OUTPUT=$LEAD_FOLDER/$1 mame/scenario "$4" >"$LEAD_FOLDER/$1.log" 2>&1 || status=$?
    [ $status = 0 ] || kill "$lead" 2>/dev/null || true
    sed -E "s/^(ok|FAIL) /\\1 side $1: /" "$LEAD_FOLDER/$1.log"
    return $status
}

run_side 2 "$2" "$(disc_for "$2")" "$1" &
failed=0
run_side 1 "$MACHINE" "$DISC" "$1" || failed=1
wait $! || failed=1
exit $failed
