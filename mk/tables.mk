# The sine table, which the engine and the host simulation share.

build/sine: tools/tables/sine.c src/race/maths/trig.h
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) -o $@ $< -lm

build/trig_table.c: build/sine
	$< >$@

build/trig_table.o: build/trig_table.c
	cc65 $(CC65_FLAGS) -o build/trig_table.s $<
	ca65 $(CA65_FLAGS) -o $@ build/trig_table.s
