# The circuit tool, and the circuits on the disc. `make CIRCUITS="a.circuit b.circuit"` chooses
# others; the demo uses the first.

OUR_CIRCUIT_NAMES := larkdown harrier-field crag-tor quayside kings-mile blackmoor
OUR_CIRCUITS := $(OUR_CIRCUIT_NAMES:%=assets/circuits/%.circuit)
CIRCUITS ?= $(OUR_CIRCUITS)

CIRCUIT_SOURCES := $(wildcard tools/circuit/*.c tools/circuit/*/*.c)
CIRCUIT_HEADERS := $(wildcard tools/circuit/*/*.h) tools/crc16.h $(wildcard src/shared/*.h)
CIRCUIT_CFLAGS := $(HOST_CFLAGS) -D_XOPEN_SOURCE=700 -ffp-contract=off -Itools/circuit

build/circuit: $(CIRCUIT_SOURCES) $(CIRCUIT_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(CIRCUIT_CFLAGS) -o $@ $(CIRCUIT_SOURCES) -lm

# Paths may hold spaces and colons, which make cannot, so only the shell handles them.
circuit_paths = tools/circuit/paths.sh '$(subst ','\'',$(CIRCUITS))'
with_paths = tr '\n' '\0' | xargs -0

# Rewritten only when the list or a file in it changes, so that only then is the disc remade.
build/circuits/checksums: FORCE
	$(if $(strip $(CIRCUITS)),,$(error CIRCUITS must name at least one circuit file))
	@mkdir -p $(@D)
	@$(circuit_paths) | $(with_paths) cksum -- >$@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

build/circuits/CARDS: build/circuit build/circuits/checksums
	@rm -f $(@D)/C[1-8]
	$(circuit_paths) | $(with_paths) build/circuit cards >$@

build/circuits/C%: build/circuits/CARDS
	@$(circuit_paths) | sed -n $*p | $(with_paths) build/circuit compile >$@

CIRCUIT_NAMES := $(shell $(circuit_paths) | awk '{ print "C" NR }')

# The maps in docs/circuits.md.
.PHONY: maps
maps: build/circuit
	for name in $(OUR_CIRCUIT_NAMES); do \
		build/circuit map assets/circuits/$$name.circuit >docs/maps/$$name.svg || exit; \
	done

# Tests. They link the tool, less its main.c, with a generator of laps.
CIRCUIT_TEST_OBJECTS := $(patsubst %.c,build/tests/circuits/%.o,\
	$(filter-out %/main.c,$(CIRCUIT_SOURCES)) tests/circuits/laps.c)

build/tests/circuits/%.o: %.c $(CIRCUIT_HEADERS) tests/circuits/laps.h
	@mkdir -p $(@D)
	$(CC) $(CIRCUIT_CFLAGS) $(SANITIZE) -c -o $@ $<

CIRCUIT_TESTS := $(patsubst tests/circuits/%.c,build/tests/circuit_%,$(wildcard tests/circuits/*_test.c))

$(CIRCUIT_TESTS): build/tests/circuit_%: tests/circuits/%.c $(CIRCUIT_TEST_OBJECTS)
	$(CC) $(CIRCUIT_CFLAGS) $(SANITIZE) -Itests -o $@ $(filter %.c %.o,$^) $(filter %.a,$^) -lm

build/tests/circuit_driving_test: tests/car/rig.c tests/car/drivers.c build/simulation.a

HOST_TESTS += $(CIRCUIT_TESTS) tests/circuits/tool.sh
