# The one source of addresses and offsets, for the linker, the assembly and the tests.

LAYOUTS := $(addprefix build/layout.,inc cfg lua mjs)

build/layout: $(wildcard tools/layout/*)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -MMD -MP -o $@ tools/layout/main.c

-include $(wildcard build/layout.d)

$(LAYOUTS): build/layout.%: build/layout
	$< $* >$@

all: $(LAYOUTS)

# A linker map that can use those names.
build/cfg/%.cfg: build/layout.cfg cfg/%.cfg
	@mkdir -p $(@D)
	cat $^ >$@

# In a recipe, an address in hex: $(call address,CIRCUIT_START).
address = $(shell sed -n 's/^$(1) = \$$//p' build/layout.inc)
