# shellcheck shell=sh
# The machines that the game is tested on, for the scripts that start MAME.

PATH=$PATH:/usr/games
export SDL_NO_SIGNAL_HANDLERS=1 # or MAME ignores Ctrl-C

# Prints MAME's arguments for a machine.
machine_arguments() {
    case $1 in
    bbcb | bbcbp | bbcm) echo "$1" ;;
    bbcb-dfs090) echo "bbcb -fdc acorn8271,bios=dfs090" ;;
    bbcb-1770) echo "bbcb -fdc acorn1770,bios=dfs226" ;;
    bbcb-tube) echo "bbcb -tube 6502" ;;
    *)
        echo "No machine \"$1\". Choose bbcb, bbcb-dfs090, bbcb-1770, bbcb-tube, bbcbp or bbcm." >&2
        return 1
        ;;
    esac
}
