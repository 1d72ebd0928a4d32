# Races between two machines: docs/link.md.

# Two discs race each other only if they were built from the same car, rules and protocol.
RACING_SOURCES := $(sort $(wildcard $(patsubst %,src/race/%/*.[ch],link car driver maths) src/link/* \
	$(patsubst %,src/race/rules/%.[ch],flag grid laps lights wreck) src/race/modes/link.c \
	$(patsubst %,src/front/link/%.[ch],lobby parcel) $(patsubst %,src/shared/%.h,circuit scenery setup) \
	asm/maths/*.s tools/tables/sine.c))

build/link_version.h: $(RACING_SOURCES) build/pack
	echo "#define LINK_VERSION $$(build/pack stamp $(RACING_SOURCES))u" >$@

build/src/front/link/lobby.s: build/link_version.h
$(FRONT_LOBBY_C:%.c=build/%.s): private CC65_FLAGS += -Ibuild --data-name LOBBY_DATA --bss-name LOBBY_BSS

build/src/engine/packet.s: src/link/packet.c
	@mkdir -p $(@D)
	cc65 $(CC65_FLAGS) -T --create-dep $(@:.s=.c.d) -o $@ $<

build/lead: tools/lead/main.c
	$(CC) $(HOST_CFLAGS) -D_DEFAULT_SOURCE -o $@ $<

.PHONY: run-link
run-link:
	$(call prepare,flock:util-linux,$(RUN_DISC) build/lead)
	@mame/play-link.sh $(RUN_DISC) play $(RUN_MACHINE)

.PHONY: bench-link
bench-link:
	$(call prepare,,build/lead)
	@mame/scenario tests/bench/link.lua

TEST_NEEDS += build/lead build/jsbeeb/package.json

SIMULATION_SOURCES += $(wildcard src/race/link/*.c) src/link/packet.c tests/link/wire.c
LINK_TESTS := build/tests/link_race_test build/tests/link_lobby_test
HOST_TESTS += $(LINK_TESTS) tests/link/run_link.sh tests/link/echo.sh

build/simulation/src/front/link/lobby.o build/simulation/tests/link/lobby_test.o: build/link_version.h
build/simulation/src/front/link/lobby.o build/simulation/tests/link/lobby_test.o: \
	private SIMULATION_CFLAGS += -Ibuild

build/tests/link_lobby_test: $(patsubst %,build/simulation/src/front/link/%.o,lobby parcel)
$(LINK_TESTS): build/tests/link_%: build/simulation/tests/link/%.o build/simulation.a
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) -o $@ $(filter %.o,$^) $(filter %.a,$^) -lm
