# `make run` plays in a window, on a Model B with sideways RAM. `make run MACHINE=bbcb` chooses a stock
# one, or another of mame/machines.sh.

RUN_MACHINE = $(or $(MACHINE),bbcb-1bank)
RUN_DISC = $(shell . mame/machines.sh && disc_for $(RUN_MACHINE))

.PHONY: run
run:
	$(call prepare,flock:util-linux,$(RUN_DISC))
	@mame/play.sh $(RUN_DISC) play $(RUN_MACHINE)
