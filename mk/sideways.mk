# The bank edition, for machines with sideways RAM: docs/editions.md. It is built in build/bank from
# the files that mk/engine.mk lists, except that a file under asm/bank or src/bank takes the place of
# the one with the same path under asm or src/race. Those with no such twin join the same layer.

# launch.s has their files' names.
BANK_ENGINES := practice qualifying race demo replay

build/bank/layout: $(wildcard tools/layout/*)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -DBANK_EDITION -MMD -MP -o $@ tools/layout/main.c

BANK_LAYOUTS := $(LAYOUTS:build/%=build/bank/%)
$(BANK_LAYOUTS): build/bank/layout.%: build/bank/layout
	$< $* >$@

build/bank/bank.cfg: build/bank/layout.cfg cfg/bank.cfg
	cat $^ >$@

define assemble_for_bank
	@mkdir -p $(@D)
	ca65 -I build/bank -I asm/bank $(1) $(CA65_FLAGS) --create-dep $(@:.o=.d) -o $@ $<
endef

build/bank/asm/%.o: asm/bank/%.s build/bank/layout.inc
	$(assemble_for_bank)
build/bank/asm/%.o: asm/%.s build/bank/layout.inc
	$(assemble_for_bank)

# Code that never changes itself may run in the bank. This list shares the room between the two.
MOVED_TO_BANK := $(patsubst %.s,build/bank/%.o,$(filter-out %/sound.s,$(wildcard asm/cockpit/*.s)))
$(MOVED_TO_BANK): %.o: %.s build/bank/layout.inc
	$(call assemble_for_bank,-I asm/cockpit)
$(MOVED_TO_BANK:.o=.s): build/bank/%: %
	@mkdir -p $(@D)
	sed -E 's/^ +\.code/.segment "BANK"/' $< >$@

build/bank/asm/cockpit/instruments.o: build/dashboard_art.inc
build/bank/asm/paint/art.o: build/bank/view_art.inc
build/bank/asm/paint/vista.o: build/bank/vistas.inc

build/bank/view_art.inc: build/view_art.inc
	sed -E 's/^\.(rodata|code)/.segment "BANK"/' $< >$@

-include $(shell find build/bank -name '*.d' 2>/dev/null)

# $(call bank_objects,OBJECTS,FOLDERS), and the same for C's listings.
bank_objects = $(patsubst build/asm/%,build/bank/asm/%,$(1) \
	$(filter-out $(1),$(patsubst asm/bank/%.s,build/asm/%.o,$(wildcard $(2:%=asm/bank/%/*.s)))))
twins_of = $(wildcard $(patsubst build/src/race/%.s,src/bank/%.c,$(filter build/src/race/%,$(1))))
bank_listings = $(foreach listing,$(1),$(if $(call twins_of,$(listing)),,$(listing))) \
	$(patsubst %.c,build/%.s,$(sort $(call twins_of,$(1)) $(wildcard $(2:%=src/bank/%/*.c))))

BANK_CORE_ASSEMBLY := $(call bank_objects,$(CORE_ASSEMBLY),core scene paint)
BANK_TRAFFIC_ASSEMBLY := $(call bank_objects,$(TRAFFIC_ASSEMBLY))
BANK_OPTIONAL_ASSEMBLY := $(call bank_objects,$(OPTIONAL_ASSEMBLY),rules driver replay)
BANK_START_OBJECTS := $(call bank_objects,$(START_OBJECT),machine)
BANK_ASSEMBLY := $(foreach layer,CORE TRAFFIC OPTIONAL,$(BANK_$(layer)_ASSEMBLY)) $(BANK_START_OBJECTS)

BANK_CORE_LISTINGS := $(call bank_listings,$(CORE_LISTINGS))
BANK_TRAFFIC_LISTINGS := $(call bank_listings,$(TRAFFIC_LISTINGS))
BANK_OPTIONAL_LISTINGS := $(call bank_listings,$(OPTIONAL_LISTINGS),rules driver ghost)
bank_mode_listings = $(or $(BANK_LISTINGS_$(1)), \
	$(call bank_listings,$(patsubst %,build/src/race/%/$(1).s,modes engines)))

# The replay runs the race's mode. Its variables do not fit among the others, and are loaded as zeros.
REPLAY_LISTINGS := $(patsubst %.c,build/%.s,src/bank/engines/replay.c $(wildcard src/bank/replay/*.c))
BANK_LISTINGS_replay := $(call bank_listings,build/src/race/modes/race.s) $(REPLAY_LISTINGS)
$(REPLAY_LISTINGS): private CC65_FLAGS += --bss-name BUFFERS

# With bytes to spare, the optimiser gives up fewer cycles for them. The core's C runs in the bank.
BANK_BYTE_WORTH := 1
$(patsubst %,build/bank/squeezed/%.s,core traffic $(BANK_ENGINES)) &: build/squeeze $(BANK_ASSEMBLY) \
		$(foreach layer,CORE TRAFFIC OPTIONAL,$(BANK_$(layer)_LISTINGS)) \
		$(foreach engine,$(BANK_ENGINES),$(call bank_mode_listings,$(engine)))
	@mkdir -p build/bank/squeezed
	$(call squeeze,bank,$(BANK_ASSEMBLY),$(ENGINE_SQUEEZE) --byte-worth $(BANK_BYTE_WORTH) \
		--sources $(wildcard src/bank/*/*.[ch]) \
		--part build/bank/squeezed/core.s $(BANK_CORE_LISTINGS) \
		--part build/bank/squeezed/traffic.s $(BANK_TRAFFIC_LISTINGS) \
		$(foreach engine,race $(filter-out race,$(BANK_ENGINES)),--choice build/bank/squeezed/$(engine).s \
			$(BANK_OPTIONAL_LISTINGS) $(call bank_mode_listings,$(engine))))
	@sed -E 's/segment "(CODE|RODATA)"/segment "BANK"/' -i build/bank/squeezed/core.s

