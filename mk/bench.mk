# Measurements, in emulated cycles; docs/testing.md has the methods. CIRCUIT=2 keeps to one circuit.

SPAN ?= lap
BY ?= file routine

# Runs a scenario on the bank edition, and marks its figures.
on_bank = MACHINE=bbcb-1bank mame/scenario $(1) >build/bank/figures && sed 's/^/bank_/' build/bank/figures

.PHONY: bench bench-laps profile
bench:
	$(call prepare,,build/tests/core_cases $(ROBOT))
	@mame/scenario tests/bench/routines.lua
	@mame/scenario tests/bench/laps.lua
	@mame/scenario tests/bench/incidents.lua
	@mame/scenario tests/bench/open_road.lua
	@mame/scenario tests/bench/steering.lua
	@$(call on_bank,tests/bench/routines.lua)
	@$(call on_bank,tests/bench/laps.lua)
	@$(call on_bank,tests/bench/open_road.lua)
	@grep -h '_free_.*bytes ' $(ENGINE_SIZES)
	@cat build/front.sizes

bench-laps:
	$(call prepare,,$(ROBOT))
	@mame/scenario tests/bench/laps.lua

profile:
	$(call prepare,,$(ROBOT))
	@SPAN='$(SPAN)' BY='$(BY)' mame/scenario tests/bench/profile.lua

.PHONY: contact-sheets readme-pictures
contact-sheets:
	$(call prepare,montage:imagemagick node:nodejs,build/jsbeeb/package.json $(ROBOT))
	@mkdir -p build/contact-sheets
	@mame/scenario tests/bench/contact_sheets.lua
	@node tests/jsbeeb/corner_sheet.mjs b

readme-pictures:
	$(call prepare,convert:imagemagick,$(ROBOT))
	@mame/scenario tests/bench/race_start.lua
	@mame/scenario tests/bench/places.lua
