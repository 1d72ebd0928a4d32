# The view's art, converted from text: cars and signs for the engine, and looks for the circuit tool.

VIEW_ART := $(addprefix assets/art/,cars.art far_cars.art signs.art)
LOOK_ART := $(sort $(wildcard assets/art/looks/*.art))

HOST_TESTS += tests/host/view_art.sh
TEST_NEEDS += build/tests/view_art

build/tests/view_art: HOST_CFLAGS += $(SANITIZE)
build/view_art build/tests/view_art: $(wildcard tools/art/view/* tools/art/reader.* src/shared/*.h)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -o $@ $(filter tools/%.c,$^)

build/view_art.inc: build/view_art $(VIEW_ART)
	$< inc $(VIEW_ART) >$@

# The folder is listed so that taking a file away counts as a change.
build/looks.c: build/view_art $(LOOK_ART) assets/art/looks
	$< c $(LOOK_ART) >$@

build/bank/vistas.inc: build/view_art $(LOOK_ART) assets/art/looks $(wildcard assets/art/vistas assets/art/vistas/*)
	@mkdir -p $(@D)
	$< vistas assets/art/vistas $(LOOK_ART) >$@

build/asm/paint/art.o: build/view_art.inc
