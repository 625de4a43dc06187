#!/usr/bin/env bash
# Input past a limit is refused by name, within caps on memory and processor time that only a runaway would meet.
source tests/command/common.sh
ulimit -v 1000000 -t 30

# repeat COUNT LINE
repeat() { awk -v count="$1" -v line="$2" 'BEGIN { while (count-- > 0) print line }'; }
bytes() { head -c "$1" /dev/zero | tr '\0' "$2"; }
over() { refuses "${@:2}" && says "over the limit of $1"; }
printf 'duration = 0\n[[target]]\ntrack = "track"\n' >tracked

over "64 MiB" run /dev/zero
refuses run . && says "Is a directory"
mkfifo track
refuses run tracked && says "tracked:3: target.track: track: is not a plain file"
rm track
echo '{"op": "curve", "at": [], "file": "/dev/zero"}' | works solve && says "is not a plain file"

repeat 17 "#$(bytes 999 x)" | awk '{ for (i = 0; i < 1000; i++) print }' >in && over "16 MiB" run in
bytes $(((4 << 20) + 1)) '#' >in && over "4 MiB" run in
bytes 4000001 '\n' >in && over "4000000 lines" run in
{ echo 'a = [' && repeat 200000 0,0,0,0,0,0,0,0,0,0, && echo ']'; } >in && over "2000000 values" run in
{ echo '{"a": [' && repeat 200000 0,0,0,0,0,0,0,0,0,0, && echo '0]}'; } >in && over "2000000 values" run in
for start in 'a = ' '{"a": '; do
  { echo -n "$start" && bytes 1000000 '['; } >in && refuses run in && says "deeper than the limit of 32"
done
{ echo -n '[' && repeat 1000000 a. | tr -d '\n' && echo 'a]'; } >in && refuses run in && says "deeper than the limit of 32"
refuses tune "$scenarios/range.toml" --hit-rate 1 --vary "$(bytes 60000 .)" && says "deeper than the limit of 32"
{ echo t,x,y && repeat 1000001 0,0,0; } >track && over "1000000 rows" run tracked
{ echo t,x,y && bytes 16384 ,; } >track && over "16384 columns" run tracked
{ echo at,value && repeat 100001 0,0; } >curve
echo '{"op": "curve", "at": [], "file": "curve"}' | works solve && says "over the limit of 100000 keys"

# A line with no end is answered before it ends, and the request after it is not lost.
# shellcheck disable=SC2094
{
  bytes 5000000 x
  until [[ -s replies ]]; do sleep 0.01; done
  printf '\n{"id": 7}\n'
} | "$skua" solve >replies
mv replies said && says '"id": 7' && says "over the limit of 4 MiB"

# Small files that ask for much.
scenario() { printf 'duration = %s\n[[target]]\nname = "t"\n' "$1" && cat; }
shot='[[projectile]]\ntarget = "t"\nspeed = 1\nturn_rate = 1\n'
scenario 2000001 </dev/null >in && over "100000000" run in
repeat 100 "${shot}volley = { count = 1000 }" | scenario 0 >in && over "100000 bodies" run in
repeat 1 "${shot}volley = { count = 1000 }" | scenario 40000 >in && over "2e+09" run in
repeat 1 "$shot" | scenario 20 >in && over "2e+09" compare in --duels 1000000
{ echo at,value && repeat 100000 0,0; } >curve
repeat 41 "${shot}turning = \"curve\"" | scenario 0 >in && over "4000000 rows, keys and thrusters" run in
{ echo at,value && echo 0,0 && repeat 4000 "#$(bytes 999 x)"; } >curve
repeat 68 "${shot}turning = \"curve\"" | scenario 0 >in && over "256 MiB" run in
{ repeat 5000 '[[ship]]' && repeat 5000 '[[planet]]\nmu = 1'; } | scenario 2 >in && over "2e+09" run in
repeat 1000 '[[ship]]\nradius = 1' | scenario 1 >in && over "500000 events" run in
printf 'duration = 0\n[[target]]\nname = "%s"' "$(bytes 201 n)" >in && over "200 bytes" run in
repeat 4097 '[[thrusters]]' >in && over "4096 entries" ship in
{ printf '[[ship]]\n[ship.order]\nkind = "face"\ntarget = "t"\n' && repeat 1025 '[[ship.order.faces]]'; } |
  scenario 0 >in && over "1024 entries" run in

ships=$(repeat 64 '{"position": [0, 0], "heading": 0, "length": 1, "beam": 1}' | paste -sd,)
# battle TORPEDOES KEYS
battle() { echo "{\"target\": [$ships], \"launchers\": {\"position\": [9, 0], \"speed\": 1, \"range\": 256, \"torpedoes\": $1}$2}"; }
battle 1000 "" >in && over "2e+09" salvo in
battle 1 "" >in && over "2e+09" salvo in --trials 1000000
battle 1 ', "op": "salvo", "show_voyages": 500' | works solve && says "show_voyages: the reply would be over"
battle 999 ", \"op\": \"salvo\", \"sample_count\": 16, \"helms\": [$(repeat 999 '[0, 0]' | paste -sd,)]" |
  works solve && says "helms: the reply would be over"
echo "The limits hold."
