#!/usr/bin/env bash
# the tests and examples, built by GCC with warnings as errors
source scripts/common.sh

need_compilers
need_generator
build release build
ctest --test-dir build -j "$(nproc)" --output-on-failure --no-tests=error
