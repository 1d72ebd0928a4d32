# The packer's test.

HOST_TESTS += tests/front/pack.sh
TEST_NEEDS += build/tests/pack

build/tests/pack: tools/front/pack.c
	@mkdir -p $(@D)
	$(CC) $(HOST_CFLAGS) $(SANITIZE) -o $@ $<
