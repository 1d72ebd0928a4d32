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

# counts LINE LUA: a run of that scenario ends with the line.
counts() {
    printf 'local bbc = require("bbc")\nbbc.wait_fields(2)\n%s\n' "$2" >"$scratch/s.lua"
    ONLY='' LOGS=$scratch/logs OUTPUT=$scratch/out tests/run.sh "$scratch/s.lua" | tail -n 1 | grep -x "$1"
}

check "a test does not pass when a check in it fails" counts "1 passed, 2 failed, 0 skipped" '
    bbc.test("outer", function() bbc.test("inner", function() bbc.check("x", false) end) end)
    bbc.check_becomes("never", bbc.in_engine, true, 0.1)
    bbc.test("later", function() end)'
check "a skipped test is counted" counts "0 passed, 0 failed, 1 skipped" 'bbc.skip("x", "no reason")'
check "a scenario that checks nothing fails" counts "0 passed, 1 failed, 0 skipped" ''

cp build/chicane.ssd "$scratch/game.bbc"
check "a disc keeps its extension, by which MAME knows its kind" counts "1 passed, 0 failed, 0 skipped" "
-- disc: $scratch/game.bbc
    bbc.check('x', bbc.disc:find('%.bbc$') and bbc.read_file('SAVE'))"

# caught MESSAGE BYTES: the watchdog notices these bytes in place of the start of the engine's tick.
caught() {
    fails_with "$1" "-- debugger: yes
        require('menus').start({ mode = 'practice' })
        require('watchdog').start()
        local stop
        stop = bbc.on_execute('sound_update', function()
            bbc.write('mode_tick', $2)
            stop()
        end)
        bbc.wait(20)"
}

check "the watchdog catches an undocumented opcode" caught "undocumented opcode 1A" '"\x1A\x60"'
check "the watchdog catches BRK" caught "BRK at" '"\0\0"'
check "the watchdog catches a stray write" caught "wrote to 0500" '"\x8D\x00\x05\x60"'
check "the watchdog catches a hang" caught "has hung" 'string.pack("<BI2", 0x4C, bbc.address("mode_tick"))'
