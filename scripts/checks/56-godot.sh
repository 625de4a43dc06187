#!/usr/bin/env bash
# the Godot add-on and its game, headless, under Godot Physics and Jolt
exec ./dev godot --check
