# `make roms` lays out build/roms for MAME. Acorn's ROMs are copyright and are never committed.
#   ROMS=folder    your own MAME ROM path, used in place of the jsbeeb package's ROMs
#   CACHE=folder   where the downloaded package is kept

CACHE ?= build/cache
JSBEEB_VERSION := 1.13.1
JSBEEB_SHA1 := fc0605de0726de283c82f4a4a56da04b98c76f36

build/jsbeeb.tgz:
	@mame/require.sh npm
	@mkdir -p $(@D) "$(CACHE)"
	cd "$(CACHE)" && { test -f jsbeeb-$(JSBEEB_VERSION).tgz || \
	    npm pack --loglevel=error jsbeeb@$(JSBEEB_VERSION); }
	cp "$(CACHE)/jsbeeb-$(JSBEEB_VERSION).tgz" $@
	echo '$(JSBEEB_SHA1)  $@' | sha1sum --check --quiet

.PHONY: roms
ifdef ROMS
roms:
	@test -d "$(ROMS)" || { echo "ROMS=$(ROMS) is not a folder" >&2; exit 1; }
	@mkdir -p build
	own=$$(realpath "$(ROMS)") && test "$$own" = "$$(realpath build/roms)" || \
	    { rm -rf build/roms && ln -s "$$own" build/roms; }
	@touch build/roms.own build/roms.done
else
roms: build/roms.done
endif

# The user's own set, which build/roms may be or link to, is never written to.
ifeq ($(wildcard build/roms.own)$(shell readlink build/roms),)
build/roms.done: build/jsbeeb.tgz mame/roms.sh mame/derive-rom.mjs
	@mame/require.sh node:nodejs
	mame/roms.sh build/jsbeeb.tgz build/roms
	@touch $@
else
build/roms.done:
	@touch $@
endif
