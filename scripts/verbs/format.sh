#!/usr/bin/env bash
# Format the sources, and refresh the bindings and the code that the manual quotes
source scripts/common.sh

need_generator
need git clang-format black
cpp_sources | xargs clang-format -i
sources '*.py' | xargs black --quiet --line-length 120
python3 bindings/generate
sources '*.md' | python3 scripts/check_docs.py --fix
