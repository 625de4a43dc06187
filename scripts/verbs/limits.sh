#!/usr/bin/env bash
# Show the time and memory of each kind of input at a large size, against a tenth of it
source scripts/common.sh

need_compilers
need python3 time
build release build skua_command
python3 scripts/limits.py build/skua "$@"
