# `make run` plays in a window; `make run MACHINE=bbcm` chooses another of mame/machines.sh.

.PHONY: run
run:
	$(call prepare,flock:util-linux)
	@mame/play.sh build/chicane.ssd play $(or $(MACHINE),bbcb)
