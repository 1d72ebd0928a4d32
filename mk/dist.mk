# `make dist` packs both disc images and the player's manual, with its pictures, in dist/chicane.zip.

.PHONY: dist
dist:
	@mame/require.sh $(BUILD_PROGRAMS) zip
	@$(MAKE) --no-print-directory dist/chicane.zip

PLAYER_DOCS := docs/manual.md docs/hardware.md
PLAYER_PICTURES = $(addprefix docs/,$(shell sed -n 's/.*!\[[^]]*\](\([^)]*\)).*/\1/p' $(PLAYER_DOCS)))

dist/chicane.zip: build/chicane.ssd build/chicane-40.ssd FORCE
	rm -rf $@ build/dist
	mkdir -p $(@D) build/dist/chicane
	cp $(filter %.ssd,$^) build/dist/chicane
	cp --parents $(PLAYER_DOCS) $(PLAYER_PICTURES) build/dist/chicane
	cd build/dist && zip -qrX ../../$@ chicane
