#!/bin/sh
# Plays a copy of the disc in a MAME window. The copy, with the saves, and MAME's own settings are
# kept in FOLDER. Usage: mame/play.sh DISC FOLDER MACHINE
set -eu
. mame/machines.sh
folder=$2
copy=$folder/chicane.${1##*.}
arguments=$(machine_arguments "$3")
arguments="$arguments $(joystick_arguments "$3") $(lead_arguments)"
export STOP_FILE="$folder/stop"

# MAME inherits the lock, so it lasts exactly as long as the game does.
mkdir -p "$folder"
exec 9>"$folder/lock"
if ! flock -n 9; then
    echo "The game is already open on $copy, and a second would lose its saves." \
        "Close that window first." >&2
    exit 1
fi
mame/update-copy.sh "$1" "$copy"
nvram=$(configure_machine "$3" "$folder")

# MAME holds back what is written to the disc, and would lose it if a signal killed it. So it ignores
# them, since they may come to the whole process group, and is asked to stop by way of play.lua.
rm -f "$STOP_FILE"
trap ': >"$STOP_FILE"' HUP INT QUIT TERM
echo "Close the window to stop. Your saves are in $copy."
(
    trap '' HUP INT QUIT TERM PIPE
    # `-debug -debugger none` is the one way past MAME's warning screen without a key.
    # shellcheck disable=SC2086 # a list of words
    exec mame $arguments -rompath build/roms -flop1 "$copy" \
        -cfg_directory "$folder" -nvram_directory "$nvram" -snapshot_directory "$folder" \
        -joystick \
        -window -nomaximize -resolution 960x768 -nomouse -skip_gameinfo -debug -debugger none \
        -autoboot_delay 0 -autoboot_script mame/play.lua
) &
mame=$!

status=0
wait $mame || status=$?
[ -e "$STOP_FILE" ] || exit $status

# A signal ended that wait. A MAME that has hung is not left behind.
trap '' HUP INT QUIT TERM
for _ in $(seq 300); do
    kill -0 $mame 2>/dev/null || exit 0
    sleep 0.1
done
kill -KILL $mame
exit 1
