# Tests of the three core routines.

TEST_NEEDS += build/tests/core_cases

build/tests/core_cases: tests/core/cases.c tests/models/core_model.c tests/models/core_model.h
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) $(SANITIZE) -o $@ $(filter %.c,$^)

.PHONY: check-placement
check-placement:
	@test -f "$$VECTORS" || { echo "Name a file: make check-placement VECTORS=f.csv" >&2; exit 1; }
	$(call prepare)
	@mame/scenario tests/core/check_placement.lua
