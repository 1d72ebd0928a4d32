#!/bin/sh
# Lint and type checks of every source file. The compilers' own warnings stop the build.
# shellcheck disable=SC2046 # lists of our own file names, which have no spaces
. tests/check.sh

sources() {
    find src tools tests mame -name "$1" | sort
}

check "C is laid out as .clang-format says" clang-format --dry-run --Werror $(sources '*.[ch]')
check "cppcheck finds nothing" cppcheck --quiet --error-exitcode=1 --inline-suppr --std=c11 \
    --enable=warning,performance,portability -U__CC65__ -Isrc -Isrc/shared -Itools/squeeze $(sources '*.c')
check "the BBC's C passes gcc's type checks" gcc -fsyntax-only -std=c11 -Wall -Wextra -Werror \
    -Wstrict-prototypes -Isrc -Isrc/shared -Ibuild $(find src -name '*.c')
check "luacheck finds nothing" luacheck --quiet --no-color $(sources '*.lua')
check "shellcheck finds nothing" shellcheck -x .ci/run mame/scenario $(sources '*.sh')
for script in $(sources '*.mjs'); do
    check "$script parses" node --check "$script"
done
