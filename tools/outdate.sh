#!/bin/sh
# Makes all that has been built look old, if the makefiles or the tools' settings are not those that it
# was built with. So no rule has to name them. Usage: tools/outdate.sh SETTINGS
set -eu
record=build/settings
settings="$(cat Makefile mk/*.mk | cksum) $1"

mkdir -p build
touch $record
[ "$(cat $record)" != "$settings" ] || exit 0
# What was downloaded does not depend on them.
find build \( -path 'build/roms*' -o -path 'build/jsbeeb*' \) -prune -o \
    -type f -exec touch -t 197101010000 {} +
printf '%s\n' "$settings" >$record
