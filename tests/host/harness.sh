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
