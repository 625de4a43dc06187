#!/usr/bin/env bash
# Record what is new in the public headers and the C ABI, to be kept for good
source scripts/common.sh
source scripts/released.sh

build_abi_library
compare_abi
python3 $released/surface.py --record
abidw --no-corpus-path --no-comp-dir-path --no-show-locs --no-architecture --no-elf-needed --drop-undefined-syms \
  --exported-interfaces-only --type-id-style hash build/abi/libskua.so >$released/libskua.abi
