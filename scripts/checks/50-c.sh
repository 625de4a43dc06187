#!/usr/bin/env bash
# the C interface: up to date, plain C99, and all that the shared library exports
source scripts/common.sh

need_compilers
need_generator
need libx11-dev
PYTHONPATH=bindings/generate python3 tests/c/dialect_test.py
python3 bindings/generate --check
gcc -std=c99 -pedantic -Wall -Wextra -Wpadded -Werror -Iinclude -fsyntax-only -x c include/skua.h
g++ -std=c++20 -Iinclude -fsyntax-only tests/matrix/xlib.cpp
build release build skua_shared
diff <(grep '^skua_' bindings/c/generated/exports.def) \
  <(nm -D --defined-only --format=just-symbols build/libskua.so | LC_ALL=C sort)
