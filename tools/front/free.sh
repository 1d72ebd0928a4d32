#!/bin/sh
# Prints how far the front end's resident code can grow before its largest overlay no longer fits.
# Usage: free.sh LABELS OVERLAY...
set -eu
labels=$1
shift

address() {
    sed -n "s/^al \(.*\) \.$1\$/0x\1/p" "$labels" | head -n 1
}

for overlay; do
    end=_overlay_end
    [ "$overlay" != LOBBY ] || end=_parcel_circuit
    echo $(($(address $end) - $(address "__${overlay}_LAST__")))
done | sort -n | sed -n '1s/^/front_free_bytes /p'
