# The second emulator, from the same package as the ROMs.

HOST_TESTS += build/tests/jsbeeb-b build/tests/jsbeeb-bank build/tests/jsbeeb-master

build/jsbeeb/package.json: build/jsbeeb.tgz
	rm -rf $(@D)
	mkdir $(@D)
	tar -xzmf $< -C $(@D) --strip-components=1

build/tests/jsbeeb-%: build/jsbeeb/package.json build/tests/recorded_race.trace
	printf '#!/bin/sh\nexec node tests/jsbeeb/test.mjs %s\n' $* >$@
	chmod +x $@

.PHONY: bench-jsbeeb
bench-jsbeeb:
	$(call prepare,node:nodejs,build/jsbeeb/package.json $(ROBOT))
	@node tests/jsbeeb/bench.mjs $(or $(MODEL),b) $(CIRCUIT)
