#!/bin/sh
# The harness itself: no way for a scenario to go wrong passes for success.
. tests/check.sh

# fails_with MESSAGE LUA
fails_with() {
    printf 'local bbc = require("bbc")\nbbc.wait_fields(2)\n%s\n' "$2" >"$scratch/s.lua"
    ! OUTPUT=$scratch/out mame/scenario "$scratch/s.lua" >"$scratch/log" &&
        grep "^FAIL .*$1" "$scratch/log" &&
        grep "repeat: .*mame/scenario $scratch/s.lua" "$scratch/log" &&
        test -s "$scratch/out/failure-1.png"
}

check "a failed check fails the scenario" fails_with "got 1, expected 2" 'bbc.check_equal("x", 1, 2)'
check "a Lua error fails the scenario" fails_with "nil value" 'bbc.no_such_function()'
check "an error in a callback fails the scenario" fails_with "in a callback" \
    'bbc.on_write(0, 256, function() error("in a callback") end) bbc.wait(1)'
check "a hang fails the scenario" fails_with "waited 0.1 s for" 'bbc.wait_for_text("never", 0.1)'

# caught MESSAGE BYTES: the watchdog notices these bytes in place of the start of the engine's tick.
caught() {
    fails_with "$1" "-- debugger: yes
        require('menus').start({ mode = 'practice' })
        require('watchdog').start()
        local stop
        stop = bbc.on_execute('sound_update', function()
            bbc.write('race_tick', $2)
            stop()
        end)
        bbc.wait(20)"
}

check "the watchdog catches an undocumented opcode" caught "undocumented opcode 1A" '"\x1A\x60"'
check "the watchdog catches BRK" caught "BRK at" '"\0\0"'
check "the watchdog catches a stray write" caught "wrote to 0500" '"\x8D\x00\x05\x60"'
check "the watchdog catches a hang" caught "has hung" 'string.pack("<BI2", 0x4C, bbc.address("race_tick"))'
