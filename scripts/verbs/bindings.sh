#!/usr/bin/env bash
# Write the C, C#, TypeScript and Godot bindings afresh from the C++ headers
source scripts/common.sh

need_generator
python3 bindings/generate
