#!/usr/bin/env bash
# the same, built by Clang under ASan and UBSan, and the two builds' hashes
source scripts/common.sh

need_compilers
need clang libclang-rt-dev
build sanitize build/sanitize
# These two fly thousands of whole flights for their statistics. ./dev sanitize runs them too.
ctest --test-dir build/sanitize -j "$(nproc)" --output-on-failure --no-tests=error -E '^(conditions|combat)$'
build release build skua_hash
diff <(build/tests/skua_hash) <(build/sanitize/tests/skua_hash)
echo "GCC and Clang agree on every bit:"
build/tests/skua_hash
