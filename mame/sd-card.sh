#!/bin/sh
# Makes the image of an SD card for MMFS: one FAT16 partition, with the disc as the first in BEEB.MMB.
# Usage: mame/sd-card.sh DISC.ssd CARD
set -eu
. mame/machines.sh
mame/require.sh mformat:mtools
disc=$1
card=$2
TABLE_BYTES=8192
DISC_BYTES=204800
PARTITION_START=64 # sectors of 512 bytes
PARTITION_SECTORS=32768
trap 'rm -f "$card.mmb"' EXIT

# The discs for the four drives, and then disc 0's title and its mark of being writable.
{ bytes 16 00 01 02 03 00 && printf CHICANE && bytes 8 00 && bytes 1 0f; } >"$card.mmb"
truncate -s $TABLE_BYTES "$card.mmb"
cat "$disc" >>"$card.mmb"
truncate -s $((TABLE_BYTES + DISC_BYTES)) "$card.mmb"

# The partition table. Its one entry has the type, 6, and the two numbers above, low byte first.
{
    head -c 446 /dev/zero
    bytes 64 00 00 00 00 06 00 00 00 40 00 00 00 00 80 00
    bytes 2 55 aa
} >"$card"
truncate -s $(((PARTITION_START + PARTITION_SECTORS) * 512)) "$card"
partition=$card@@$((PARTITION_START * 512))
mformat -i "$partition" -T $PARTITION_SECTORS -h 4 -s 32 -c 4 -H $PARTITION_START ::
mcopy -i "$partition" "$card.mmb" ::BEEB.MMB
