# The optimiser that stands between cc65 and ca65; docs/optimiser.md describes it.
#   PLAIN="rivals gaps"   leaves those C files as cc65 wrote them, and PLAIN=all every one

SQUEEZE_FLAGS := --leave $(PLAIN)
SQUEEZE_SOURCES := $(wildcard tools/squeeze/*.c tools/squeeze/*/*.c)
SQUEEZE_HEADERS := $(wildcard tools/squeeze/*/*.h)

build/squeeze: $(SQUEEZE_SOURCES:%.c=build/%.o)
	$(CC) -o $@ $^

build/tools/squeeze/%.o: tools/squeeze/%.c $(SQUEEZE_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -D_GNU_SOURCE -Itools/squeeze -c -o $@ $<

# In a recipe: $(call squeeze,NAME,OBJECTS,SETTINGS AND PARTS), where OBJECTS is all the assembly
# that the parts are linked with.
define squeeze
	@mkdir -p build/squeezed
	@echo "squeeze $(1)"
	@od65 --dump-imports --dump-exports --dump-segsize $(2) >build/squeezed/$(1).objects
	@build/squeeze $(SQUEEZE_FLAGS) --objects build/squeezed/$(1).objects $(3)
endef

build/squeezed/%.o: build/squeezed/%.s
	ca65 $(CA65_FLAGS) -o $@ $<

build/tests/random_c: tests/squeeze/random_c.c
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -o $@ $<

HOST_TESTS += tests/squeeze/random_programs.sh tests/squeeze/promises.sh
TEST_NEEDS += build/tests/random_c
