#!/usr/bin/env bash
# the playground's types and style, every view driven in Chromium and Firefox, and the programs that it writes
source scripts/godot.sh
source scripts/playground.sh

need chromium firefox-esr libgl1 libegl1 libgl1-mesa-dri libpci3 xvfb xauth mono-mcs mono-runtime
build_playground
build release build skua_command skua_shared
# The programs run against the packages, which the earlier checks have mostly built.
quietly bash scripts/package/npm.sh
build_godot_project
npm --prefix playground run --silent check
GODOT=$godot xvfb-run -a npm --prefix playground test --silent -- --project views --project firefox
