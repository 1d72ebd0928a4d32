# The dashboard's art, converted from text.

ART_FILES := assets/art/dashboard.art assets/art/pictures.art

HOST_TESTS += tests/host/art.sh
TEST_NEEDS += build/tests/art

build/tests/art: HOST_CFLAGS += $(SANITIZE)
build/art build/tests/art: $(wildcard tools/art/*.[ch])
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -o $@ $(filter %.c,$^)

build/dashboard_art.h build/dashboard_art.inc: build/dashboard_art.%: build/art $(ART_FILES)
	build/art $* $(ART_FILES) >$@

ART_USERS := $(addprefix build/src/race/cockpit/,dashboard.s readouts.s)
$(ART_USERS): CC65_FLAGS += -Ibuild
$(ART_USERS): build/dashboard_art.h
build/asm/cockpit/instruments.o: build/dashboard_art.inc
