# Tests of the player's car, its aids and the autopilot.

build/tests/car_%: tests/car/%.c $(addprefix tests/car/,rig.c rig.h drivers.c drivers.h) \
		build/simulation.a
	@mkdir -p $(@D)
	$(CC) $(SIMULATION_CFLAGS) -o $@ $(filter-out %.h,$^) -lm

# The trace again, for cc65's simulator: the engine's own assembly, and its C optimised as it is there.
CAR_TRACE_ASSEMBLY = $(CORE_ASSEMBLY) $(TRAFFIC_ASSEMBLY) $(OPTIONAL_ASSEMBLY)
CAR_TRACE_LISTINGS = $(filter-out $(call listings_in,cockpit), \
	$(CORE_LISTINGS) $(TRAFFIC_LISTINGS) $(OPTIONAL_LISTINGS))
build/tests/car_trace.6502: tests/car/sim65.cfg tests/car/sim65_start.s build/race.lbl \
		$(addprefix build/tests/car/,trace.s rig.s pilot.s)
	ca65 $(CA65_FLAGS) -o build/tests/car/start.o tests/car/sim65_start.s
	$(call squeeze,car_trace,$(CAR_TRACE_ASSEMBLY) build/tests/car/start.o, \
		--zero-page 250 --in-y byte_operand --part $@.s $(filter build/%.s,$^) \
		$(CAR_TRACE_LISTINGS))
	ca65 $(CA65_FLAGS) -o $@.o $@.s
	rm -f $@.lib
	ar65 r $@.lib $(CAR_TRACE_ASSEMBLY)
	ld65 -C $< -o $@ build/tests/car/start.o $@.o --start-group $@.lib sim6502.lib --end-group

HOST_TESTS += build/tests/car_handling_test build/tests/car_laps_test tests/car/same_on_6502.sh
TEST_NEEDS += build/tests/car_trace build/tests/car_trace.6502
