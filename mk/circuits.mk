# The circuit tool, and the circuits on the disc. `make CIRCUITS="a.circuit b.circuit"` chooses
# others; the demo uses the first.

OUR_CIRCUIT_NAMES := larkdown harrier-field crag-tor quayside kings-mile blackmoor
OUR_CIRCUITS := $(OUR_CIRCUIT_NAMES:%=assets/circuits/%.circuit)
CIRCUITS ?= $(OUR_CIRCUITS)

# GeoJSON, GPX and KML need two libraries. Without them the tool still builds, and does all else.
MAP_PACKAGES := jansson.h:libjansson-dev expat.h:libexpat1-dev
MAP_READERS := $(wildcard tools/circuit/survey/maps/*.c)
ifeq ($(shell $(CC) -E -include jansson.h -include expat.h - </dev/null >/dev/null 2>&1 && echo found),found)
MAP_READERS := $(filter-out %/no_libraries.c,$(MAP_READERS))
CIRCUIT_LIBRARIES := -ljansson -lexpat -lm
else
MAP_READERS := $(filter %/no_libraries.c,$(MAP_READERS))
CIRCUIT_LIBRARIES := -lm
endif

circuit_files = $(wildcard $(addprefix tools/circuit/,$(1) */$(1) survey/tables/$(1)))
CIRCUIT_SOURCES := $(call circuit_files,*.c) $(MAP_READERS) build/looks.c
CIRCUIT_HEADERS := $(call circuit_files,*.h) $(wildcard tools/circuit/survey/maps/*.h) tools/crc16.h \
	$(wildcard src/shared/*.h)
CIRCUIT_CFLAGS := $(HOST_CFLAGS) -D_XOPEN_SOURCE=700 -ffp-contract=off -Itools/circuit

# Rewritten only when the libraries come or go.
build/circuit.libraries: FORCE
	@mkdir -p $(@D)
	@echo '$(CIRCUIT_LIBRARIES)' | cmp -s - $@ || echo '$(CIRCUIT_LIBRARIES)' >$@

build/circuit: $(CIRCUIT_SOURCES) $(CIRCUIT_HEADERS) build/circuit.libraries
	$(CC) $(CIRCUIT_CFLAGS) -o $@ $(CIRCUIT_SOURCES) $(CIRCUIT_LIBRARIES)

.PHONY: importer
importer:
	@mame/require.sh cc:build-essential $(MAP_PACKAGES)
	@$(MAKE) --no-print-directory -s build/circuit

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

# Making the cards has already said how any map was imported.
build/circuits/C%: build/circuits/CARDS
	@$(circuit_paths) | sed -n $*p | $(with_paths) build/circuit compile >$@ 2>$@.log || \
		{ cat $@.log >&2; exit 1; }

CIRCUIT_NAMES := $(shell $(circuit_paths) | awk '{ print "C" NR }')

# The maps in docs/circuits.md.
.PHONY: maps
maps: build/circuit
	for name in $(OUR_CIRCUIT_NAMES); do \
		build/circuit map assets/circuits/$$name.circuit >docs/maps/$$name.svg || exit; \
	done

# Tests. They link the tool, less its main.c, with generators of laps and logs.
CIRCUIT_TEST_HELPERS := $(addprefix tests/circuits/,laps.c logs.c importing.c)
CIRCUIT_TEST_OBJECTS := $(patsubst %.c,build/tests/circuits/%.o,\
	$(filter-out %/main.c,$(CIRCUIT_SOURCES)) $(CIRCUIT_TEST_HELPERS))

build/tests/circuits/%.o: %.c $(CIRCUIT_HEADERS) $(wildcard tests/circuits/*.h)
	@mkdir -p $(@D)
	$(CC) $(CIRCUIT_CFLAGS) $(SANITIZE) -c -o $@ $<

CIRCUIT_TESTS := $(patsubst tests/circuits/%.c,build/tests/circuit_%,$(wildcard tests/circuits/*_test.c))

$(CIRCUIT_TESTS): build/tests/circuit_%: tests/circuits/%.c $(CIRCUIT_TEST_OBJECTS)
	$(CC) $(CIRCUIT_CFLAGS) $(SANITIZE) -Itests -o $@ $(filter %.c %.o,$^) $(filter %.a,$^) \
		$(CIRCUIT_LIBRARIES)

build/tests/circuit_driving_test: tests/car/rig.c tests/car/drivers.c build/simulation.a

HOST_TESTS += $(CIRCUIT_TESTS) tests/circuits/tool.sh tests/circuits/import.sh

# The importer on many generated logs and drawings, without the sanitizers, which are slower.
TRIALS ?= 200

build/tests/import_trials: tests/circuits/logs_test.c $(CIRCUIT_TEST_HELPERS) build/circuit
	@mkdir -p $(@D)
	$(CC) $(CIRCUIT_CFLAGS) -Itests -o $@ $(filter %.c,$^) \
		$(filter-out %/main.c,$(CIRCUIT_SOURCES)) $(CIRCUIT_LIBRARIES)

.PHONY: import-trials
import-trials: importer
	@$(MAKE) --no-print-directory -s build/tests/import_trials
	@build/tests/import_trials 1 $(TRIALS)

FUZZ_SECONDS ?= 300

build/tests/fuzz_import: tests/circuits/fuzz.c $(CIRCUIT_SOURCES) $(CIRCUIT_HEADERS)
	@mkdir -p $(@D)
	clang $(CIRCUIT_CFLAGS) $(SANITIZE) -fsanitize=fuzzer -Wno-missing-field-initializers -o $@ \
		$(filter-out %/main.c %/fit.c %.h,$^) $(CIRCUIT_LIBRARIES)

.PHONY: fuzz-import
fuzz-import:
	@mame/require.sh cc:build-essential clang $(MAP_PACKAGES)
	@$(MAKE) --no-print-directory -s build/tests/fuzz_import
	@mkdir -p build/fuzz
	build/tests/fuzz_import -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 \
		-print_final_stats=1 -artifact_prefix=build/fuzz- build/fuzz tests/circuits/samples
