#!/bin/sh
# Brings the player's copy of the disc up to date with a new build, keeping its SAVE and GHOSTS.
# Usage: mame/update-copy.sh BUILT.ssd COPY.ssd
set -eu
built=$1
copy=$2
draft=$copy.draft
trap 'rm -f "$draft" "$draft.save"' EXIT

cp "$built" "$draft"
if [ -e "$copy" ]; then
    if ! build/disc read "$copy" SAVE >"$draft.save"; then
        echo "The saves on $copy cannot be read. Move it away to start afresh." >&2
        exit 1
    fi
    build/disc replace "$draft" SAVE "$draft.save"
    # The first release had no ghosts.
    if build/disc list "$copy" | grep -qw GHOSTS; then
        build/disc read "$copy" GHOSTS >"$draft.save"
        build/disc replace "$draft" GHOSTS "$draft.save"
    fi
    cmp -s "$draft" "$copy" && exit
    # Anything else that the player has put on the old disc is still there.
    cp "$copy" "$copy.previous"
fi
mv "$draft" "$copy"
