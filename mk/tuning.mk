# The simulation built for speed, and the tests that hold the game's balance with it.

TUNING_CFLAGS := $(HOST_CFLAGS) -D_DEFAULT_SOURCE -Itests
TUNING_OBJECTS = $(patsubst %.c,build/tuning/%.o,$(SIMULATION_SOURCES) tests/car/rig.c \
	tests/car/drivers.c tests/tuning/search.c)

# The search copies the car's variables from a section of their own.
build/tuning/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(TUNING_CFLAGS) -MMD -MP -c -o $@ $<
	$(if $(filter src/race/car/% src/race/driver/%,$<),objcopy --rename-section .bss=car_state $@)

build/tuning.a: $(TUNING_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

TUNING_TESTS := $(patsubst tests/tuning/%.c,build/tests/tuning_%,$(wildcard tests/tuning/*_test.c))

$(TUNING_TESTS): build/tests/tuning_%: build/tuning/tests/tuning/%.o build/tuning.a
	@mkdir -p $(@D)
	$(CC) -o $@ $^ -lm

HOST_TESTS += $(TUNING_TESTS)

# The same at full size, with the figures that the docs give.
.PHONY: tune
tune: all $(TUNING_TESTS)
	@status=0; for test in $(TUNING_TESTS); do $$test --full || status=1; done; exit $$status

-include $(shell find build/tuning -name '*.d' 2>/dev/null)
