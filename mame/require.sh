#!/bin/sh
# Makes sure that programs and libraries are installed: with apt where there is one, or else by
# saying which. A library goes by its header.
# Usage: mame/require.sh PROGRAM[:PACKAGE]... HEADER.h:PACKAGE...
set -eu
PATH=$PATH:/usr/games

is_there() {
    case $1 in
    *.h) cc -E -include "$1" - </dev/null >/dev/null 2>&1 ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

find_missing() {
    missing=
    for need; do
        is_there "${need%%:*}" || missing="$missing ${need#*:}"
    done
}

find_missing "$@"
[ -n "$missing" ] || exit 0
if ! command -v apt-get >/dev/null; then
    echo "Install these, then run make again (the names are Debian's):$missing" >&2
    exit 1
fi

# Under make -j, two targets may ask at once, and apt would refuse the second.
exec 9<"$0"
flock 9
find_missing "$@"
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing$missing"
$sudo apt-get -qq update || echo "Trying with the package lists that are already here." >&2
# shellcheck disable=SC2086 # a list of words
$sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $missing 9<&-
