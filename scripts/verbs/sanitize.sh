#!/usr/bin/env bash
# Run every C++ test under ASan and UBSan, the slowest too
source scripts/common.sh

need_compilers
need_generator
need clang libclang-rt-dev
build sanitize build/sanitize
ctest --test-dir build/sanitize -j "$(nproc)" --output-on-failure --no-tests=error
