#!/bin/sh
# Makes sure that programs are installed: with apt where there is one, or else by saying which.
# Usage: mame/require.sh PROGRAM[:PACKAGE]...
set -eu
PATH=$PATH:/usr/games

find_missing() {
    missing=
    for need; do
        command -v "${need%%:*}" >/dev/null || missing="$missing ${need#*:}"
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
