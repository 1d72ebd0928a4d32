# The replay's measurements, and its tests that are too long for `make test`: docs/replay.md.
# mk/sideways.mk builds it.

.PHONY: long-replays
long-replays:
	$(call prepare,,$(ROBOT))
	MACHINE=bbcb-1bank LAPS=5 CIRCUIT=4 LEAST_SECONDS=240 mame/scenario tests/long/replay.lua
	MACHINE=bbcm LAPS=20 CIRCUIT=6 mame/scenario tests/long/replay.lua

.PHONY: bench-replay
bench-replay:
	$(call prepare,,$(ROBOT))
	@MACHINE=bbcb-1bank OUTPUT=build/replay-views mame/scenario tests/bench/replay.lua
