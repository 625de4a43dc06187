#!/usr/bin/env bash
# Measure the figures of docs/figures.md afresh, or those named; leave the machine idle meanwhile
source scripts/common.sh

need_compilers
need python3 time
need_node
build release build
python3 scripts/figures/write_page.py "$@"
