# shellcheck shell=sh
# The machines that the game is tested on, for the scripts that start MAME.

PATH=$PATH:/usr/games
export SDL_NO_SIGNAL_HANDLERS=1 # or MAME ignores Ctrl-C

# Prints MAME's arguments for a machine.
machine_arguments() {
    case $1 in
    bbcb | bbcbp | bbcbp128 | bbcm | bbcmc) echo "$1" ;;
    bbcb-dfs090) echo "bbcb -fdc acorn8271,bios=dfs090" ;;
    bbcb-1770) echo "bbcb -fdc acorn1770,bios=dfs226" ;;
    bbcb-tube) echo "bbcb -tube 6502" ;;
    # Sideways RAM in bank 15. This board sends it the writes to every other bank as well. MAME's
    # weromram will not do: it never initialises the latch that chooses the bank for writing.
    bbcb-1bank) echo "bbcb -internal atplsw" ;;
    bbcb-8banks) echo "bbcb -internal mr4800" ;; # banks 8 to 15
    bbcm-adfs) echo bbcm ;;
    *)
        echo "No machine \"$1\". Choose bbcb, bbcb-dfs090, bbcb-1770, bbcb-tube, bbcb-1bank," \
            "bbcb-8banks, bbcbp, bbcbp128, bbcm, bbcm-adfs or bbcmc." >&2
        return 1
        ;;
    esac
}

# Prints the image that a machine starts from.
disc_for() {
    case $1 in
    bbcm-adfs | bbcmc) echo build/chicane.adl ;;
    *) echo build/chicane.ssd ;;
    esac
}

# Prints the edition that the game chooses on a machine, from an 80-track disc.
edition_for() {
    case $1 in
    bbcb-1bank | bbcb-8banks | bbcbp128 | bbcm*) echo bank ;;
    *) echo 32k ;;
    esac
}

# Prints the arguments that plug in an analogue joystick. The Compact has no socket for one.
joystick_arguments() {
    [ "$1" = bbcmc ] || echo "-analogue acornjoy"
}

# Prints the arguments that plug in the lead, if there is one: see start_lead.
lead_arguments() {
    [ -z "${LEAD_PORT:-}" ] || echo "-rs423 null_modem -bitb socket.127.0.0.1:$LEAD_PORT"
}

# start_lead FOLDER [ARGUMENT]: starts the relay between two MAMEs, and sets $lead and $LEAD_PORT.
start_lead() {
    rm -f "$1/port.$$"
    mkfifo "$1/port.$$"
    build/lead ${2:+"$2"} >"$1/port.$$" &
    lead=$!
    read -r LEAD_PORT <"$1/port.$$"
    rm "$1/port.$$"
    export LEAD_PORT lead
}

# bytes COUNT HEX...: prints those bytes, with the last one repeated to make up the count.
bytes() {
    left=$1
    shift
    while [ "$left" -gt 0 ]; do
        printf '%b' "\\0$(printf %o "0x$1")"
        left=$((left - 1))
        [ $# = 1 ] || shift
    done
}

# configure_machine MACHINE FOLDER: prints MAME's folder for what the machine remembers with the power
# off, having put there any settings that it must start with.
configure_machine() {
    case $1 in
    bbcm-adfs) # 14 bytes of clock; then the usual settings, but for *CONFIGURE FILE 13
        mkdir -p "$2/adfs/bbcm"
        { bytes 14 0 && bytes 50 00 fe 00 eb 00 cd ff ff 12 00 17 c8 1e 05 00 35 a6 00; } >"$2/adfs/bbcm/rtc"
        echo "$2/adfs"
        return
        ;;
    bbcmc) # its own defaults, without which it stops at "Options reset"
        mkdir -p "$2/bbcmc"
        [ -e "$2/bbcmc/i2cmem" ] ||
            { bytes 127 00 fe 00 eb 00 ed ff ff 00 00 f7 e3 20 08 0a 2c 80 00 03 ff && bytes 1 30; } >"$2/bbcmc/i2cmem"
        ;;
    esac
    echo "$2"
}
