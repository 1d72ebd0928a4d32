#!/bin/sh
# `make run-link` joins two games, each on its own disc, and leaves nothing running.
. tests/check.sh
. mame/machines.sh
export OUTPUT="$scratch/play" DISC=build/chicane.ssd SDL_VIDEODRIVER=dummy

# The real MAME, with no window, and with a player.
mkdir "$scratch/bin"
cat >"$scratch/bin/mame" <<END
#!/bin/sh
exec "$(command -v mame)" "\$@" -noreadconfig -video none -sound none -nothrottle -noplugins \\
    -autoboot_script tests/link/run_link.lua
END
chmod +x "$scratch/bin/mame"

PATH=$scratch/bin:$PATH mame/play-link.sh "$DISC" "$OUTPUT" bbcb >"$scratch/log" 2>&1 </dev/null &
games=$!

both_have_met() {
    for _ in $(seq 2400); do
        [ -e "$OUTPUT/link-1/met" ] && [ -e "$OUTPUT/link-2/met" ] && return
        kill -0 $games || break
        sleep 0.1
    done
    cat "$scratch/log"
    return 1
}

stops() {
    kill $games
    wait $games
    flock -n "$OUTPUT/link-1/lock" true && flock -n "$OUTPUT/link-2/lock" true
}

check "each game shows the other's player" both_have_met
check "each has its own disc" test -f "$OUTPUT/link-1/chicane.ssd" -a -f "$OUTPUT/link-2/chicane.ssd"
check "stopping the script closes both" stops
