# The engines: the programs that take over the machine while you drive. Each is linked in layers, so
# that a layer has the same addresses and bytes wherever it appears. docs/architecture.md has them.

# In the order of enum outing_mode.
ENGINES := practice qualifying race demo link

objects_in = $(patsubst %.s,build/%.o,$(wildcard $(1:%=asm/%/*.s)))
listings_in = $(patsubst %.c,build/%.s,$(wildcard $(1:%=src/race/%/*.c)))

MOTION_OBJECT := build/asm/core/field.o
START_OBJECT := build/asm/machine/start.o
INPUT_OBJECTS := $(patsubst %,build/asm/machine/%.o,keyboard joystick any_key key_bus)
BOARD_LISTING := build/src/race/rules/board.s

CORE_ASSEMBLY := $(filter-out $(MOTION_OBJECT) $(START_OBJECT) $(INPUT_OBJECTS), \
	$(call objects_in,core maths car scene paint cockpit machine)) build/trig_table.o
CORE_LISTINGS := $(call listings_in,core maths car scene paint cockpit machine) $(BOARD_LISTING)
TRAFFIC_ASSEMBLY := $(MOTION_OBJECT) $(call objects_in,traffic)
TRAFFIC_LISTINGS := $(call listings_in,traffic) $(patsubst %,build/src/engine/%.s,pace characters)
# An engine gets only what it calls of these.
OPTIONAL_ASSEMBLY := $(call objects_in,rules driver link) $(INPUT_OBJECTS) \
	build/asm/loader/crc_tables.o
OPTIONAL_LISTINGS := $(filter-out $(BOARD_LISTING),$(call listings_in,rules driver ghost link)) \
	build/src/engine/packet.s

ENGINE_ASSEMBLY := $(CORE_ASSEMBLY) $(TRAFFIC_ASSEMBLY) $(OPTIONAL_ASSEMBLY) $(START_OBJECT)
ENGINE_LISTINGS := $(CORE_LISTINGS) $(TRAFFIC_LISTINGS) $(OPTIONAL_LISTINGS) \
	$(call listings_in,modes engines)

# Variables that files share for a moment, and that no test reads.
ENGINE_SCRATCH := speed target aim mood from_player aim_line pace
ENGINE_SQUEEZE := --sources $(wildcard src/race/*/*.[ch] src/shared/*.h src/link/*.h) \
	--zero-page 252 --in-y byte_operand --scratch $(ENGINE_SCRATCH) \
	--hot race_tick link_tick exchange_listen exchange_report controls_read sound_update dashboard_update

# All the C is optimised at once, and becomes one listing for each layer and each engine.
$(patsubst %,build/squeezed/%.s,core traffic $(ENGINES)) &: build/squeeze $(ENGINE_LISTINGS) \
		$(ENGINE_ASSEMBLY)
	$(call squeeze,engines,$(ENGINE_ASSEMBLY),$(ENGINE_SQUEEZE) --byte-worth $(BYTE_WORTH) \
		--part build/squeezed/core.s $(CORE_LISTINGS) \
		--part build/squeezed/traffic.s $(TRAFFIC_LISTINGS) \
		$(foreach engine,race $(filter-out race,$(ENGINES)), \
			--choice build/squeezed/$(engine).s $(OPTIONAL_LISTINGS) \
			$(patsubst %,build/src/race/%/$(engine).s,modes engines)))

BYTE_WORTH := 6
CORE_OBJECTS := $(CORE_ASSEMBLY) build/squeezed/core.o
TRAFFIC_OBJECTS := $(TRAFFIC_ASSEMBLY) build/squeezed/traffic.o

# Each layer is followed by the helpers that it needs from cc65's library.
LAYERS_core := $(CORE_OBJECTS) none.lib
LAYERS_traffic := $(LAYERS_core) $(TRAFFIC_OBJECTS) none.lib

link_engine = ld65 -C build/cfg/race.cfg -o $(1).bin -m $(1).map -Ln $(1).lbl

# These two links prove that no call goes up from the core or the traffic.
build/layers/core.lbl: $(CORE_OBJECTS)
build/layers/traffic.lbl: $(CORE_OBJECTS) $(TRAFFIC_OBJECTS)
build/layers/%.lbl: build/cfg/race.cfg
	@mkdir -p $(@D)
	@$(call link_engine,build/layers/$*) $(LAYERS_$*)

build/layers/optional.lib: $(OPTIONAL_ASSEMBLY)
	@mkdir -p $(@D)
	@rm -f $@
	@ar65 r $@ $^

top_layer = $(if $(filter practice link,$(1)),core,traffic)

# In a recipe: all that an engine is linked from, given its own C.
engine_objects = $(LAYERS_$(call top_layer,$*)) $(1) $(START_OBJECT) build/layers/optional.lib none.lib

# A trial link shows the room outside CODE, into which some of the engine's own C then spills.
build/engines/%.bin build/engines/%.lbl build/engines/%.map: build/squeezed/%.o tools/labels.awk tools/spill.awk \
		$(START_OBJECT) $(addprefix build/layers/,core.lbl traffic.lbl optional.lib)
	@mkdir -p $(@D) build/spilt
	@echo "ld65 -o build/engines/$*.bin"
	@$(call link_engine,build/spilt/$*) -D OVERFLOW=0x2000 $(call engine_objects,$<)
	@awk -f tools/labels.awk -f tools/spill.awk build/spilt/$*.lbl $(<:.o=.s) $(<:.o=.s) >build/spilt/$*.s
	@ca65 $(CA65_FLAGS) -o build/spilt/$*.o build/spilt/$*.s
	@$(call link_engine,build/engines/$*) $(call engine_objects,build/spilt/$*.o)
	@! cat build/layers/core.lbl build/layers/$(call top_layer,$*).lbl | grep -v __ | \
	    grep -m1 -vxFf build/engines/$*.lbl || \
	    { echo "The $* engine has moved that label: see cfg/race.cfg" >&2; exit 1; }

.SECONDARY: $(ENGINES:%=build/squeezed/%.o) build/cfg/race.cfg

build/race.lbl: build/engines/race.lbl
	cp $< $@

# Each part's size. The build prints the last lines, which have the bytes free.
build/engines/%.sizes: build/engines/%.map build/engines/%.lbl tools/labels.awk tools/sizes.awk
	@awk -v engine=$* -f tools/labels.awk -f tools/sizes.awk $(filter build/%,$^) >$@
	@grep '^$*_' $@

ENGINE_SIZES := $(ENGINES:%=build/engines/%.sizes)
all: $(foreach kind,bin lbl map,$(ENGINES:%=build/engines/%.$(kind))) $(ENGINE_SIZES) build/race.lbl

# An engine's own listings of what it shares with the front end. It works out the paces only once.
build/src/engine/pace.s: private CC65_FLAGS += --code-name ONCE --rodata-name ONCE_DATA
build/src/engine/%.s: src/shared/%.c
	@mkdir -p $(@D)
	cc65 $(CC65_FLAGS) -T --create-dep $(@:.s=.c.d) -o $@ $<
