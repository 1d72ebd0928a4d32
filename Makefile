# Chicane. `make` builds the disc; README.md lists the other targets. Each part of the project has
# its rules in a file of its own under mk/.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:

GOALS := $(or $(MAKECMDGOALS),all)

# Under -j, `make clean all` would clean and build at once, so each goal gets a make of its own.
ifneq ($(and $(filter clean,$(GOALS)),$(filter-out clean,$(GOALS))),)

.PHONY: $(GOALS) in-turn
$(sort $(GOALS)): in-turn
	@:
in-turn:
	@for goal in $(GOALS); do $(MAKE) --no-print-directory $$goal || exit; done

else

HOST_CFLAGS := -std=c11 -O2 -Wall -Wextra -Werror -Isrc -Isrc/shared
SANITIZE := -g -fsanitize=address,undefined -fno-sanitize-recover=all

# OptPrecalc miscompiles the difference of two bytes in cc65 2.19.
CC65_FLAGS := -t none -Oirs -Cl --disable-opt OptPrecalc -W error -Isrc -Isrc/shared
CA65_FLAGS := -t none -g -I asm -I build --bin-include-dir build

build/%.s: %.c
	@mkdir -p $(@D)
	cc65 $(CC65_FLAGS) -T --create-dep build/$*.c.d -o $@ $<

build/src/%.o: build/src/%.s
	ca65 $(CA65_FLAGS) -o $@ $<

build/asm/%.o: asm/%.s build/layout.inc
	@mkdir -p $(@D)
	ca65 $(CA65_FLAGS) --create-dep build/asm/$*.d -o $@ $<

# The compiler's listings are worth reading.
.PRECIOUS: build/%.s

include $(sort $(wildcard mk/*.mk))
-include $(shell find build/src build/asm -name '*.d' 2>/dev/null)

.PHONY: all clean
all: build/chicane.ssd

clean:
	rm -rf build

# A plain build never uses the network, so it only names what is missing.
lacking = $(if $(shell command -v $(1)),,$(2))
ifneq ($(filter all disc40 build/%.ssd,$(GOALS)),)
MISSING := $(strip $(call lacking,$(firstword $(CC)),build-essential) $(call lacking,cc65,cc65))
$(if $(MISSING),$(error Install these, then run make again (the names are Debian's): $(MISSING)))
endif

# Everything is out of date once a makefile changes, or a compiler or its flags, however they were set.
TOOL_SETTINGS := CC AR SANITIZE $(sort $(filter %_FLAGS %_CFLAGS,$(.VARIABLES)))
ifneq ($(GOALS),clean)
$(shell tools/outdate.sh '$(subst ','\'',$(foreach name,$(TOOL_SETTINGS),$(name)=$($(name))))')
endif

endif
