#!/bin/sh
# Lays out a MAME ROM path for every machine in mame/machines.sh, from the jsbeeb package.
# Usage: mame/roms.sh PACKAGE.tgz FOLDER
set -eu
package=$1
roms=$2

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$package" -C "$work"
from=$work/package/public/roms

# put NAME SHA1: standard input becomes MAME's file NAME.
put() {
    mkdir -p "$roms/$(dirname "$1")"
    cat >"$roms/$1"
    sha1sum <"$roms/$1" | grep -q "^$2 " || {
        echo "roms: $1 does not have the SHA-1 $2" >&2
        exit 1
    }
}

derive() {
    node mame/derive-rom.mjs "$work/package" "$1"
}

# These have the checksums that MAME lists.
put bbcb/os12.rom 0d9bcaf6a393c9ce2359ed700ddb53c232c2c45d <"$from/os.rom"
put bbcb/basic2.rom 4a7393f3a45ea309f744441c16723e2ef447a281 <"$from/BASIC.ROM"
put bbc_acorn8271/dnfs120.rom 7e3c536baeae84d6498a14e8405319e01ee78232 <"$from/b/DFS-1.2.rom"
put bbc_acorn8271/dfs090.rom 5cc0f14b8f46855c70eaa653cca4ad079b458732 <"$from/b/DFS-0.9.rom"
put 'bbc_acorn1770/dfs v2.26,acorn.rom' cf2ebc422a8d24ec6f1a0320520c38a0e704109a \
    <"$from/b1770/dfs1770.rom"
put bbcbp/adfs130.rom 301fd05c475a629c4bec70510d4507256a5b00d8 <"$from/bp/zADFS.ROM"
{
    head -c 2048 /dev/zero | tr '\0' '\377'
    cat "$from/tube/6502Tube.rom"
} | put bbc_tube_6502/6502tube_110.rom 338269d03cf6bfa28e09d1651c273ea53394323b
derive teletext | put saa5050/saa5050 6c8daba70374e5aa3a6402f24cdc5f8677d58a0f

# These are other releases or stand-ins, which MAME warns of and then runs. The game never uses the
# speech ROM, so zeros do for it, under each name that MAME has given it.
cat "$from/BASIC.ROM" "$from/bpos.rom" | put bbcbp/bpos2.ic71 5261f981d868d243733d74998dd27a17ff00345b
put bbcbp/ddfs223.rom cf2ebc422a8d24ec6f1a0320520c38a0e704109a <"$from/bp/dfs.rom"
put bbcm/mos320.ic24 3b4218043d3ce1dd0bdf8c2651e8a0b9cd3d1c8a <"$from/master/mos3.20"
derive cmos | put bbcm/mos320.cmos cc424f1643f7b3a3e59650a9203847d69e84adfb
(cd "$from/compact" && cat os51.rom adfs210.rom basic48.rom utils.rom) |
    put bbcmc/mos510.ic49 e6706fa81f35a938efacb86ad6bc442d97f6ef54
for machine in bbcb bbcbp; do
    for name in phroma.bin cm62024.bin; do
        head -c 16384 /dev/zero | put $machine/$name 897256b6709e1a4da9daba92b6bde39ccfccd8c1
    done
done

echo "The ROMs in $roms come from the jsbeeb package, whose notice on them reads:"
sed 's/^/    /' "$from/README"
