#!/usr/bin/env bash
# Uses the built command as a person would.
source tests/command/common.sh

works --help && says "Examples:"
works run "$scenarios/duel.toml" --json --trace trace.csv --plot plot.svg && says '"kind": "hit", "name": "auto"'
[[ $(head -n 1 trace.csv) == time,name,x,y,z,vx,vy,vz,fx,fy,fz* ]] || fail "the trace's header"
grep -q '<polyline' plot.svg || fail "the plot is empty"
works run "$scenarios/duel.toml" --law pursuit && says "expired  auto"
works compare "$scenarios/range.toml" --duels 4 --quick --csv laws.csv --plot laws.svg && says "95% interval"
[[ $(wc -l <laws.csv) == 9 ]] || fail "the comparison's rows"

refuses rnu && says 'did you mean "run"?'
refuses run "$scenarios/duel.toml" --jsno && says 'did you mean "--json"?'
refuses run "$scenarios/duel.toml" --law led && says 'did you mean "lead"?'
refuses run absent.toml && says "absent.toml: cannot be read"
refuses tune "$scenarios/range.toml" --vary speed --hit-rate 70 && says "--hit-rate"
tuning=(tune "$scenarios/range.toml" --vary turn_rate --duels 100)
works "${tuning[@]}" --hit-rate 0.7 --save missile.json
degrees=$(sed -n 's/^turn_rate = //p' said | tail -1)
python3 -c "import json, math; assert math.isclose(json.load(open('missile.json'))['turnRate'], math.radians($degrees))"
refuses "${tuning[@]}" --hit-rate 0.7 --save missile.txt && says "must end in .json"
! "$skua" "${tuning[@]}" --hit-rate 1 --between 1 2 --save never.tres &>said || fail "an impossible hit rate"
[[ ! -e never.tres ]] || fail "a weapon that missed its hit rate was saved"

printf '\xef\xbb\xbf{"op": "aim", "sped": 1}\r\n\r\nnonsense\n{"op": "aim", "speed": 5, "target": {"position": [10, 0]}}' |
  "$skua" solve >said
[[ $(grep -c invalid said) == 2 ]] || fail "bad requests: $(cat said)"
says '"time": 2'
echo '{"op": "coast", "id": 9007199254740993, "mu": 1, "position": [1, 0]}' | works solve && says '"id": 9007199254740993'
refuses solve <. && says "standard input: cannot be read"
echo "The command behaves."
