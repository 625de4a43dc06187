#!/usr/bin/env bash
# the released files and command lines, and the reference of keys and flags against the command
source scripts/common.sh

need_compilers
need python3
build release build skua_command
python3 -B scripts/check_keys.py build/skua
