# Tests of the three core routines.

TEST_NEEDS += build/tests/core_cases

build/tests/core_cases: tests/core/cases.c tests/models/core_model.c tests/models/core_model.h \
		$(wildcard $(addprefix tools/circuit/,survey/tables/csv.* read/text.* read/problem.*))
	@mkdir -p $(@D)
	$(CC) $(CIRCUIT_CFLAGS) $(SANITIZE) -o $@ $(filter %.c,$^) -lm

.PHONY: check-placement
check-placement:
	@test -f "$$VECTORS" || { echo "Name a file: make check-placement VECTORS=f.csv" >&2; exit 1; }
	$(call prepare,,build/tests/core_cases)
	@mame/scenario tests/core/check_placement.lua
