# The boot file, the front end and the empty save file.

FRONT_C := $(wildcard src/front/*.c src/front/*/*.c)
FRONT_ASM := $(patsubst %,asm/front/%.s,start os crc disc launch art)
FRONT_OBJECTS := $(FRONT_ASM:%.s=build/%.o) $(FRONT_C:%.c=build/%.o)

# Size matters here and speed does not. OptStackOps miscompiles some expressions in cc65 2.19.
$(FRONT_C:%.c=build/%.s): CC65_FLAGS := $(CC65_FLAGS:-Oirs=-Os) --disable-opt OptStackOps

build/front/teletext build/front/measure build/front/pack: build/front/%: tools/front/%.c tools/crc16.h
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -o $@ $<

build/front/%.teletext: assets/front/%.txt build/front/teletext
	build/front/teletext <$< >$@

build/engine_file.inc: build/RACE.packed build/front/measure
	build/front/measure <$< >$@

build/asm/front/art.o: build/front/title.teletext build/front/trophy.teletext
build/asm/front/launch.o: build/engine_file.inc

build/FRONT: cfg/front.cfg $(FRONT_OBJECTS)
	ld65 -C $< -o $@ -Ln build/front.lbl -m build/front.map $(FRONT_OBJECTS) none.lib

# Both programs go on the disc packed. Each file loads one page below its program.
build/RACE.packed: LOAD_AT := 0x1100
build/FRONT.packed: LOAD_AT := 0x1200
build/%.packed: build/% build/front/pack asm/front/unpack.s asm/front/system.inc cfg/packed.cfg
	@mkdir -p build/front/$*
	build/front/pack <$< >build/front/$*/packed
	ca65 -t none -D PROGRAM_LENGTH=$$(($$(wc -c <$<))) --bin-include-dir build/front/$* \
		-o build/front/$*/unpack.o asm/front/unpack.s
	ld65 -C cfg/packed.cfg -S $(LOAD_AT) -o $@ build/front/$*/unpack.o

build/BOOT: cfg/boot.cfg build/asm/front/boot.o build/asm/front/resident.o
	ld65 -C $< -o $@ $(filter %.o,$^)

# Two blank slots and a last byte. The game only overwrites this file, so it ships at full size.
build/SAVE:
	@mkdir -p $(@D)
	head -c 1537 /dev/zero >$@

DISC_FILES += RACE:build/RACE.packed:1100:1100 FRONT:build/FRONT.packed:1200:1200
DISC_FILES += !BOOT:build/BOOT:2000:2000
# The save goes first, beside the catalogue, since seeking is most of the time that saving takes.
DISC_FILES := SAVE:build/SAVE:0:0 $(DISC_FILES)

FRONT_LOGIC := $(wildcard src/front/season/*.c src/front/storage/*.c)
FRONT_TESTS := build/tests/front_save build/tests/front_season
HOST_TESTS += $(FRONT_TESTS)

$(FRONT_TESTS): build/tests/front_%: tests/front/%_test.c tests/front/rig.c $(FRONT_LOGIC) \
		$(wildcard tests/front/*.h src/front/*/*.h src/shared/*.h)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) $(SANITIZE) -Itests -o $@ $(filter %.c,$^)

.PHONY: manual-pictures
manual-pictures:
	$(call prepare)
	OUTPUT=build/manual mame/scenario tools/front/pictures.lua
	cp build/manual/*.png docs/images/manual
