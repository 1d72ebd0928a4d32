# `make run` plays in a window; `make run MACHINE=bbcm` chooses another of mame/machines.sh.

RUN_MACHINE = $(or $(MACHINE),bbcb)
RUN_DISC = $(shell . mame/machines.sh && disc_for $(RUN_MACHINE))

.PHONY: run
run:
	$(call prepare,flock:util-linux,$(RUN_DISC))
	@mame/play.sh $(RUN_DISC) play $(RUN_MACHINE)
