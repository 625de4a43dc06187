#!/usr/bin/env bash
# Run all the playground's tests, in Chromium and Firefox, and the programs that it writes in each language
source scripts/godot.sh
source scripts/playground.sh

need chromium firefox-esr libgl1 libegl1 libgl1-mesa-dri libpci3 xvfb xauth mono-mcs mono-runtime
build_playground
build release build skua_command skua_shared
# The programs run against each language's own package.
quietly bash scripts/package/npm.sh
build_godot_project
GODOT=$godot xvfb-run -a npm --prefix playground test --silent -- "$@" --project views --project firefox
