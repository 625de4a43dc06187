#!/usr/bin/env bash
# formatting, the scripts' lint and types, the rooms' arrows, and the manual's quotations
source scripts/common.sh

need git clang-format shellcheck python3 black flake8 mypy
cpp_sources | xargs clang-format --dry-run --Werror
sources '*.sh' dev .ci/run | xargs shellcheck --external-sources
sources '*.py' | xargs black --quiet --line-length 120 --check --diff
sources '*.py' | xargs flake8 --max-line-length 120 --extend-ignore E203
sources '*.py' | MYPYPATH=bindings/generate xargs mypy --strict --cache-dir build/mypy
cpp_sources | python3 scripts/check_rooms.py
sources '*.md' | python3 scripts/check_docs.py
