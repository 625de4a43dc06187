#!/usr/bin/env bash
# No failure leaves a half-written or stray file, whichever flag names the output.
source tests/command/common.sh

untouched() { [[ $(cat kept) == old && -z $(compgen -G '*.part') ]] || fail "$1 spoilt the old file"; }
cp "$scenarios/duel.toml" "$scenarios/range.toml" "$scenarios/layouts/lopsided.toml" "$scenarios/salvo/periscope.toml" .
mkfifo pipe

for line in "run duel.toml --trace" "run duel.toml --plot" "compare range.toml --duels 1 --quick --csv" \
  "compare range.toml --duels 1 --quick --plot" "ship lopsided.toml --plot" "salvo periscope.toml --plot"; do
  read -ra command <<<"$line"
  echo old >kept
  refuses "${command[@]}" /dev/full && says "/dev/full: cannot be written: No space"
  (ulimit -f 0 && ! "$skua" "${command[@]}" kept 2>&1) | cat >said
  says "kept: cannot be written: File too large" && untouched "$line: a full quota"
  if "$skua" "${command[@]}" kept >/dev/full 2>said; then fail "$line: a full standard output"; fi
  untouched "$line: a full standard output"
  # The pipe's only reader is closed before the command starts.
  # shellcheck disable=SC2094
  if "$skua" "${command[@]}" kept 3<>pipe >pipe 3<&- 2>said; then fail "$line: a closed pipe"; fi
  untouched "$line: a closed pipe"
  refuses "${command[@]}" "./${command[1]}" && says "is the input"
  works "${command[@]}" kept
  [[ $(wc -l <kept) -gt 3 && -z $(compgen -G '*.part') ]] || fail "$line wrote nothing"
done

echo old >kept
echo "duration = -1" >bad.toml
refuses run bad.toml --trace kept && untouched "a bad scenario"
refuses run duel.toml --trace kept --plot /dev/full && untouched "the other output's failure"
refuses run duel.toml --trace kept --plot kept && says "two outputs" && untouched "one name for two outputs"
works run duel.toml --trace "$(printf 'n%.0s' {1..255})"
works run duel.toml --trace /dev/stdout && says "time,name" && says "event"

printf 'duration = 1e6\n[[target]]\n' >long.toml
for line in "run long.toml --trace" "run long.toml --plot" "compare range.toml --duels 99999 --threads 1 --csv" \
  "compare range.toml --duels 99999 --threads 2 --plot" "salvo periscope.toml --trials 999999 --plot"; do
  read -ra command <<<"$line"
  for signal in INT TERM; do
    # A command in the background would otherwise ignore Ctrl-C.
    env --default-signal "$skua" "${command[@]}" kept &
    until compgen -G '*.part' >/dev/null; do
      kill -0 $! || fail "$line ended by itself"
      sleep 0.01
    done
    kill -s $signal $!
    wait $! 2>/dev/null || true
    untouched "$line: SIG$signal"
  done
done
echo "Outputs are whole or absent."
