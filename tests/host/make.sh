#!/bin/sh
# The build, in a copy of the project: it redoes what a change calls for, and no more.
. tests/check.sh
unset MAKEFLAGS MAKELEVEL
mkdir "$scratch/project" "$scratch/bin"
cp -R Makefile mk mame tools src asm cfg assets tests "$scratch/project"
cd "$scratch/project" || exit

# runs PATTERN ARGUMENT...: make runs a command that matches.
runs() {
    pattern=$1
    shift
    make "$@" >"$scratch/commands" && grep -q -- "$pattern" "$scratch/commands"
}

does_nothing() {
    make "$@" >"$scratch/commands" && ! grep -E '^(cc|cc65|ca65|ld65) ' "$scratch/commands"
}

# Unoptimised host tools build in a third of the time.
sed -i 's/ -O2 / -O0 /' Makefile
mkdir build
touch build/left-over
check "make -j4 clean all builds the disc" runs 'chicane.ssd' -j4 clean all
check "it cleans first" test -s build/chicane.ssd -a ! -e build/left-over
check "a second make does nothing" does_nothing
check "nor does one with a setting that is no compiler's" does_nothing ONLY=x MACHINE=bbcm

host=build/disc
from_c=$(find build/src -name '*.s' | sort | head -n 1)
from_assembly=$(find build/asm -name '*.o' | sort | head -n 1)

sed -i 's/^CC65_FLAGS := /&-DEDITED /; s/^CA65_FLAGS := /&-DEDITED /' Makefile
check "a cc65 flag changed in the Makefile recompiles" runs '^cc65 -DEDITED' "$from_c"
check "a ca65 flag does, even in a later make" runs '^ca65 -DEDITED' "$from_assembly"
make -s $host
echo "$host: HOST_CFLAGS += -DPART" >mk/part.mk
check "a flag for one target, in any makefile, recompiles" runs '-DPART' $host
check "a flag on the command line recompiles" runs '-DGIVEN' $host "HOST_CFLAGS=-std=c11 -DGIVEN='a b'"
check "the same flag again does nothing" does_nothing $host "HOST_CFLAGS=-std=c11 -DGIVEN='a b'"
check "leaving it out recompiles" runs '-DPART' $host
check "another compiler recompiles" runs '^gcc ' $host CC=gcc

for program in make sh cc cat find sed awk tr readlink; do
    ln -s "$(command -v $program)" "$scratch/bin"
done
check_refusal "without cc65, make says what to install" "(the names are Debian's): cc65" \
    env PATH="$scratch/bin" make
