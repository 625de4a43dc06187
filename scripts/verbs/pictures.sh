#!/usr/bin/env bash
# Make the pictures in docs/pictures afresh
source scripts/common.sh
source scripts/playground.sh

need_compilers
need chromium fonts-inter python3-matplotlib
build release build skua_command
# Debian's own Python, which another on the path may hide, is the one that has Debian's packages.
/usr/bin/python3 scripts/draw_pictures.py
build/skua compare scenarios/range.toml --quick --plot docs/pictures/range.svg >/dev/null
build_playground
npm --prefix playground test --silent -- --project pictures
