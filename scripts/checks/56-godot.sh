#!/usr/bin/env bash
# the Godot add-on and its game, headless, under Godot Physics and Jolt
set -e
./dev godot --check
bash scripts/package/godot.sh
