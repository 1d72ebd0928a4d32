# shellcheck shell=sh
# What every shell test shares: a scratch folder, and checks that print `ok NAME` or `FAIL NAME: why`.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# check NAME COMMAND...: the command succeeds.
check() {
    name=$1
    shift
    if "$@" >"$scratch/said" 2>&1; then
        echo "ok $name"
    else
        echo "FAIL $name: $* failed: $(cat "$scratch/said")"
    fi
}

# check_refusal NAME MESSAGE COMMAND...: the command fails, and says MESSAGE on standard error.
check_refusal() {
    name=$1
    message=$2
    shift 2
    if "$@" >/dev/null 2>"$scratch/said"; then
        echo "FAIL $name: $* succeeded"
    elif grep -qF -- "$message" "$scratch/said"; then
        echo "ok $name"
    else
        echo "FAIL $name: expected \"$message\", got \"$(cat "$scratch/said")\""
    fi
}
