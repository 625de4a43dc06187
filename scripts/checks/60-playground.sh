#!/usr/bin/env bash
# the playground's types and style, and every view driven in Chromium; ./dev browsers does the rest
source scripts/common.sh
source scripts/playground.sh

need chromium
build_playground
build release build skua_command
npm --prefix playground run --silent check
npm --prefix playground test --silent -- --project views --grep @quick
