#!/usr/bin/env bash
# nothing released has changed: the headers' names, the C ABI, and programs written against them
source scripts/common.sh
source scripts/released.sh

need_compilers
build_abi_library
python3 $released/surface_test.py
python3 $released/surface.py
compare_abi

build release build skua skua_shared
for game in "$released"/programs/*/game.cpp; do
  g++ -std=c++20 -Iinclude "$game" build/libskua.a -o build/abi/game
  build/abi/game
done
for game in "$released"/programs/*/game.c; do
  gcc -std=c99 "$game" -Lbuild -l:libskua.so.1 -o build/abi/game
  LD_LIBRARY_PATH=build build/abi/game
done
