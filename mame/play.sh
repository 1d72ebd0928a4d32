#!/bin/sh
# Plays a copy of the disc in a MAME window. The copy, with the saves, and MAME's own settings are
# kept in FOLDER. Usage: mame/play.sh DISC FOLDER MACHINE
set -eu
. mame/machines.sh
folder=$2
arguments=$(machine_arguments "$3")

mkdir -p "$folder"
mame/update-copy.sh "$1" "$folder/chicane.ssd"

echo "Close the window to stop. Your saves are in $folder/chicane.ssd."
# `-debug -debugger none` is the one way past MAME's warning screen without a key.
# shellcheck disable=SC2086 # a list of words
exec mame $arguments -analogue acornjoy -rompath build/roms -flop1 "$folder/chicane.ssd" \
    -cfg_directory "$folder" -nvram_directory "$folder" -snapshot_directory "$folder" \
    -joystick \
    -window -nomaximize -resolution 960x768 -nomouse -skip_gameinfo -debug -debugger none \
    -autoboot_delay 0 -autoboot_script mame/play.lua
