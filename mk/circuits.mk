# The circuit tool, and the circuits on the disc. `make CIRCUITS="a.circuit b.circuit"` chooses
# others; the demo uses the first.

OUR_CIRCUIT_NAMES := larkdown harrier-field crag-tor quayside kings-mile blackmoor
OUR_CIRCUITS := $(OUR_CIRCUIT_NAMES:%=assets/circuits/%.circuit)
CIRCUITS ?= $(OUR_CIRCUITS)

CIRCUIT_SOURCES := $(wildcard tools/circuit/*.c)
CIRCUIT_HEADERS := $(wildcard tools/circuit/*.h) src/circuit.h
CIRCUIT_CFLAGS := $(HOST_CFLAGS) -D_XOPEN_SOURCE=700 -ffp-contract=off -Itools/circuit

build/circuit: $(CIRCUIT_SOURCES) $(CIRCUIT_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(CIRCUIT_CFLAGS) -o $@ $(CIRCUIT_SOURCES) -lm

# Rewritten only when the list changes, so that only then is everything made from it remade.
build/circuits/list: FORCE
	@mkdir -p $(@D)
	@echo $(CIRCUITS) | cmp -s - $@ || echo $(CIRCUITS) >$@

build/circuits/CARDS: build/circuit build/circuits/list $(CIRCUITS)
	build/circuit cards $(CIRCUITS) >$@

build/circuits/C%: build/circuits/CARDS
	build/circuit compile $(word $*,$(CIRCUITS)) >$@

CIRCUIT_NAMES := $(wordlist 1,$(words $(CIRCUITS)),C1 C2 C3 C4 C5 C6 C7 C8)
CIRCUIT_FILES := $(addprefix build/circuits/,CARDS $(CIRCUIT_NAMES))
DISC_FILES += CARDS:build/circuits/CARDS:0:0
DISC_FILES += $(foreach name,$(CIRCUIT_NAMES),$(name):build/circuits/$(name):73C0:0)
