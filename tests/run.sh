#!/bin/sh
# Runs host tests and scenarios, one on each core, and counts their results. Only failures and skips are
# shown; all that a test prints is kept in $LOGS. ONLY=pattern chooses tests by path.
# Usage: tests/run.sh TEST...
set -eu
logs=${LOGS:-build/test-logs}
HOST_TEST_SECONDS=3600 # only for one that hangs, however busy the host is

# The processor's time in all, from files that `times` wrote. Unlike the clock's, it ignores other work.
seconds_in() {
    cat "$@" | tr ms '  ' | awk '{ total += ($1 + $3) * 60 + $2 + $4 } END { printf "%.0f", total }'
}

# run_one TEST [MACHINE]
run_one() {
    label="$1${2:+ on $2}"
    log=$logs/$(echo "$label" | tr '/ ' '--').log
    status=0
    case $1 in
    *.lua) MACHINE=$2 mame/scenario "$1" ;;
    *) timeout $HOST_TEST_SECONDS "$1" ;;
    esac >"$log" 2>&1 </dev/null || status=$?
    if ! grep -aq '^FAIL ' "$log"; then
        if [ $status != 0 ]; then
            printf '\nFAIL %s: exit status %s\n' "$label" $status >>"$log"
        elif ! grep -aqE '^(ok|skip) ' "$log"; then
            printf '\nFAIL %s: it checked nothing\n' "$label" >>"$log"
        fi
    fi
    times >"$log.times"
    # One write, so that two tests' lines do not mix.
    report=$(
        printf '%4s ok %4s s  %s\n' "$(grep -ac '^ok ' "$log")" "$(seconds_in "$log.times")" "$label"
        if grep -aq '^FAIL ' "$log"; then grep -av '^ok ' "$log"; else grep -a '^skip ' "$log" || true; fi
    )
    printf '%s\n' "$report"
}

if [ "${1:-}" = --one ]; then
    shift
    run_one "$@"
    exit
fi

list_runs() {
    for test; do
        case $test in
        *.lua)
            machines=$(sed -n 's/^-- machines: *//p' "$test")
            for machine in ${machines:-bbcb}; do echo "$test $machine"; done
            ;;
        *) echo "$test" ;;
        esac
    done
}

runs=$(list_runs "$@" | grep -E -- "${ONLY:-}") || {
    echo "No test matches ONLY=$ONLY" >&2
    exit 1
}
mkdir -p "$logs"
rm -f "$logs"/*.log "$logs"/*.times
echo "$runs" | xargs -L 1 -P "$(nproc)" "$0" --one

count() {
    cat "$logs"/*.log | grep -ac "^$1 " || true
}
echo "$(seconds_in "$logs"/*.times) s of one core"
echo "$(count ok) passed, $(count FAIL) failed, $(count skip) skipped"
[ "$(count FAIL)" = 0 ]
