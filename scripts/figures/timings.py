"""What things cost, from one run of the benchmarks."""

import json
import re
import statistics
from collections import defaultdict
from functools import cache
from pathlib import Path

from output import percent, rounded, said_by, table

Case = tuple[str, ...]  # what it is, a benchmark's name, and perhaps the counter that holds its time

NANOSECONDS = {"ns": 1, "us": 1e3, "ms": 1e6}
# A table's first case is its baseline.
COSTS: dict[str, list[Case]] = {
    "aim": [
        ("the textbook quadratic, inlined, with no checks", "aim/handwritten"),
        ("a straight shot", "aim/straight"),
        ("the same in a batch, in packed floats", "aim/batch"),
        ("gravity", "aim/gravity"),
        ("gravity, a lob", "aim/lob"),
        ("gravity, drag and a turning target", "aim/drag_turning"),
        ("out of reach, with the reason and best direction", "aim/unreachable"),
    ],
    "assign": [
        ("10 on 10, warm", "assign/warm/10"),
        ("100 on 100, warm", "assign/warm/100"),
        ("100 on 100, cold", "assign/cold/100"),
    ],
    "homing": [
        ("pursuit as a careful programmer writes it: angle, clamp, rotate", "homing/handwritten"),
        ("pursuit in a batch", "homing/batch_pursuit"),
        ("the default law in a batch", "homing/batch"),
        ("the same, its worst tick", "homing/batch", "worst_ns_each"),
        ("the same, the tick on which all launch", "homing/launch"),
        ("the same, 1,000 missiles", "homing/count/1000"),
        ("the same, 100,000 missiles", "homing/count/100000"),
        ("the same, 8 lanes wide", "homing/lanes/8"),
        ("the same, 4 lanes wide", "homing/lanes/4"),
        ("the default law in single calls", "homing/single"),
    ],
    "track": [
        ("a missile's tick, written by hand", "homing/handwritten"),
        ("a noisy sighting in every tick", "track/noisy"),
        ("a snapshot in every sixth tick", "track/snapshots"),
    ],
    "torpedo": [
        ("a step of the whole simulator, 1,000 seekers among 100 targets", "torpedo/seek/1000"),
        ("10,000 among 1,000, at the same density", "torpedo/seek/10000"),
        ("planning a dodge, once every `plan_interval`", "torpedo/dodge_plan"),
    ],
    "allocate": [
        ("warm", "allocate/warm/32"),
        ("warm, by `allocate`, with nothing prepared", "allocate/unprepared/32"),
        ("warm, the worst tick of 1,200", "allocate/worst_tick/32", "real_time"),
        ("cold", "allocate/cold/32"),
        ("warm, 320 thrusters", "allocate/warm/320"),
        ("cold, 320 thrusters", "allocate/cold/320"),
        ("`attitude_first`, warm", "allocate/attitude_first/32"),
        ("`nearest`, warm", "allocate/nearest/32"),
        ("GLPK with its basis kept, share and fuel weighed in one solve", "allocate/glpk/32"),
        ("GLPK with its bases kept, the share and then the fuel", "allocate/glpk_two_stages/32"),
        ("the classic `pinv` loop on Eigen, its pseudo-inverse computed once", "allocate/pinv/32"),
        ("`measure_limits`", "allocate/measure_limits/32"),
    ],
    "pilot": [
        ("a missile's tick, written by hand", "homing/handwritten"),
        ("`rendezvous`, over whole flights", "pilot/rendezvous"),
        ("`intercept`, likewise", "pilot/intercept"),
    ],
    "avoid": [
        ("a missile's tick, written by hand", "homing/handwritten"),
        ("1,000 ships, 300 apart", "pilot/avoid/1000"),
        ("10,000 ships, 300 apart", "pilot/avoid/10000"),
        ("1,000 ships, 100 apart", "pilot/avoid_dense"),
    ],
    "combat": [
        ("`attack`", "combat/attack/1"),
        ("`attack_among`, against three", "combat/attack/3"),
    ],
    "orbit": [
        ("`transfer`", "orbit/transfer"),
        ("`transfer` with one revolution, both paths", "orbit/transfer_one_turn"),
        ("`coast`", "orbit/coast"),
        ("`enter_orbit`, the mean tick of a flight", "orbit/slice_orbit", "mean_us"),
        ("`enter_orbit`, the longest tick", "orbit/slice_orbit", "longest_us"),
        ("the same at `work` 200", "orbit/slice_orbit_200", "longest_us"),
        ("`meet_in_orbit`, the longest tick", "orbit/slice_meeting", "longest_us"),
        ("`aerobrake`, the longest tick", "orbit/slice_aerobrake", "longest_us"),
        ("`slingshot`, the mean tick", "orbit/slice_slingshot", "mean_us"),
        ("`slingshot`, the longest tick", "orbit/slice_slingshot", "longest_us"),
        ("the same at `work` 200", "orbit/slice_slingshot_200", "longest_us"),
    ],
    "salvo": [
        ("`coverage`, 12 torpedoes from 3 ships", "salvo/plan"),
        ("120 torpedoes from 30 ships", "salvo/plan_tenfold"),
        ("12 torpedoes in real time", "salvo/plan_real_time"),
        ("`sectors`, 12 torpedoes", "salvo/plan_sectors"),
        ("`comb_torpedoes` against 12", "salvo/comb"),
    ],
}


