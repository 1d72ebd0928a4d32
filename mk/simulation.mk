# The engine's simulation built for the host, and the tests of the rivals and the race rules.
# A host program includes "simulation/simulation.h", is compiled with $(SIMULATION_CFLAGS), and
# links build/simulation.a.

SIMULATION_SOURCES += $(patsubst %,src/race/%.c,track player chassis drivetrain driver autopilot \
	field rivals contact rules gaps grid race) \
	$(wildcard tests/models/*.c) tests/simulation/simulation.c build/trig_table.c
SIMULATION_OBJECTS := $(patsubst %.c,build/simulation/%.o,$(SIMULATION_SOURCES))
SIMULATION_CFLAGS := $(HOST_CFLAGS) $(SANITIZE) -D_DEFAULT_SOURCE -Itests

build/simulation/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(SIMULATION_CFLAGS) -MMD -MP -c -o $@ $<

build/simulation.a: $(SIMULATION_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

-include $(SIMULATION_OBJECTS:.o=.d)
