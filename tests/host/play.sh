#!/bin/sh
# However `make run` is stopped, a save that the game has just made is on the disc.
. tests/check.sh
. mame/machines.sh
export OUTPUT="$scratch/my saves" DISC=build/chicane.ssd SDL_VIDEODRIVER=dummy
copy=$OUTPUT/chicane.ssd

# The real MAME, with no window, and with a player.
mkdir "$scratch/bin"
cat >"$scratch/bin/mame" <<END
#!/bin/sh
exec "$(command -v mame)" "\$@" -noreadconfig -video none -sound none -nothrottle -noplugins \\
    -seconds_to_run 290 -autoboot_script tests/host/play.lua
END
cat >"$scratch/bin/play" <<'END'
#!/bin/sh
echo $$ >"$OUTPUT/pid"
exec mame/play.sh "$DISC" "$OUTPUT" bbcb
END
chmod +x "$scratch"/bin/*
PATH=$scratch/bin:$PATH

eventually() {
    for _ in $(seq 6000); do
        "$@" && return
        sleep 0.1
    done
    return 1
}

# start [COMMAND...]: starts the game in a process group of its own, and waits for the save.
start() {
    rm -rf "$OUTPUT"
    mkdir "$OUTPUT"
    [ $# != 0 ] || set -- setsid play
    env --default-signal "$@" >"$scratch/log" 2>&1 </dev/null &
    eventually test -e "$OUTPUT/saved" || cat "$scratch/log"
    game=$(cat "$OUTPUT/pid")
}

# The image must come to hold the file that the game read back.
leaves_save() {
    cmp build/chicane.ssd "$copy" && "$@" && eventually flock -n "$OUTPUT/lock" true || return
    grep -q CHIC "$OUTPUT/saved" && build/disc read "$copy" SAVE | cmp - "$OUTPUT/saved"
}

start
cp build/chicane.ssd "$scratch/newer.ssd"
build/disc replace "$scratch/newer.ssd" CARDS tests/check.sh
check_refusal "a second game on the same saves is refused" "already open" \
    mame/play.sh "$scratch/newer.ssd" "$OUTPUT" bbcb
check "closing the window keeps the save" leaves_save touch "$OUTPUT/close"

for signal in INT TERM HUP; do
    start
    check "$signal to the whole process group keeps the save" leaves_save kill -s $signal -- "-$game"
done

start
check "TERM to the script alone, as make passes it on, keeps the save" leaves_save kill -s TERM "$game"

start script --quiet --command play /dev/null
check "closing the terminal keeps the save" leaves_save kill -s KILL $!
wait
