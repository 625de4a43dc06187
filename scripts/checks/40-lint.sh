#!/usr/bin/env bash
# clang-tidy on every translation unit
source scripts/godot.sh

need clang-tidy python3
configure_godot_extension
python3 -c 'import json; print(*(unit["file"] for unit in json.load(open("build/compile_commands.json"))), sep="\n")' |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p build --quiet --config-file=.clang-tidy \
    --extra-arg=-Wno-ignored-optimization-argument --extra-arg=-Wno-unused-command-line-argument \
    2> >(grep -v 'warnings\? generated' >&2)
