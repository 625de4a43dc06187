#!/usr/bin/env bash
# Make the pictures in docs/pictures afresh
source scripts/godot.sh
source scripts/playground.sh

need_compilers
need chromium fonts-inter python3-matplotlib xvfb xauth
build release build skua_command
# Debian's own Python, which another on the path may hide, is the one that has Debian's packages.
/usr/bin/python3 scripts/draw_pictures.py
build/skua compare scenarios/range.toml --quick --plot docs/pictures/range.svg >/dev/null
build_godot_project
quietly xvfb-run -a -s '-screen 0 1280x720x24' "$godot" --audio-driver Dummy --path "$godot_project" --fixed-fps 60 \
  --script tests/picture.gd -- "$PWD/docs/pictures/godot.png"
build_playground
npm --prefix playground test --silent -- --project pictures
