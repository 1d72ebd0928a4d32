# The engine's simulation built for the host, and the tests of the rivals and the race rules.
# A host program includes "simulation/simulation.h", is compiled with $(SIMULATION_CFLAGS), and
# links build/simulation.a.

SIMULATION_SOURCES += $(filter-out %/controls.c, \
	$(wildcard $(patsubst %,src/race/%/*.c,maths car driver traffic rules ghost modes))) \
	$(wildcard tests/models/*.c) $(patsubst %,src/shared/%.c,characters pace setup) \
	tests/car/pilot.c tests/simulation/simulation.c build/trig_table.c
SIMULATION_OBJECTS := $(patsubst %.c,build/simulation/%.o,$(SIMULATION_SOURCES))
SIMULATION_CFLAGS := $(HOST_CFLAGS) $(SANITIZE) -D_DEFAULT_SOURCE -Itests

build/simulation/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(SIMULATION_CFLAGS) -MMD -MP -c -o $@ $<

build/simulation.a: $(SIMULATION_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

-include $(shell find build/simulation -name '*.d' 2>/dev/null)

build/tests/simulation_%: build/simulation/tests/simulation/%.o \
		$(patsubst %,build/simulation/tests/simulation/%.o,referee stunts recording) build/simulation.a
	@mkdir -p $(@D)
	$(CC) $(SANITIZE) -o $@ $^ -lm

.PRECIOUS: build/simulation/%.o

# One of our circuits, whichever are on the disc.
build/tests/%.compiled: assets/circuits/%.circuit build/circuit
	@mkdir -p $(@D)
	build/circuit compile $< >$@

TEST_CIRCUITS := build/tests/crag-tor.compiled build/tests/blackmoor.compiled

build/tests/%.trace: build/tests/simulation_trace tests/recorded_race.txt $(TEST_CIRCUITS)
	$< $* >$@

.PHONY: record-race
record-race: build/tests/simulation_record $(TEST_CIRCUITS)
	$< >build/recorded_race.txt
	mv build/recorded_race.txt tests/recorded_race.txt

# Works out the keys that drive an outing, for tests/lib/robot.lua.
ROBOT := build/tests/simulation_robot

HOST_TESTS += $(addprefix build/tests/simulation_,races_test rules_test finish_test ghost_test \
	replay)
TEST_NEEDS += $(ROBOT) $(TEST_CIRCUITS) $(patsubst %,build/tests/%.trace,recorded_race long_lap qualifying practice \
	pass_at_line)
