# The disc images. Any part adds a file with `DISC_FILES += NAME:path:load:exec`, where an address is in hex,
# UNPACKER_START or BOOT_START. SHIFT+BREAK runs the file !BOOT as machine code.

DISC_SOURCES := $(wildcard tools/disc/*) tools/crc16.h

build/disc build/tests/disc: $(DISC_SOURCES)
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) $(if $(findstring tests,$@),$(SANITIZE)) -o $@ $(filter %.c,$^)

# Rewritten only when the list changes, so that dropping a file also rebuilds the discs.
build/disc.list: FORCE
	@mkdir -p $(@D)
	@echo '$(DISC_FILES)' | cmp -s - $@ || echo '$(DISC_FILES)' > $@

disc_paths = $(foreach entry,$(DISC_FILES),$(word 2,$(subst :, ,$(entry))))
in_hex = $(subst $(1),$(call address,$(1)),$(2))
disc_entries = $(call in_hex,UNPACKER_START,$(call in_hex,BOOT_START,$(patsubst %,'%',$(filter-out $(LEFT_OFF),$(DISC_FILES)))))

build/chicane.ssd: KIND := 80
build/chicane-40.ssd: KIND := 40
build/chicane.adl: KIND := adfs

# Expanded again once every part has added its files.
.SECONDEXPANSION:
build/chicane.ssd build/chicane-40.ssd build/chicane.adl: build/disc build/disc.list $$(disc_paths)
	build/disc create $@ CHICANE $(KIND) $(disc_entries)

.PHONY: FORCE disc40
disc40: build/chicane-40.ssd
