# The engine: the program that takes over the machine while you drive.

ENGINE_FOLDERS := core maths traffic scene paint cockpit machine
ENGINE_OBJECTS := $(patsubst %.c,build/%.o,$(wildcard src/race/*/*.c)) \
	$(patsubst %.s,build/%.o,$(wildcard $(ENGINE_FOLDERS:%=asm/%/*.s))) build/trig_table.o

build/RACE build/race.lbl build/race.map &: $(ENGINE_OBJECTS) build/cfg/race.cfg tools/sizes.awk
	ld65 -C build/cfg/race.cfg -Ln build/race.lbl -m build/race.map -o build/RACE \
		$(ENGINE_OBJECTS) none.lib
	@awk -f tools/sizes.awk build/race.map build/race.lbl | tee build/race.sizes

# In the order of enum outing_mode.
ENGINES := practice qualifying race demo

build/engines/%.bin: build/RACE
	@mkdir -p $(@D)
	cp $< $@
