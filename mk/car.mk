# Tests of the player's car, alone on the road.

CAR_PARTS := $(addprefix src/race/,player chassis drivetrain driver autopilot track) tests/car/rig
CAR_HOST_SOURCES := $(CAR_PARTS:=.c) tests/models/arithmetic.c tests/models/interpolate_model.c \
	build/trig_table.c

build/tests/car_%: tests/car/%.c $(CAR_HOST_SOURCES) $(wildcard src/*.h src/race/*.h tests/car/*.h)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) $(SANITIZE) -D_XOPEN_SOURCE=700 -Itests -o $@ $(filter %.c,$^) -lm

build/tests/car/%.o: build/tests/car/%.s
	ca65 $(CA65_FLAGS) -o $@ $<

build/tests/car_trace.6502: tests/car/sim65.cfg tests/car/sim65_start.s build/tests/car/trace.o \
		$(CAR_PARTS:%=build/%.o) build/trig_table.o \
		$(addprefix build/asm/,arithmetic.o multiply.o interpolate.o)
	ca65 $(CA65_FLAGS) -o build/tests/car/start.o tests/car/sim65_start.s
	ld65 -C $< -o $@ build/tests/car/start.o $(filter %.o,$^) sim6502.lib

HOST_TESTS += build/tests/car_handling_test build/tests/car_laps_test tests/car/same_on_6502.sh
TEST_NEEDS += build/tests/car_trace build/tests/car_trace.6502
