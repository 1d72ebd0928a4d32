# The dashboard's art, converted from text.

ART_FILES := assets/art/dashboard.art assets/art/pictures.art

HOST_TESTS += tests/host/art.sh
TEST_NEEDS += build/tests/art

build/tests/art: HOST_CFLAGS += $(SANITIZE)
build/art build/tests/art: $(wildcard tools/art/*.[ch])
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -o $@ $(filter %.c,$^)

build/dashboard_art.inc: build/art $(ART_FILES)
	build/art inc $(ART_FILES) >$@

build/dashboard_names.inc: build/art $(ART_FILES)
	build/art names $(ART_FILES) >$@

build/font.inc: build/art assets/art/font.art
	build/art font assets/art/font.art >$@

$(patsubst %.s,build/%.o,$(wildcard asm/cockpit/*.s)): \
	build/dashboard_art.inc build/dashboard_names.inc build/font.inc
