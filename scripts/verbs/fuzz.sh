#!/usr/bin/env bash
# Fuzz each reader and the C interface: ./dev fuzz [SECONDS_EACH [TARGET...]]
source scripts/common.sh

seconds=${1:-600}
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
  echo "The seconds for each target must be a whole number above 0, not: $seconds" >&2
  exit 2
fi
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(text csv curve scenario layout salvo solve editing c)

need_compilers
need clang libclang-rt-dev python3
out=build/fuzz
quietly cmake --preset sanitize -B $out -DSKUA_FUZZ=ON -DCMAKE_CXX_FLAGS=-fsanitize=fuzzer-no-link
ninja -C $out -j "$(nproc)" --quiet skua_fuzz

failed=()
for target in "${targets[@]}"; do
  step "$target, for $seconds s"
  corpus=$out/corpus/$target log=$out/$target.log
  mkdir -p "$corpus" "$out/faults/$target"
  [[ ! -d tests/fuzz/inputs/$target ]] || cp tests/fuzz/inputs/"$target"/* "$corpus"
  options=(-dict=tests/fuzz/words.dict -max_len=4096)
  case $target in
    scenario | editing) cp --backup=numbered scenarios/*.toml scenarios/{gravity,fleets}/*.toml "$corpus" ;;
    layout) cp scenarios/layouts/* "$corpus" ;;
    salvo) cp scenarios/salvo/* "$corpus" ;;
    c) options=(-max_len=200 -len_control=0) ;;
  esac
  if ! SKUA_FUZZ_TARGET=$target $out/tests/skua_fuzz "$corpus" "${options[@]}" -max_total_time="$seconds" \
    -timeout=60 -print_funcs=0 -print_final_stats=1 -artifact_prefix="$out/faults/$target/" 2>"$log"; then
    grep -v '^#[0-9]' "$log" | tail -n 40
    failed+=("$target")
  fi
  sed -n 's/^stat::number_of_executed_units: *\(.*\)/\1 inputs tried/p' "$log"
done

if ((${#failed[@]} > 0)); then
  echo "Faults in: ${failed[*]}. Their inputs are in $out/faults; once fixed, keep them in tests/fuzz/inputs." >&2
  exit 1
fi
step "No fault found"