build/bank/squeezed/%.o: build/bank/squeezed/%.s
	ca65 $(CA65_FLAGS) -o $@ $<

.SECONDARY: $(BANK_ENGINES:%=build/bank/squeezed/%.o)

build/bank/optional.lib: $(BANK_OPTIONAL_ASSEMBLY)
	@rm -f $@
	@ar65 r $@ $^

BANK_LAYERS_core := $(BANK_CORE_ASSEMBLY) build/bank/squeezed/core.o none.lib
BANK_LAYERS_traffic := $(BANK_LAYERS_core) $(BANK_TRAFFIC_ASSEMBLY) build/bank/squeezed/traffic.o none.lib

$(foreach kind,bin lbl map,build/bank/engines/%.$(kind)): build/bank/squeezed/%.o $(BANK_START_OBJECTS) \
		build/bank/optional.lib build/bank/bank.cfg $(filter %.o,$(BANK_LAYERS_traffic))
	@mkdir -p $(@D)
	@echo "ld65 -o $(basename $@).bin"
	@ld65 -C build/bank/bank.cfg -o $(basename $@).bin -m $(basename $@).map -Ln $(basename $@).lbl \
		$(BANK_LAYERS_$(call top_layer,$*)) $< $(BANK_START_OBJECTS) build/bank/optional.lib none.lib

BANK_ENGINE_IMAGES := $(BANK_ENGINES:%=build/bank/engines/%.bin)

build/bank/BANK: $(BANK_ENGINE_IMAGES)
	@for engine in $^; do cmp $<.bank $$engine.bank || exit; done
	cp $<.bank $@

# What the loader must know.
build/bank/image.inc: build/bank/BANK build/bank/layout.inc build/pack
	{ echo "BANK_IMAGE_BYTES = $$(wc -c <$<)"; echo "BANK_IMAGE_CRC = $$(build/pack stamp $<)"; \
	  sed -n 's/^CIRCUIT_START/BANK_&/p' build/bank/layout.inc; } >$@

build/asm/loader/launch.o build/asm/loader/fill_bank.o: build/bank/image.inc
build/stamp build/stamp.inc: $(BANK_ENGINE_IMAGES)

# An engine's file is whole, since DFS has no name to spare for a second CORE.
bank_file = $(call file_of_engine,b$(1))
BANK_FILES := BANK $(foreach engine,$(BANK_ENGINES),$(call bank_file,$(engine)))

build/packed/BANK: build/bank/BANK
$(foreach engine,$(BANK_ENGINES),$(eval build/packed/$(call bank_file,$(engine)): build/bank/engines/$(engine).bin))
$(BANK_FILES:%=build/packed/%): build/pack
	@mkdir -p $(@D)
	build/pack file $(filter-out $<,$^) >$@

$(BANK_FILES:%=build/files/%): build/files/%: build/packed/% build/stamp
	build/pack seal $(STAMP) $< >$@

BANK_DISC_FILES := $(call on_disc,$(BANK_FILES))
DISC_FILES += $(BANK_DISC_FILES)
build/chicane-40.ssd: LEFT_OFF := $(BANK_DISC_FILES)

build/bank/engines/%.sizes: build/bank/engines/%.map build/bank/engines/%.lbl tools/labels.awk tools/sizes.awk
	@awk -v engine=bank_$* -f tools/labels.awk -f tools/sizes.awk $(filter build/%,$^) >$@
	@grep '^bank_$*_' $@

ENGINE_SIZES += $(BANK_ENGINES:%=build/bank/engines/%.sizes)
all: $(BANK_LAYOUTS) $(ENGINE_SIZES) $(foreach kind,lbl map,$(BANK_ENGINES:%=build/bank/engines/%.$(kind)))

.PHONY: edition-pictures
edition-pictures:
	$(call prepare,convert:imagemagick,$(ROBOT))
	@for machine in bbcb bbcb-1bank; do MACHINE=$$machine mame/scenario tests/bench/edition_pictures.lua || exit; done
	convert build/edition-32k.png build/edition-bank.png -bordercolor black -border 4x0 +append -strip \
		docs/images/editions.png
