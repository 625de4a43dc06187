#!/usr/bin/env bash
# Play the Godot game; --editor opens its project, --check tests it headless, --bench times a swarm
source scripts/godot.sh

# run_suites PHYSICS_ENGINE SUITE...: in a copy of the project, so that two engines can run at once.
run_suites() {
  local copy=build/godot-check/${1// /}
  rm -rf "$copy"
  mkdir -p "$copy"
  cp -a "$godot_project"/{.godot,addons,game,tests,project.godot} "$copy"
  printf '[physics]\n3d/physics_engine="%s"\n' "$1" >"$copy/override.cfg"
  # The runner reports the errors that a test did not expect, so Godot's own printing of them is only kept.
  SKUA_TEST_FILES=$PWD/build/godot-check timeout 900 "$godot" --headless --no-header --path "$copy" --fixed-fps 60 \
    --script tests/run.gd -- "${@:2}" 2>"$copy/errors.log" || { cat "$copy/errors.log" >&2 && return 1; }
}

check() {
  build release build skua_write_duels
  mkdir -p build/godot-check
  build/tests/skua_write_duels scenarios/range.toml 400 >build/godot-check/duels
  save_test_weapon build/godot-check/torpedo.tres
  save_test_weapon build/godot-check/torpedo.json
  run_suites 'Jolt Physics' binding weapons pilots levels combat mishaps game figures >build/godot-check/jolt.log &
  local jolt=$! status=0
  echo "Under Godot Physics"
  run_suites GodotPhysics3D scripts weapons pilots levels combat mishaps figures || status=1
  wait "$jolt" || status=1
  echo "Under Jolt"
  cat build/godot-check/jolt.log
  return "$status"
}

case ${1:-} in
  '') build_godot_project; "$godot" --path "$godot_project" ;;
  --editor) build_godot_project; "$godot" --path "$godot_project" --editor ;;
  --check) build_godot_project; check ;;
  --bench) build_godot_project; run_suites GodotPhysics3D swarm_benchmark ;;
  *) echo "Usage: ./dev godot [--editor | --check | --bench]" >&2 && exit 1 ;;
esac
