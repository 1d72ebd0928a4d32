# Measurements, in emulated cycles; docs/testing.md has the methods. CIRCUIT=2 keeps to one circuit.

SPAN ?= lap
BY ?= file routine

.PHONY: bench bench-laps profile
bench:
	$(call prepare,,build/tests/core_cases)
	@mame/scenario tests/bench/routines.lua
	@mame/scenario tests/bench/laps.lua
	@mame/scenario tests/bench/steering.lua
	@grep '^engine_free_bytes' build/race.sizes

bench-laps:
	$(call prepare)
	@mame/scenario tests/bench/laps.lua

profile:
	$(call prepare)
	@SPAN='$(SPAN)' BY='$(BY)' mame/scenario tests/bench/profile.lua
