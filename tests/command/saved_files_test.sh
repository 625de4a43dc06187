#!/usr/bin/env bash
# Every kind of file gives the same result however it was saved, and a slip in one is named with its line.
source tests/command/common.sh

folder="my files/été"
mkdir -p "$folder"
cd "$folder"
cp "$scenarios/layouts/lopsided.toml" "$scenarios/salvo/periscope.toml" .
cat >"scène 1.toml" <<'END'
duration = 3
[[target]]
name = "sübmarine"
track = 'la piste.csv'
radius = 2
[[projectile]]
target = "sübmarine"
speed = 100
turn_rate = 90
feel = { turn_by_age = "courbe é.csv" }
END
printf '// Saved by hand.\n{"duration": 1,\n"ship": [{"name": "é", "layout": "lopsided.toml"}]}\n' >scene.json
printf 't,x,y\n0,100,0\n2,110.5,40\n' >"la piste.csv"
printf 'at,value\n0,0.5\n2,1\n' >"courbe é.csv"
printf '%%YAML 1.1\nturn:\n  m_Curve:\n  - time: 0\n    value: 1\n  - time: 2\n    value: 3\n' >unity.asset
printf '[gd_resource type="Curve"]\n[resource]\n_data = [Vector2(0, 1), 0, 0, 0, 0, Vector2(2, 3), 0, 0, 0, 0]\n' >godot.tres
for file in unity.asset godot.tres; do echo "{\"op\": \"curve\", \"file\": \"$folder/$file\", \"at\": [1]}"; done >requests
cd "$scratch"
cp -r "$folder" clean

results() {
  "$skua" run "$folder/scène 1.toml" --json
  "$skua" run "$folder/scene.json" --json
  "$skua" compare "$folder/scène 1.toml" --duels 2 --quick
  "$skua" ship "$folder/lopsided.toml"
  "$skua" salvo "$folder/periscope.toml"
  "$skua" solve <"$folder/requests"
}
results >expected
cp expected said && says '"kind": "hit"'
[[ $(grep -c '"values": \[2\]' said) == 2 ]] || fail "the engines' curves: $(tail -n 2 said)"

with_mark() { printf '\xef\xbb\xbf' && cat; }
as_windows() { sed 's/$/\r/'; }
as_old_mac() { tr '\n' '\r'; }
as_notepad_unicode() { with_mark | as_windows | iconv -f UTF-8 -t UTF-16LE; }
as_big_endian() { with_mark | iconv -f UTF-8 -t UTF-16BE; }
as_unmarked_utf16() { iconv -f UTF-8 -t UTF-16LE; }
as_windows_1252() { iconv -f UTF-8 -t WINDOWS-1252; }
for save in with_mark as_windows as_old_mac as_notepad_unicode as_big_endian as_unmarked_utf16 as_windows_1252; do
  for file in clean/*; do $save <"$file" >"$folder/${file#clean/}"; done
  results | diff expected - || fail "files saved $save"
done
printf 'Run 4\r\n\r\n"Y";Note;X;"Time (s)"\r\n0,0;"a;b";100;0\r\n;;;\r\n40;;110,5;2\r\n' >"$folder/la piste.csv"
printf 'VALUE\tAT\n0.5\t0.0\n\n1.0\t2\n' >"$folder/courbe é.csv"
results | diff expected - || fail "a spreadsheet's CSV"

# slip SUBCOMMAND TEXT MESSAGE
slip() { printf '%b' "$2" >slip && refuses "$1" slip && says "$3"; }
slip run ' \n' "slip: the file is empty"
slip run '{"duration": 1,\n}' "slip:2: duration: not valid JSON: unexpected '}'"
slip run 'duration = 1\n[[target]]\ntrack = "C:\\\\data\\piste.csv"' "write a path with /"
slip run 'duration = 1\n[[projectile]]\nspeed = 1\nturn_rate = 1\ntarget = "x"' 'slip:5: projectile.target: no body is named "x"'
slip run 'duration = 1\n[[projectile]]\nspeed = 1\nturn_rate = 1' "slip:2: projectile.target: is missing"
slip run 'duration = 1\n[[target]]\nname = "a"\n[[ship]]\nname = "a"' 'slip:5: ship.name: "a" is also the name on line 3'
slip run 'duration = 1\n[[target]]\ntrack = [\n[1, 0, 0],\n[0, 1, 1]]' "slip:5: target.track: time must rise"
slip run 'duration = 1\n[[target]]\nvelocity = [1, 0]\n[target.motion]\nkind = "helm"\nturn_rate = 1\norders = [\n[1, 0],\n[0, 1]]' \
  "slip:9: target.motion.orders: time runs backwards"
slip run 'duration = 1\n[[ship]]\norder = [{kind = "coast", at = 2},\n{kind = "coast", at = 1}]' "slip:4: ship.order.at: time runs backwards"
slip run 'duration = 1\n[[projectile]]\nspeed = 1\nturn_rate = 1\nseeker = {}\nturning = [[1, 0],\n[0, 1]]' \
  "slip:7: projectile.turning: keys must be in rising order"
slip ship "$(sed 's/"small"/"big"/' "$scenarios/layouts/lopsided.toml")" 'slip:8: thrusters.name: "big" is also the name on line 7'
slip salvo "$(cat "$scenarios/salvo/periscope.toml" && tail -n 8 "$scenarios/salvo/periscope.toml")" \
  'launchers.name: "bow tubes" is also the name on line'

printf 'title = "<b>&"\nduration = 0\n[[target]]\nname = "=1+\\"<i>\\u001b"\n' >names.toml
works run names.toml --trace said.csv --plot said.svg
grep -qF "0,\"'=1+\"\"<i>" said.csv || fail "the name in the trace: $(cat said.csv)"
! grep -q $'<[bi]>\\|\e' said.svg || fail "a name is not escaped in the plot"
echo "Files read alike."
