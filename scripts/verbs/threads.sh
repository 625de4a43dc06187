#!/usr/bin/env bash
# Run every function on several threads under ThreadSanitizer
source scripts/common.sh

need clang libclang-rt-dev cmake ninja-build python3 libhwy-dev
quietly cmake -S tests/matrix -B build/threads -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=clang \
  -DCMAKE_CXX_COMPILER=clang++ -DSKUA_THREADS=ON -DCMAKE_CXX_FLAGS='-O1 -gline-tables-only -fsanitize=thread'
ninja -C build/threads -j "$(nproc)" --quiet skua_threads
# Clang 14's runtime cannot start under the widest address randomisation of newer kernels.
fixed_addresses=(setarch -R)
"${fixed_addresses[@]}" true 2>/dev/null || fixed_addresses=(env)
"${fixed_addresses[@]}" build/threads/skua_threads
step "No race found"
