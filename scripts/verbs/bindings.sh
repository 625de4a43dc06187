#!/usr/bin/env bash
# Write the C, C# and TypeScript bindings afresh from the C++ headers
source scripts/common.sh

need_generator
python3 bindings/generate
