#!/usr/bin/env bash
# Search for the default homing law's constants; --help lists the options
source scripts/common.sh

need_compilers
build release build skua_tune_homing
build/bench/tuning/skua_tune_homing "$@"
