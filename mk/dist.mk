# `make dist` packs the disc images and the player's manual, with its pictures, in dist/chicane.zip.

.PHONY: dist
dist:
	@mame/require.sh $(BUILD_PROGRAMS) zip
	@$(MAKE) --no-print-directory dist/chicane.zip

dist/chicane.zip: build/chicane.ssd build/chicane-40.ssd build/chicane.adl FORCE
	rm -rf $@ build/dist
	mkdir -p $(@D) build/dist/chicane/images
	cp $(filter %.ssd %.adl,$^) docs/manual.md docs/hardware.md build/dist/chicane
	cp -r docs/images/manual build/dist/chicane/images
	cd build/dist && zip -qrX ../../$@ chicane
