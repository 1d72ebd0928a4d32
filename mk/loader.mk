# The files that the game loads, packed and sealed, and their order on the disc: docs/loader.md.

build/pack build/tests/pack: $(wildcard tools/pack/*) tools/crc16.h $(wildcard src/shared/*.h)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) $(if $(findstring tests,$@),$(SANITIZE)) -o $@ $(filter %.c,$^)

# A mode's file is named after its engine, in as many letters as DFS allows.
file_of_engine = $(shell echo $(1) | cut -c 1-7 | tr a-z A-Z)
ENGINE_IMAGES := $(ENGINES:%=build/engines/%.bin)
ENGINE_FILES := CORE $(foreach engine,$(ENGINES),$(call file_of_engine,$(engine)))
OVERLAY_IMAGES := $(FRONT_OVERLAYS:%=build/overlays/%.bin)

$(ENGINE_FILES:%=build/packed/%) build/packed/engines.inc &: $(ENGINE_IMAGES) build/pack
	@mkdir -p build/packed
	build/pack engines build/packed >build/packed/engines.inc \
		$(foreach engine,$(ENGINES),$(call file_of_engine,$(engine)) build/engines/$(engine).bin)

build/asm/loader/launch.o: build/packed/engines.inc

define pack_file
	@mkdir -p $(@D)
	build/pack file $< >$@
endef

build/AGAIN: build/cfg/again.cfg $(patsubst %,build/asm/loader/%.o,again install crc unpack disc launch fill_bank)
	ld65 -C $< -o $@ $(filter %.o,$^) none.lib

PROGRAMS := FRONT.program AGAIN.program

$(PROGRAMS:%=build/packed/%): build/packed/%.program: build/% build/pack
	$(pack_file)
$(FRONT_OVERLAYS:%=build/packed/%): build/packed/%: build/overlays/%.bin build/pack
	$(pack_file)
$(addprefix build/packed/,CARDS $(CIRCUIT_NAMES)): build/packed/%: build/circuits/% build/pack
	$(pack_file)

# A file passes its check only with the programs that it was built with.
build/stamp build/stamp.inc &: build/pack build/FRONT build/AGAIN $(OVERLAY_IMAGES) $(ENGINE_IMAGES)
	$< stamp $(filter-out $<,$^) >build/stamp
	sed 's/^/STAMP = /' build/stamp >build/stamp.inc

STAMP = $$(cat build/stamp)

$(addprefix build/files/,CARDS $(ENGINE_FILES) $(FRONT_OVERLAYS) $(PROGRAMS)): build/files/%: build/packed/% build/stamp
	@mkdir -p $(@D)
	build/pack seal $(STAMP) $< >$@

# A circuit's stamp is the checksum on its card.
$(CIRCUIT_NAMES:%=build/files/%): build/files/%: build/packed/%
	@mkdir -p $(@D)
	build/pack seal $$(build/pack stamp build/circuits/$*) $< >$@

build/asm/loader/boot.o build/asm/loader/resident.o: build/stamp.inc

UNPACKER := $(patsubst %,build/asm/loader/%.o,unpack crc crc_tables)

# A program's file is the code that checks and unpacks it, and then the packed program.
build/loader/FRONT build/loader/AGAIN: build/loader/%: asm/loader/program_file.s build/cfg/program_file.cfg $(UNPACKER) build/stamp.inc \
		build/files/%.program
	@mkdir -p $(@D)
	ca65 $(CA65_FLAGS) -D IS_$* -D PACKED_LENGTH=$$(($$(wc -c <build/files/$*.program))) -o $@.o $<
	ld65 -C build/cfg/program_file.cfg -o $@.linked $@.o $(UNPACKER) none.lib
	build/pack parity $(STAMP) $@.linked | cat - build/files/$*.program >$@

build/loader/BOOT: build/cfg/boot.cfg $(patsubst %,build/asm/loader/%.o,boot resident)
	@mkdir -p $(@D)
	ld65 -C $< -o $@.linked $(filter %.o,$^)
	build/pack parity $(STAMP) $@.linked >$@

# From the catalogue inwards. Every load starts with the head's way back there from the last, so the
# small files that the menus use come before the large ones.
on_disc = $(foreach name,$(1),$(name):build/files/$(name):0:0)
NEAR_OVERLAYS := OPTIONS STORAGE RESULTS SEASON
NEAR_ENGINE_FILES := CORE RACE QUALIFY PRACTIC

DISC_FILES := AGAIN:build/loader/AGAIN:UNPACKER_START:0 $(DISC_FILES)
DISC_FILES += $(call on_disc,$(NEAR_OVERLAYS) CARDS $(CIRCUIT_NAMES) $(NEAR_ENGINE_FILES))
DISC_FILES += GHOSTS:build/GHOSTS:0:0
DISC_FILES += FRONT:build/loader/FRONT:UNPACKER_START:0
DISC_FILES += $(call on_disc,$(filter-out $(NEAR_OVERLAYS) $(NEAR_ENGINE_FILES),$(FRONT_OVERLAYS) $(ENGINE_FILES)))
DISC_FILES += !BOOT:build/loader/BOOT:BOOT_START:BOOT_START

HOST_TESTS += tests/loader/pack.sh
TEST_NEEDS += build/tests/pack build/tests/load

build/tests/load: tests/loader/load.cfg tests/loader/load.s $(UNPACKER)
	@mkdir -p $(@D)
	ca65 $(CA65_FLAGS) -o $@.o tests/loader/load.s
	ld65 -C $< -o $@ $@.o $(UNPACKER) none.lib