@cache
def results() -> dict[str, dict[str, float]]:
    """Each benchmark's numbers, times in nanoseconds, as the median of three runs in a shuffled order."""
    flags = ["format=json", "repetitions=3", "min_time=0.2", "enable_random_interleaving=true"]
    runs = json.loads(said_by("build/skua_bench", *(f"--benchmark_{flag}" for flag in flags)))["benchmarks"]
    seen: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for run in (run for run in runs if run["run_type"] == "iteration"):
        for key, value in run.items():
            if isinstance(value, float):
                unit = run["time_unit"] if key.endswith("_time") else "us" if key.endswith("_us") else "ns"
                seen[run["name"].split("/iterations")[0]][key].append(value * NANOSECONDS[unit])
    return {name: {key: statistics.median(each) for key, each in keys.items()} for name, keys in seen.items()}


def nanoseconds(case: Case) -> float:
    numbers = results()[case[1]]
    if len(case) > 2:
        return numbers[case[2]]
    return 1e9 / numbers["items_per_second"] if "items_per_second" in numbers else numbers["cpu_time"]


def spell_time(time: float) -> str:
    scale, unit = (1, " ns") if time < 1e3 else (1e3, " µs") if time < 1e6 else (1e6, " ms")
    return rounded(time / scale, unit)


def costs(topic: str) -> str:
    times = [nanoseconds(case) for case in COSTS[topic]]
    rows = [[case[0], spell_time(time), rounded(time / times[0])] for case, time in zip(COSTS[topic], times)]
    return table(["case", "time", "against the first"], rows)


def spikes() -> str:
    rows = []
    for name, times in sorted(results().items()):
        if name.startswith("spike/"):
            _, agent, count = name.split("/")
            mean, worst = times["mean_us"], times["worst_us"]
            rows.append([agent, f"{int(count):,}", spell_time(mean), spell_time(worst), rounded(worst / mean)])
    return table(["case", "agents", "the mean tick", "the worst", "ratio"], rows)


def battle() -> str:
    frames = {count: results()[f"battle/threads/{count}"] for count in ["1", "2"]}
    rows = [[count, spell_time(each["real_time"]), percent(each["frame_share"])] for count, each in frames.items()]
    return table(["threads", "time", "of a 60 Hz frame"], rows)


def salvo_hits() -> str:
    rows = []
    for name, odds in results().items():
        if name.startswith("salvo_odds/") and "battles" not in odds:
            captain, _, unforeseen = name.removeprefix("salvo_odds/").partition("_")
            rows.append([captain, "no" if unforeseen else "yes", percent(odds["coverage"]), percent(odds["sectors"])])
    return table(["captain", "planned for", "`coverage`", "`sectors`"], sorted(rows))


def salvo_needs() -> str:
    cases = {"80%, evasive": "80", "95%, evasive": "95", "80%, combing": "80_combing"}
    needs = {asked: results()[f"salvo_odds/needed_for_{name}"] for asked, name in cases.items()}
    rows = [[asked, f"{need['coverage']:.1f}", f"{need['sectors']:.1f}"] for asked, need in needs.items()]
    return table(["asked", "`coverage`", "`sectors`"], rows)


def machine() -> str:
    cpu = Path("/proc/cpuinfo").read_text("utf-8")
    model = re.search(r"model name\s*: (.*)", cpu)
    vectors = "AVX-512" if "avx512f" in cpu else "AVX2" if "avx2" in cpu else "no AVX2"
    compiler = said_by("g++", "-dumpfullversion").strip()
    node = said_by("node", "--version").strip()
    return f"Times are from one core ({model[1] if model else 'unnamed'}, {vectors}), GCC {compiler} and Node {node}."
