# The front end and the empty save file.

FRONT_C := $(wildcard src/front/*.c src/front/*/*.c) $(patsubst %,src/shared/%.c,characters pace setup) \
	src/link/packet.c

# The overlays, as src/front/storage/overlays.h lists them. Every other file is resident.
FRONT_OVERLAYS := STORAGE RESULTS SEASON OPTIONS LOBBY
front_files = $(patsubst %,src/front/$(1)/%.c,$(2))
FRONT_STORAGE_C := $(call front_files,save,save slot shelf sectors upgrade ghost_store) \
	$(call front_files,screens,save_pages)
FRONT_RESULTS_C := $(call front_files,screens,tables name_entry replay_offer) \
	$(call front_files,outing,quick_results) $(call front_files,season,classify)
FRONT_SEASON_C := $(call front_files,championship,championship rounds standings) \
	$(call front_files,season,season round)
FRONT_OPTIONS_C := $(wildcard src/front/options/*.c) $(call front_files,ui,matrix)
FRONT_LOBBY_C := $(wildcard src/front/link/*.c) src/link/packet.c

FRONT_ASM := $(wildcard asm/front/*.s) $(patsubst %,asm/loader/%.s,install crc unpack disc launch fill_bank free_banks)
FRONT_OBJECTS := $(FRONT_ASM:%.s=build/%.o) build/squeezed/front.o

# Size matters here and speed does not. OptStackOps miscompiles some expressions in cc65 2.19.
$(FRONT_C:%.c=build/%.s): CC65_FLAGS := $(CC65_FLAGS:-Oirs=-Os) --disable-opt OptStackOps
$(foreach overlay,$(FRONT_OVERLAYS),$(eval $(FRONT_$(overlay)_C:%.c=build/%.s): \
	CC65_FLAGS += --code-name $(overlay)_CODE --rodata-name $(overlay)_RODATA))

build/squeezed/front.s: build/squeeze $(FRONT_C:%.c=build/%.s) $(FRONT_ASM:%.s=build/%.o)
	$(call squeeze,front,$(filter %.o,$^),--entry front_end --zero-page 144 \
		--part $@ $(filter %.s,$^) \
		--sources $(FRONT_C) $(wildcard src/front/*.h src/front/*/*.h src/shared/*.h src/link/*.h))

build/front/teletext: tools/front/teletext.c
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -o $@ $<

build/front/%.teletext: assets/front/%.txt build/front/teletext
	build/front/teletext <$< >$@

build/asm/front/art.o: $(patsubst %,build/front/%.teletext,title trophy car)

build/FRONT build/front.sizes $(FRONT_OVERLAYS:%=build/overlays/%.bin) &: build/cfg/front.cfg \
		$(FRONT_OBJECTS) tools/front/free.sh
	@mkdir -p build/overlays
	ld65 -C $< -o build/FRONT -Ln build/front.lbl -m build/front.map $(FRONT_OBJECTS) none.lib
	@tools/front/free.sh build/front.lbl $(FRONT_OVERLAYS) | tee build/front.sizes

# The game only overwrites these, so they ship blank and at full size.
build/SAVE build/GHOSTS: build/%: build/layout.inc
	@mkdir -p $(@D)
	head -c $$((0x$(call address,$*_LENGTH))) /dev/zero >$@

# The save goes first, beside the catalogue, since seeking is most of the time that saving takes.
DISC_FILES := SAVE:build/SAVE:0:0 $(DISC_FILES)

FRONT_LOGIC := $(filter-out %/overlays.c %/edition.c %/rewind.c, \
	$(wildcard $(patsubst %,src/front/%/*.c,season save storage))) \
	src/front/ui/matrix.c src/shared/characters.c src/shared/pace.c
FRONT_TESTS := $(patsubst tests/front/%_test.c,build/tests/front_%,$(wildcard tests/front/*_test.c))
HOST_TESTS += $(FRONT_TESTS)
build/tests/front_upgrade: build/circuit

$(FRONT_TESTS): build/tests/front_%: tests/front/%_test.c tests/front/rig.c $(FRONT_LOGIC) \
		$(wildcard tests/front/*.h src/front/*/*.h src/shared/*.h)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) $(SANITIZE) -Itests -o $@ $(filter %.c,$^)

.PHONY: manual-pictures
manual-pictures:
	$(call prepare,,$(ROBOT))
	OUTPUT=build/manual mame/scenario tools/front/pictures.lua
	cp build/manual/*.png docs/images/manual
