# `make test` and `make lint`; docs/testing.md describes them. Any part adds a test with
# `HOST_TESTS += executable`, and something that its scenarios need with `TEST_NEEDS += file`.

# Programs, with their Debian packages where the names differ.
BUILD_PROGRAMS := cc:build-essential cc65
LINT_PROGRAMS := clang-format cppcheck luacheck:lua-check shellcheck node:nodejs

HOST_TESTS += tests/host/disc.sh tests/host/harness.sh tests/host/make.sh tests/host/play_copy.sh \
	tests/host/play.sh
TEST_NEEDS += build/tests/disc build/chicane-40.ssd build/chicane.adl

# `$(call prepare,PROGRAMS,TARGETS)` installs the programs, and then builds the disc, the ROMs and
# the targets. That takes a second make, since this one would start compiling before cc65 is there.
define prepare
	@mame/require.sh $(BUILD_PROGRAMS) $(MAP_PACKAGES) mame $(1)
	+@$(MAKE) --no-print-directory -s $(if $(filter -j%,$(MAKEFLAGS)),,-j2) all roms $(2) >&2
endef

.PHONY: test lint
test:
	$(call prepare,$(LINT_PROGRAMS) zip,$(HOST_TESTS) $(TEST_NEEDS))
	@ONLY='$(ONLY)' tests/run.sh tests/lint.sh $(HOST_TESTS) $(wildcard tests/scenarios/*.lua)

lint:
	@mame/require.sh $(BUILD_PROGRAMS) $(LINT_PROGRAMS)
	@$(MAKE) --no-print-directory -s all
	@tests/lint.sh

# Three emulated hours of random input: on each edition, and in link races. And the abuse in full.
SEED ?= 1
SOAK_SECONDS ?= 3600
SOAK_MACHINE_1 := bbcb
SOAK_MACHINE_2 := bbcb-1bank

.PHONY: soak soak-abuse soak-1 soak-2 soak-link
soak:
	$(call prepare,,build/lead)
	@$(MAKE) --no-print-directory -j2 -k soak-1 soak-2 soak-link soak-abuse

soak-1 soak-2: soak-%:
	@MACHINE=$(SOAK_MACHINE_$*) SEED=$(SEED)$* SOAK_SECONDS=$(SOAK_SECONDS) OUTPUT=build/scenarios/$@ \
	    mame/scenario tests/scenarios/soak.lua

soak-link:
	@SEED=$(SEED) SOAK_SECONDS=$(SOAK_SECONDS) OUTPUT=build/scenarios/$@ mame/scenario tests/scenarios/soak_link.lua

soak-abuse:
	@SOAK_SECONDS=$(SOAK_SECONDS) OUTPUT=build/scenarios/$@ mame/scenario tests/scenarios/abuse.lua
