#!/bin/sh
# The objects that go into the engine, run in cc65's simulator, drive exactly as the host's build.
. tests/check.sh

build/tests/car_trace >"$scratch/host"
sim65 -x 1000000000 build/tests/car_trace.6502 >"$scratch/6502"

check "the trace meets every state of the car" grep -qx 'states 7F' "$scratch/host"
check "the 6502's car and arithmetic agree with the host's" diff "$scratch/host" "$scratch/6502"
