# shellcheck shell=sh
# What every shell test shares: a scratch folder, checks that print `ok NAME` or `FAIL NAME: why`,
# and an exit status that tells of any failure.

scratch=$(mktemp -d)
check_failures=0
trap 'status=$?; rm -rf "$scratch"; exit $((status || check_failures))' EXIT

# report_failure NAME WHY: goes on to show what the command said.
report_failure() {
    printf 'FAIL %s: %s\n' "$1" "$2"
    sed 's/^/    /' "$scratch/said"
    check_failures=$((check_failures + 1))
}

# check NAME COMMAND...: the command succeeds.
check() {
    name=$1
    shift
    if "$@" >"$scratch/said" 2>&1; then
        printf 'ok %s\n' "$name"
    else
        report_failure "$name" "$(printf '%.200s' "$*") failed"
    fi
}

# skip NAME WHY: the test cannot be run here.
skip() {
    printf 'skip %s: %s\n' "$1" "$2"
}

# check_refusal NAME MESSAGE COMMAND...: the command fails, and says MESSAGE on standard error.
check_refusal() {
    name=$1
    message=$2
    shift 2
    if "$@" >/dev/null 2>"$scratch/said"; then
        report_failure "$name" "$* succeeded"
    elif grep -qF -- "$message" "$scratch/said"; then
        printf 'ok %s\n' "$name"
    else
        report_failure "$name" "it did not say \"$message\""
    fi
}
