# Tests of the player's car, its aids and the autopilot.

build/tests/car_%: tests/car/%.c $(addprefix tests/car/,rig.c rig.h drivers.c drivers.h) \
		build/simulation.a
	@mkdir -p $(@D)
	$(CC) $(SIMULATION_CFLAGS) -o $@ $(filter-out %.h,$^) -lm

build/tests/car/%.o: build/tests/car/%.s
	ca65 $(CA65_FLAGS) -o $@ $<

# The trace again, for cc65's simulator. It takes what it needs from the engine's own objects, by
# way of two libraries, since a C file and an assembly file may have the same name.
CAR_TRACE_PARTS = $(CORE_OBJECTS) $(TRAFFIC_OBJECTS) $(OPTIONAL_OBJECTS)
build/tests/car_trace.6502: tests/car/sim65.cfg tests/car/sim65_start.s build/race.lbl \
		$(addprefix build/tests/car/,trace.o rig.o pilot.o)
	ca65 $(CA65_FLAGS) -o build/tests/car/start.o tests/car/sim65_start.s
	rm -f $@.*.lib
	ar65 r $@.c.lib $(filter-out build/asm/%,$(CAR_TRACE_PARTS))
	ar65 r $@.asm.lib $(filter build/asm/%,$(CAR_TRACE_PARTS))
	ld65 -C $< -o $@ build/tests/car/start.o $(filter %.o,$^) \
		--start-group $@.c.lib $@.asm.lib sim6502.lib --end-group

HOST_TESTS += build/tests/car_handling_test build/tests/car_laps_test tests/car/same_on_6502.sh
TEST_NEEDS += build/tests/car_trace build/tests/car_trace.6502
